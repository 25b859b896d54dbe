#pragma once

#include "../commands/command.hpp"

#include <exodds/text/line_reader.hpp>

namespace cli {

/// One file can serve every command: each takes the keys that it knows, and those of its own [section].
/// The values are by full name, such as `--size`.
std::vector<exodds::setting> read_saved_options(exodds::text::line_reader& lines,
                                                const commands::program& described,
                                                const std::string& command);

} // namespace cli
