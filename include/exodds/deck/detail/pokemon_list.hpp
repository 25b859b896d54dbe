#pragma once

// Pokémon TCG Live, Limitless and PTCGO lists.

#include <exodds/deck/detail/list_lines.hpp>

#include <optional>

namespace exodds::deck::detail {

/// The group that a section's cards join, or nothing if this is no section heading.
inline std::string_view pokemon_section(std::string_view title) {
  if (is_one_of(title, {"pokémon", "pokemon"})) return "pokemon";
  if (is_one_of(title, {"trainer", "trainers", "trainer cards", "dresseur", "entrenador", "allenatore",
                        "treinador"}))
    return "trainer";
  return is_one_of(title, {"energy", "energie", "énergie", "energía", "energia"}) ? "energy" : "";
}

/// A card's name without its set code, number and `PH`.
inline std::string without_printing(std::string_view text) {
  std::vector<std::string_view> words = split_nonempty(text, " ");
  if (words.size() > 3 && words.back() == "PH") words.pop_back();
  if (words.size() < 3) return std::string(text);
  const std::string_view number = words.back();
  const std::string_view set = words[words.size() - 2];
  const auto is_code = [](char c) { return is_digit(c) || is_letter(c) || c == '-'; };
  if (!std::any_of(number.begin(), number.end(), is_digit) ||
      !std::all_of(number.begin(), number.end(), is_code))
    return std::string(text);
  if (set == "Energy") {
    // The word is the set in "Basic {D} Energy Energy 15", but part of the name in "Water Energy 3".
    words.resize(words.size() - (words[words.size() - 3] == "Energy" ? 2 : 1));
  } else {
    const auto marks =
        std::count_if(set.begin(), set.end(), [](char c) { return is_upper(c) || is_digit(c); });
    const bool lower_case_code =
        set.size() <= 6 && !is_upper(set.front()) && std::any_of(set.begin(), set.end(), is_digit);
    if ((marks < 2 && !lower_case_code) || !std::all_of(set.begin(), set.end(), is_code))
      return std::string(text);
    words.resize(words.size() - 2);
  }
  return join(words, " ");
}

inline bool looks_like_pokemon(const list_lines& lines) {
  std::size_t cards = 0;
  std::size_t printed = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (const std::optional<card> entry = card_line(lines[i], i)) {
      ++cards;
      printed += without_printing(entry->name) != entry->name ? 1U : 0U;
    } else if (const heading found = as_heading(lines[i]);
               found.number && is_one_of(pokemon_section(found.title), {"pokemon", "trainer"})) {
      return true;
    }
  }
  return 2 * printed > cards;
}

inline raw_list read_pokemon(const list_lines& lines) {
  raw_list list;
  std::optional<std::string> total;
  heading section;
  std::size_t section_start = 0;
  // A heading counts lines in some lists and copies in others.
  const auto close_section = [&] {
    const int copies = list.copies(section_start, list.entries.size());
    if (section.number && parse_integer(*section.number) != copies &&
        parse_integer(*section.number) != list.entries.size() - section_start)
      list.warnings.push_back(concat("the heading ", quote(section.title), " states ", *section.number,
                                     ", but has ", copies, " cards"));
    section_start = list.entries.size();
  };
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].empty() || lines[i].starts_with("***")) continue;
    const heading found = as_heading(lines[i]);
    if (const std::optional<card> entry = card_line(lines[i], i)) {
      const card listed{without_printing(entry->name), entry->copies};
      list.entries.push_back({listed});
      if (!section.title.empty()) list.entries.back().tags.emplace_back(pokemon_section(section.title));
    } else if (!pokemon_section(found.title).empty()) {
      close_section();
      section = found;
    } else if (is_total(found)) {
      total = found.number;
    } else {
      list.skip(lines, i);
    }
  }
  close_section();
  check_total(list, total);
  return list;
}

} // namespace exodds::deck::detail
