#pragma once

// Pokémon TCG Live, Limitless and PTCGO lists.

#include <exodds/deck/detail/lists/card_names.hpp>
#include <exodds/deck/detail/lists/outline.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail {

/// Names end in capitals too.
inline bool ends_a_pokemon(std::string_view word) {
  return is_one_of(fold(word), {"v", "vmax", "vstar", "v-union", "ex", "gx", "break", "legend", "x", "y", "z",
                                "g", "gl", "fb", "c", "e4"});
}

/// `MEW`, `mew`, `PR-SW`, `XYEnergy` or `sv3pt5`, where a number follows.
inline bool is_pokemon_set(std::string_view word) {
  const auto is_code = [](char c) { return is_digit(c) || is_letter(c) || c == '-'; };
  if (!std::all_of(word.begin(), word.end(), is_code) || ends_a_pokemon(word)) return false;
  const auto marks =
      std::count_if(word.begin(), word.end(), [](char c) { return is_upper(c) || is_digit(c); });
  const bool is_in_lower_case = std::none_of(word.begin(), word.end(), is_upper);
  return marks >= 2 || (is_in_lower_case &&
                        (word.size() == 3 || word.starts_with("pr-") || (word.size() <= 6 && marks != 0)));
}

/// How many of the words are the card's name, before its set code and number.
inline std::size_t words_in_name(const std::vector<std::string_view>& words) {
  const std::size_t all = words.size();
  const std::string_view last = words.back();
  if (all < 2) return all;
  const auto is_number = [](char c) {
    return is_digit(c) || is_letter(c) || c == '-' || c == '/' || c == '#';
  };
  const bool has_number = std::all_of(last.begin(), last.end(), is_number) &&
                          std::any_of(last.begin(), last.end(), is_digit) && !ends_a_pokemon(last);
  if (!has_number) {
    // Three kinds of Energy end in capitals of their own, and so does Sabrina's ESP.
    const bool is_set =
        last.starts_with("PR-") || (last.size() == 3 && is_set_code(last) && !has_lower_case(last));
    const bool is_own = is_one_of(words[0], {"Unit", "Blend", "Holon"}) || last == "ESP";
    return is_set && has_lower_case(words[0]) && !is_own ? all - 1 : all;
  }
  const std::string_view set = words[all - 2];
  if (all > 3 && is_digit(set.front()) && set.size() <= 4 && words[all - 3].size() <= 4 &&
      std::ranges::all_of(words[all - 3], is_upper) && !ends_a_pokemon(words[all - 3]))
    return all - 3; // as in "Beldum SV 10 143"
  // The word is the set in "Basic {D} Energy Energy 15", but part of the name in "Water Energy 3".
  if (all > 2 && (set == "Energy" ? words[all - 3] == "Energy" : is_pokemon_set(set))) return all - 2;
  // A few names end in a small number, as "Energy Removal 2" and "Fire Cube 01" do.
  const bool is_own = is_one_of(last, {"2", "01", "#1", "#2", "#3"});
  return set == "Energy" || (is_collector_number(last) && !is_own) ? all - 1 : all;
}

/// As in `Iono PAL 185 - my favourite`. A number there may start a second card, which must not vanish.
inline void drop_remark(std::vector<std::string_view>& words) {
  for (std::size_t i = 1; i + 2 < words.size(); ++i)
    if (words[i].size() == 3 && !has_lower_case(words[i]) && is_pokemon_set(words[i]) &&
        all_digits(words[i + 1]) && !is_digit(words[i + 2].front()))
      return words.resize(i + 2);
}

/// Takes the printing off an entry's name.
inline void read_pokemon_name(list_entry& entry) {
  std::string& name = entry.listed.name;
  const std::string written = without_finish(name);
  std::vector<std::string_view> words = split_nonempty(written, " ");
  if (words.size() > 3 && words.back() == "PH") words.pop_back();
  if (words.size() > 2) std::erase(words, "-");
  drop_remark(words);
  if (words.empty()) return;
  const auto end_of_name = words.begin() + static_cast<std::ptrdiff_t>(words_in_name(words));
  name = join(std::vector(words.begin(), end_of_name), " ");
  entry.printing = join(std::vector(end_of_name, words.end()), " ");
  // Brackets hold a printing, or the person on one: "Boss's Orders (Ghetsis)" is Boss's Orders.
  if (const std::size_t open = (std::min)(name.find(" ("), name.find(" [")); open != std::string::npos) {
    const std::string inside = name.substr(open + 2, name.find_first_of(")]", open) - open - 2);
    if (is_set_code(inside.substr(0, inside.find(' '))) && entry.printing.find(' ') == std::string::npos)
      entry.printing = trim(concat(inside, ' ', entry.printing));
    entry.alias = name;
    name.erase(open);
  }
  entry.printing = replace_all(entry.printing.substr(0, entry.printing.find('/')), "#", "");
  cut_card_number(entry);
  entry.full_name.clear();
}

/// By its Basic Energy, or else by the set code and number on most lines. Magic has those too, but has lands.
inline bool are_pokemon_cards(const std::vector<card>& cards) {
  std::size_t printed = 0;
  bool has_energy = false;
  for (const card& one : cards) {
    if (one.copies > 4 && is_basic_land(one.name)) return false;
    const std::vector<std::string_view> words = split_nonempty(one.name, " ");
    if (words.empty()) continue;
    const std::size_t in_name = words_in_name(words);
    has_energy = has_energy || (in_name > 1 && fold(words[in_name - 1]) == "energy" &&
                                (one.copies > 4 || fold(words[0]) == "basic"));
    printed += in_name + 2 <= words.size() ? 1U : 0U;
  }
  return has_energy || 2 * printed > cards.size();
}

inline bool looks_like_pokemon(const outline& lines) {
  std::vector<card> cards;
  for (const outline_line& line : lines) {
    const heading& found = line.title;
    const bool is_sure = found.title.starts_with("trainer") || pokemon_group(found.title) == "pokemon";
    if (is_sure && pokemon_group(found.title) && (found.number || !line.piece.text.starts_with("//")))
      return true;
    if (line.is_card()) cards.push_back(line.listed->listed);
  }
  return are_pokemon_cards(cards);
}

inline raw_list read_pokemon(const outline& lines) {
  raw_list list{"pokemon"};
  std::optional<std::string> total;
  heading open;
  std::size_t first_entry = 0;
  const auto open_heading = [&](const heading& next) {
    // "Trainer: 30" may have "Item: 20" straight under it.
    if (first_entry != list.entries.size() || pokemon_group(open.title) != pokemon_group(next.title))
      list.check_heading(open.title, open.number, first_entry);
    open = next;
    first_entry = list.entries.size();
  };
  for (const outline_line& line : lines) {
    if (line.is_blank() || line.content.starts_with("***")) continue;
    if (pokemon_group(line.title.title) || (line.is_heading && section_named(line.title.title))) {
      open_heading(line.title);
    } else if (is_total(line.title)) {
      total = line.title.number;
    } else if (line.is_card()) {
      list_entry& entry =
          list.add(line.listed->listed, section_named(open.title).value_or(line.piece.section));
      entry.index = line.piece.index;
      read_pokemon_name(entry);
      if (const auto group = pokemon_group(open.title)) entry.tags.push_back(*group);
    } else {
      list.skip(line.piece.text, line.piece.index);
    }
  }
  list.check_heading(open.title, open.number, first_entry);
  list.check_total(total);
  return list;
}

} // namespace exodds::deck::detail
