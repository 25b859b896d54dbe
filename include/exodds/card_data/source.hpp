#pragma once

#include <exodds/core/detail/printing.hpp>

#include <functional>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace exodds::card_data {

/// A file of cards, or a folder of them.
struct source {
  std::string name;
  /// Opens a file for reading in binary, or throws `bad_input`. It may unpack the file as it is read.
  std::function<std::unique_ptr<std::istream>(const std::string&)> open;
  std::optional<std::vector<std::string>> files = std::nullopt; ///< Of a folder, at any depth and in order.
  EXODDS_PRINTS_FIELDS(source, name, files)
};

} // namespace exodds::card_data
