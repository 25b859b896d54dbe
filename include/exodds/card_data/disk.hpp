#pragma once

#include <exodds/card_data/source.hpp>
#include <exodds/core/errors.hpp>
#include <exodds/text/strings.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <istream>
#include <memory>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace exodds::card_data {

/// A file or a folder on disk, named in UTF-8. Hidden folders are left out. It does not unpack gzip.
inline source source_at(const std::string& name) {
  namespace fs = std::filesystem;
  constexpr std::size_t most_entries = 20'000;
  // On Windows a path would take plain characters for a code page.
  const auto path_of = [](const std::string& file) {
    return fs::path(std::u8string(file.begin(), file.end()));
  };
  const auto open = [path_of](const std::string& file) -> std::unique_ptr<std::istream> {
    if (file.ends_with(".gz"))
      throw bad_input("it is compressed; unpack it, or give the source an `open` that does");
    auto in = std::make_unique<std::ifstream>(path_of(file), std::ios::binary);
    if (!*in) throw bad_input("cannot open it");
    return in;
  };
  std::error_code problem;
  if (!fs::is_directory(path_of(name), problem)) return {name, open};
  std::vector<std::string> files;
  std::size_t entries = 0;
  for (fs::recursive_directory_iterator next(path_of(name), problem), end; !problem && next != end;
       next.increment(problem)) {
    const std::u8string own_name = next->path().filename().u8string(),
                        whole = next->path().generic_u8string();
    if (own_name.starts_with('.') || own_name == u8"node_modules")
      next.disable_recursion_pending();
    else if (std::error_code ignored; next->is_regular_file(ignored))
      files.emplace_back(whole.begin(), whole.end());
    if (++entries > most_entries)
      throw too_large(text::concat("the folder passes the limit of ", most_entries, " entries"));
  }
  if (problem) throw bad_input("cannot list it: " + problem.message());
  std::sort(files.begin(), files.end());
  return {name, open, std::move(files)};
}

} // namespace exodds::card_data
