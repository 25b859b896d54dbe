#include "files.hpp"

#include "input_file.hpp"

#include <exodds/card_data/disk.hpp>
#include <exodds/report/is_chart.hpp>
#include <exodds/report/save.hpp>
#include <exodds/text/strings.hpp>

#include <fstream>

namespace cli {
namespace {

namespace fs = std::filesystem;

// On Windows a path would take plain characters for a code page, and names here are UTF-8.
fs::path path_of(const std::string& name) { return std::u8string(name.begin(), name.end()); }

bool holds_a_chart(const fs::path& path) {
  std::string head(1024, '\0');
  std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
  return exodds::report::is_chart(head);
}

} // namespace

std::unique_ptr<std::istream> disk_files::open(const std::string& name) {
  const fs::path& path = inputs_.emplace_back(path_of(name == "-" ? "/dev/stdin" : name));
  if (std::error_code ignored; fs::is_directory(path, ignored))
    throw exodds::bad_input("it is a folder, not a file");
  return std::make_unique<input_file>(path_of(name));
}

std::optional<std::vector<std::string>> disk_files::files_under(const std::string& name) {
  return exodds::card_data::source_at(name).files;
}

void disk_files::require_free_for_chart(const std::string& name) const {
  std::error_code ignored;
  const fs::path path = path_of(name);
  if (!fs::is_regular_file(path, ignored)) return;
  const auto refusal = [&](std::string_view why) {
    return exodds::bad_input(
        exodds::text::concat("--chart would overwrite ", name, ", which ", why, "; name another file"));
  };
  for (const fs::path& input : inputs_)
    if (fs::equivalent(input, path, ignored)) throw refusal("is an input");
  if (fs::file_size(path, ignored) != 0 && !holds_a_chart(path))
    throw refusal("is not a chart that exodds drew");
}

void disk_files::save_chart(const std::string& name, std::string_view svg) const {
  require_free_for_chart(name);
  exodds::report::save(path_of(name), svg);
}

} // namespace cli
