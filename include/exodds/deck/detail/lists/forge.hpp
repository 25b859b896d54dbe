#pragma once

// Forge's .dck files: `[Main]`, then lines such as `2 Llanowar Elves+|M19|1`.

#include <exodds/deck/detail/lists/card_line.hpp>
#include <exodds/deck/detail/lists/headings.hpp>

#include <algorithm>
#include <cstddef>
#include <string>

namespace exodds::deck::detail {

inline bool looks_like_forge(const list_lines& lines) {
  return std::any_of(lines.begin(), lines.end(),
                     [](const std::string& line) { return line.size() == 10 && fold(line) == "[metadata]"; });
}

inline raw_list read_forge(const list_lines& lines) {
  raw_list list{.format = "mtg", .game = "mtg"};
  std::string section = "metadata";
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string& line = lines[i];
    if (line.starts_with('[') && line.ends_with(']')) {
      const std::string title = as_heading(line).title;
      section = section_named(title).value_or(title.empty() ? "unnamed section" : title);
    } else if (!line.empty() && !line.starts_with('#') && section != "metadata") {
      std::string_view named = trim(std::string_view(line).substr(0, line.find('|')));
      if (named.ends_with('+')) named.remove_suffix(1); // a foil
      const card listed = count_then_name(named, i).value_or(card{std::string(named), 1});
      if (listed.name.empty() || line.find('=') != std::string::npos)
        list.skip(line, i);
      else
        list.add(listed, section);
    }
  }
  return list;
}

} // namespace exodds::deck::detail
