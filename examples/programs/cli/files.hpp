#pragma once

#include <filesystem>
#include <istream>
#include <memory>
#include <optional>
#include <string>

#include <string_view>
#include <vector>

namespace cli {

/// The files of one run. It remembers what it has read, so that it never writes over that.
class disk_files {
public:
  /// `-` is standard input. A file in gzip's format is unpacked.
  std::unique_ptr<std::istream> open(const std::string& name);

  /// At any depth and in order, leaving out hidden folders; nothing if the name is not a folder's.
  static std::optional<std::vector<std::string>> files_under(const std::string& name);

  /// Throws unless the path is new, or holds nothing but an earlier chart.
  void require_free_for_chart(const std::string& name) const;
  void save_chart(const std::string& name, std::string_view svg) const;

private:
  std::vector<std::filesystem::path> inputs_;
};

} // namespace cli
