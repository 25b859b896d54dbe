#pragma once

// Hearthstone's exported text, whose cards are comments: `# 2x (4) Fireball`.

#include <exodds/deck/detail/lists/card_line.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace exodds::deck::detail {

inline std::optional<card> hearthstone_card(std::string_view line, std::size_t index) {
  if (!line.starts_with('#')) return std::nullopt;
  std::optional<card> listed = count_then_name(trim(line.substr(1)), index);
  const std::size_t close = listed ? listed->name.find(") ") : std::string::npos;
  if (close == std::string::npos || !listed->name.starts_with('(') ||
      !all_digits(listed->name.substr(1, close - 1)))
    return std::nullopt;
  listed->name.erase(0, close + 2);
  return listed;
}

inline bool looks_like_hearthstone(const list_lines& lines) {
  for (std::size_t i = 0; i < lines.size(); ++i)
    if (hearthstone_card(lines[i], i)) return true;
  return false;
}

/// A card's own sideboard is indented under it, which only `raw` still shows.
inline raw_list read_hearthstone(const list_lines& lines, const list_lines& raw) {
  raw_list list{"hearthstone"};
  std::size_t main_indent = std::string::npos;
  bool has_code = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (const auto listed = hearthstone_card(lines[i], i)) {
      const std::size_t indent = raw[i].find_first_of("0123456789") - raw[i].find('#');
      if (list.entries.empty()) main_indent = indent;
      if (has_code)
        throw located({.line = i + 1}, bad_input("a second deck starts here; give one at a time"));
      list.add(*listed, indent > main_indent ? "sideboard" : "");
    } else if (lines[i].starts_with("AAE")) {
      has_code = !list.entries.empty();
    } else if (!lines[i].empty() && !lines[i].starts_with('#')) {
      list.skip(lines[i], i);
    }
  }
  return list;
}

} // namespace exodds::deck::detail
