#pragma once

// Takes printings, foil marks, labels, tags and categories off the name of a card.

#include <exodds/deck/detail/lists/card_line.hpp>
#include <exodds/deck/detail/lists/headings.hpp>
#include <exodds/deck/detail/lists/name_ends.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace exodds::deck::detail {

/// Removes the first part of `text` between two marks, and returns it.
inline std::optional<std::string> cut_between(std::string& text, std::string_view opening, char closing) {
  const std::size_t start = text.find(opening);
  const std::size_t end = start == std::string::npos ? start : text.find(closing, start + opening.size());
  if (end == std::string::npos) return std::nullopt;
  std::string inner = text.substr(start + opening.size(), end - start - opening.size());
  text.erase(start, end + 1 - start);
  return inner;
}

/// A tag that names a section moves the card there.
inline void add_tag(list_entry& entry, std::string_view written) {
  const bool left_out = written.find("{noDeck}") != std::string_view::npos;
  std::string tag(trim(written.substr(0, written.find('{'))));
  // Players tag cards of the main deck with "Tokens" or "Extra" for what they do.
  std::string section = section_named(fold(tag)).value_or("");
  if (!is_one_of(section, {"sideboard", "commander", "companion", "maybeboard", "side deck"}))
    section.clear();
  if (tag == "token") section = "tokens"; // a mark on the card, unlike a category
  if (left_out || !section.empty())
    entry.section = section.empty() ? concat("category ", tag) : section;
  else if (!tag.empty())
    entry.tags.push_back(std::move(tag));
}

/// In Flesh and Blood the colour, or its pitch value, is part of the name.
inline bool is_pitch(std::string_view word) {
  return is_one_of(fold(word), {"red", "yellow", "blue", "yel", "blu", "1", "2", "3"});
}

/// `OP01-016`, `BT1-010` or `LOB-EN001`. In some games, cards of one name and two such numbers differ.
inline bool is_card_number(std::string_view word) {
  const std::size_t dash = word.find('-');
  const auto is_code = [](char c) { return is_upper(c) || is_digit(c); };
  return dash >= 1 && dash <= 5 && word.size() >= dash + 4 && word.size() <= dash + 7 &&
         is_upper(word.front()) && all_digits(word.substr(word.size() - 2)) &&
         std::ranges::all_of(word.substr(0, dash), is_code) &&
         std::ranges::all_of(word.substr(dash + 1), is_code);
}

/// Shortens the name to what stands before a bracket, if the bracket holds a printing. A set code is one
/// short word, so the brackets of "Erase (Not the Urza's Legacy One)" stay.
inline void cut_bracket(list_entry& entry, std::size_t open, char closing) {
  std::string& name = entry.listed.name;
  const std::size_t close = name.find(closing, open);
  if (open == 0 || close == std::string::npos) return;
  const std::string inside = name.substr(open + 1, close - open - 1);
  const std::string base(trim(std::string_view(name).substr(0, open)));
  const std::vector<std::string_view> words = split_nonempty(inside, " :#/");
  const bool is_set_and_number =
      words.size() >= 2 && words.size() <= 3 && words[0].size() <= 6 && is_digit(words[1].front()) &&
      (!has_lower_case(words[0].substr(1)) || is_set_code(words[0]) || inside.find('#') != std::string::npos);
  if (is_pitch(inside) && (close + 1 == name.size() || !all_digits(inside))) {
    name.erase(close + 1);
    entry.alias = base;
  } else if (is_card_number(inside)) {
    entry.full_name = name.substr(0, close + 1);
    name = base;
  } else if (const auto section = section_named(fold(inside));
             closing == ')' && section &&
             is_one_of(*section, {"sideboard", "commander", "companion", "maybeboard"})) {
    entry.is_called_commander = section == "commander";
    if (!entry.is_called_commander) entry.section = *section;
    name = base;
  } else if (closing != ')' || is_set_and_number ||
             (inside.size() <= 8 && inside.find(' ') == std::string::npos)) {
    // Arena writes `(XLN) 65`, and XMage `[XLN:65]`.
    entry.looks_like_magic =
        entry.looks_like_magic ||
        (!words.empty() && is_set_code(words[0]) &&
         (closing == ')' ? close + 1 < name.size() && words.size() == 1 : words.size() == 2));
    if (fold(inside) == "token" && closing == ')') entry.section = "tokens";
    name = base;
  }
}

/// Where the tags start. In `(Set1 #1821)` the mark is a card's number.
inline std::size_t start_of_tags(std::string_view name) {
  std::size_t at = name.find(" #");
  if (at != name.npos && name.rfind('(', at) != name.npos && name.find(')', name.rfind('(', at)) > at)
    at = name.find(" #", at + 1);
  return at;
}

inline void cut_card_number(list_entry& entry) {
  std::string& name = entry.listed.name;
  const std::size_t first_space = name.find(' ');
  if (first_space == std::string::npos) return;
  if (const std::size_t last_space = name.rfind(' '); is_card_number(name.substr(last_space + 1))) {
    entry.full_name = name;
    name.erase(name.find_last_not_of(" -", last_space) + 1);
  } else if (is_card_number(name.substr(0, first_space))) {
    entry.full_name = name;
    name.erase(0, name.find_first_not_of(" -", first_space));
  }
}

inline list_entry read_entry(const card_line& line, const std::string& section) {
  list_entry entry{line.listed, {}, section};
  std::string& name = entry.listed.name;
  for (const std::string& column : line.other_columns)
    if (const auto named = section_named(fold(column))) entry.section = *named;
  if (name.starts_with('[')) cut_between(name, "[", ']');
  if (name.starts_with('(') && all_digits(name.substr(1, name.find(')') - 1)))
    cut_between(name, "(", ')'); // its cost
  cut_between(name, " ^", '^');
  std::string categories = name;
  while (const auto inside = cut_between(categories, " [", ']'))
    for (const std::string_view category : split_nonempty(*inside, ",")) add_tag(entry, category);
  if (const std::size_t tags = start_of_tags(categories); tags != std::string::npos) {
    for (const std::string_view tag : split_nonempty(std::string_view(categories).substr(tags), "#"))
      add_tag(entry, tag.substr(tag.starts_with('!') ? 1 : 0));
    name.erase((std::min)(start_of_tags(name), name.size()));
  }
  while (const auto mark = cut_between(name, " *", '*'))
    if (*mark == "CMDR") entry.section = "commander";
  name = std::string(trim(name));
  name.erase((std::min)(name.find(" $"), name.size())); // its price
  if (const std::size_t bar = name.find('|');
      bar != std::string::npos && bar > 0 && name[bar - 1] != ' ' && bar + 1 < name.size())
    name.erase(name[bar - 1] == '+' ? bar - 1 : bar);
  for (const std::string_view brackets : {" []", " <>", " ()"}) {
    // Each pair in turn, from the left, since a printing ends the name.
    const std::string_view opening = brackets.substr(0, 2);
    for (std::size_t at = name.find(opening); at != std::string::npos; at = name.find(opening, at + 1))
      cut_bracket(entry, at + 1, brackets[2]);
  }
  name = without_finish(trim(name));
  if (fold(name).ends_with(" - commander")) {
    name = std::string(without_last_word(name));
    entry.is_called_commander = true;
  }
  cut_card_number(entry);
  name = std::string(trim(name));
  if (name.ends_with(" Token") || name.ends_with(" token")) entry.tags.emplace_back("token");
  return entry;
}

} // namespace exodds::deck::detail
