#pragma once

#include "../commands/command.hpp"

#include <exodds/text/line_reader.hpp>

namespace cli {

struct saved_options {
  std::vector<exodds::setting> values; ///< By full name, such as `--size`.
  std::vector<std::string> warnings;
};

/// One file can serve every command: each takes the keys that it knows, and those of its own [section].
saved_options read_saved_options(exodds::text::line_reader& lines, const commands::program& described,
                                 const std::string& command);

} // namespace cli
