#pragma once

#include "../commands/arguments.hpp"

#include <optional>

namespace cli {

/// A command's own options, and those that the command line adds to every command.
commands::options options_of(const commands::program& described, const std::string& command);

struct command_line {
  std::string command;                 ///< Empty for the classic tables.
  std::vector<exodds::setting> values; ///< In the order typed.
  std::optional<std::string> message;  ///< Help, the version or completions, to print instead.
};

command_line read_command_line(const commands::program& described, int argc, char** argv);

} // namespace cli
