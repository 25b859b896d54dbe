#pragma once

// Yu-Gi-Oh .ydk files: one passcode a line.

#include <exodds/deck/detail/list_lines.hpp>

namespace exodds::deck::detail {

inline bool looks_like_ydk(const list_lines& lines) {
  const auto passcodes = std::count_if(lines.begin(), lines.end(), all_digits);
  const auto others = std::count_if(lines.begin(), lines.end(), [](const std::string& line) {
    return !line.empty() && line.front() != '#' && line.front() != '!' && !all_digits(line);
  });
  return passcodes > others;
}

inline raw_list read_ydk(const list_lines& lines) {
  raw_list list;
  std::string section;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string line = fold(lines[i]);
    const std::string_view code =
        std::string_view(line).substr(0, line.find(' ')); // some editors add "--Name"
    const card listed{all_digits(code) && (code.size() > 3 || code == line) ? parse_integer(code).str() : "",
                      1};
    if (line == "#main")
      section.clear();
    else if (line == "#extra")
      section = "extra deck";
    else if (line == "!side" || line == "#side")
      section = "side deck";
    else if (!listed.name.empty())
      list.entries.push_back({listed, {}, section});
    else if (!line.empty() && line.front() != '#')
      list.skip(lines, i);
  }
  return list;
}

} // namespace exodds::deck::detail
