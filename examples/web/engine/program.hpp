#pragma once

#include <commands/command.hpp>

namespace page {

/// The one that this module holds.
commands::program this_program();

} // namespace page
