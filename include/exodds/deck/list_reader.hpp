#pragma once

#include <exodds/core/detail/line_reader.hpp>
#include <exodds/deck/detail/magic_list.hpp>
#include <exodds/deck/detail/pokemon_list.hpp>
#include <exodds/deck/detail/ydk_list.hpp>

#include <istream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace exodds::deck {

struct set_aside {
  std::string section;
  card listed;
};

/// A deck list as it was read. Tags, categories and section headings become groups of `main_deck`.
struct list_contents {
  decklist main_deck;
  std::string format;                ///< `pokemon`, `mtg` or `ygo`.
  std::vector<set_aside> left_out;   ///< Sideboard, commander, extra deck and the like.
  std::vector<std::string> warnings; ///< Skipped lines, and stated totals that disagree.
};

namespace detail {

inline constexpr std::size_t most_list_lines = 20'000;
inline constexpr std::size_t most_list_bytes = 4U << 20U;

inline list_lines read_lines(std::istream& in) {
  line_reader reader(in);
  list_lines lines;
  std::size_t bytes = 0;
  while (const auto line = reader.next()) {
    if (reader.number() > most_list_lines || (bytes += line->size()) > most_list_bytes)
      throw too_large(
          concat("the list is past the limit of ", most_list_lines, " lines or ", most_list_bytes, " bytes"));
    const std::string spaced = replace_all(
        replace_all(replace_all(*line, "\xC2\xA0", " "), "\xE2\x80\xAF", " "), "\xE3\x80\x80", " ");
    lines.push_back(join(split_nonempty(replace_all(spaced, "\xE2\x80\x8B", ""), " \t"), " "));
  }
  return lines;
}

inline list_contents assemble(raw_list list, std::string format) {
  std::vector<card> cards;
  std::vector<set_aside> left_out;
  std::map<std::string, std::pair<std::string, std::vector<std::string>>> tags; // by folded name
  for (const list_entry& entry : list.entries) {
    if (!entry.section.empty()) {
      left_out.push_back({entry.section, entry.listed});
      continue;
    }
    cards.push_back(entry.listed);
    for (const std::string& tag : entry.tags)
      tags.try_emplace(fold(tag), tag, 0).first->second.second.push_back(entry.listed.name);
  }
  decklist main_deck(cards);
  if (main_deck.size() == 0)
    throw bad_input("no cards were found for the main deck; a card line looks like '4 Lightning Bolt'");
  for (const auto& [key, tag] : tags) {
    if (key != "any" && main_deck.has_name(key))
      list.warnings.push_back(
          concat("the tag ", quote(tag.first), " is also a card's name, and will mean the card"));
    else if (!key.empty())
      main_deck = std::move(main_deck).with_group(tag.first, tag.second);
  }
  return {std::move(main_deck), std::move(format), std::move(left_out), std::move(list.warnings)};
}

} // namespace detail

/// Reads a Pokémon, Magic or Yu-Gi-Oh list, telling the format and the encoding from the content. Open a file
/// in binary mode.
inline list_contents read_list(std::istream& in) {
  const detail::list_lines lines = detail::read_lines(in);
  if (detail::looks_like_ydk(lines)) return detail::assemble(detail::read_ydk(lines), "ygo");
  if (detail::looks_like_pokemon(lines)) return detail::assemble(detail::read_pokemon(lines), "pokemon");
  return detail::assemble(detail::magic_reader(lines).result(), "mtg");
}

inline list_contents parse_list(std::string_view text) {
  std::istringstream in{std::string(text)};
  return read_list(in);
}

} // namespace exodds::deck
