#pragma once

#include "program.hpp"

#include <optional>

namespace program {

struct request {
  const command* chosen = nullptr; ///< None for the classic tables.
  std::map<std::string, std::vector<std::string>> values;
  std::optional<std::string> message; ///< Help or the version, to print instead.
};

/// Reads the command line, and the file that `--config` names for whatever it leaves out.
request read_command_line(const description& described, int argc, char** argv);

} // namespace program
