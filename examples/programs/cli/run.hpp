#pragma once

#include "../commands/programs.hpp"

namespace cli {

/// Returns the exit status: 0, or 2 after one message on standard error.
int run(commands::program (*describe)(), int argc, char** argv) noexcept;

} // namespace cli
