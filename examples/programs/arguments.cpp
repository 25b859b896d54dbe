#include "program.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace program {

options operator+(options first, const options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

arguments::arguments(std::map<std::string, std::vector<std::string>> values, exodds::budget limits)
    : values_(std::move(values)), limits_(std::move(limits)) {}

bool arguments::has(const std::string& name) const { return !all(name).empty(); }

std::vector<std::string> arguments::all(const std::string& name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>{} : found->second;
}

std::string arguments::text(const std::string& name, const std::string& fallback) const {
  return has(name) ? all(name).back() : fallback;
}

exodds::rational arguments::number(const std::string& name, const std::string& fallback) const {
  return read(name, fallback, [](const std::string& digits) {
    if (digits.size() > 100) throw exodds::too_large(quote(digits) + " is past the limit of 100 characters");
    return exodds::parse_rational(digits);
  });
}

void read_file(const std::string& path, const std::function<void(std::istream&)>& read) {
  in_context(path == "-" ? "standard input" : path, [&] {
    if (path == "-") return read(std::cin);
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored))
      throw exodds::bad_input("it is a folder, not a file");
    std::ifstream in(path, std::ios::binary);
    if (!in) throw exodds::bad_input("cannot open it: " + std::generic_category().message(errno));
    read(in);
  });
}

answer rules_file(const std::string& title, const std::vector<exodds::setting>& settings) {
  return {.document = {title, settings},
          .text_form = concat("# ", title, '\n', exodds::detail::to_toml(settings))};
}

} // namespace program
