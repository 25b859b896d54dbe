#pragma once

// Pokémon TCG Live, Limitless and PTCGO lists.

#include <exodds/deck/detail/lists/card_names.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail {

/// The group that the cards under a title join.
inline std::optional<std::string> pokemon_group(std::string_view title) {
  return look_up(
      title,
      {{"pokemon", "|pokémon|pokemon|pokémons|pokemons|ポケモン|포켓몬|"},
       {"trainer",
        "|trainer|trainers|dresseur|dresseurs|entrenador|allenatore|treinador|トレーナーズ|트레이너스|"
        "supporter|"
        "supporters|item|items|tool|tools|stadium|stadiums|グッズ|サポート|スタジアム|ポケモンのどうぐ|"},
       {"energy", "|energy|energies|energie|énergie|énergies|energía|energia|エネルギー|에너지|"}});
}

/// The first word of a set code of two words. Names end in capitals too.
inline bool is_series(std::string_view word) {
  return word.size() <= 4 && std::all_of(word.begin(), word.end(), is_upper) &&
         !is_one_of(word, {"V", "VMAX", "EX", "GX", "X", "Y", "Z", "G", "GL", "FB", "C"});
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
  if (words.size() > 3 && is_series(words[words.size() - 3]) && is_digit(set.front()) && set.size() <= 4) {
    words.resize(words.size() - 3); // as in "Beldum SV 10 143"
  } else if (set == "Energy") {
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
    const heading found = as_heading(lines[i]);
    const std::optional<card_line> line = read_card_line(lines[i], i);
    const bool is_sure = found.title.starts_with("trainer") || pokemon_group(found.title) == "pokemon";
    if (is_sure && pokemon_group(found.title) && (found.number || !lines[i].starts_with("//"))) return true;
    if (!line) continue;
    ++cards;
    printed += without_printing(line->listed.name) != line->listed.name && !line->listed.name.ends_with(')')
                   ? 1U
                   : 0U;
  }
  return 2 * printed > cards;
}

inline list_entry pokemon_entry(const card_line& line) {
  list_entry entry{line.listed};
  std::string& name = entry.listed.name;
  name = without_printing(name);
  std::vector<std::string_view> printing = split_nonempty(line.listed.name, " ");
  printing.erase(printing.begin(), printing.begin() + std::ssize(split_nonempty(name, " ")));
  std::erase(printing, "PH");
  entry.printing = join(printing, " ");
  // Brackets hold a printing, or the person on one: "Boss's Orders (Ghetsis)" is Boss's Orders.
  if (const std::size_t open = (std::min)(name.find(" ("), name.find(" [")); open != std::string::npos) {
    entry.alias = name;
    name.erase(open);
  }
  cut_card_number(entry);
  entry.full_name.clear();
  return entry;
}

inline raw_list read_pokemon(const list_lines& lines) {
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
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].empty() || lines[i].starts_with("***")) continue;
    const heading found = as_heading(lines[i]);
    if (pokemon_group(found.title) || section_named(found.title)) {
      open_heading(found);
    } else if (is_total(found)) {
      total = found.number;
    } else if (const std::optional<card_line> line = read_card_line(lines[i], i);
               line && !lines[i].ends_with(':')) {
      list_entry& entry = list.entries.emplace_back(pokemon_entry(*line));
      entry.section = section_named(open.title).value_or("");
      if (const auto group = pokemon_group(open.title)) entry.tags.push_back(*group);
    } else {
      list.skip(lines, i);
    }
  }
  list.check_heading(open.title, open.number, first_entry);
  list.check_total(total);
  return list;
}

} // namespace exodds::deck::detail
