#pragma once

#include <exodds/deck/detail/lists/assemble.hpp>
#include <exodds/deck/detail/lists/formats.hpp>

#include <istream>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck {

struct set_aside {
  std::string section;
  card listed;
};

/// A deck list as it was read. Tags, categories and section headings become groups of `main_deck`.
struct list_contents {
  decklist main_deck;
  std::string format;                ///< `pokemon`, `ygo`, `hearthstone`, or `mtg` for Magic and all others.
  std::vector<set_aside> left_out;   ///< Sideboard, commander, extra deck and the like.
  std::vector<std::string> warnings; ///< Skipped lines, unknown headings, and stated counts that disagree.
};

/// One line of the main deck.
struct listed_card {
  card listed;
  std::string printing =
      {}; ///< A Pokémon card's set code and number, such as `OBF 26`, if the list has them.
};

/// Reads a deck list, telling the format from the content, and adds each line of its main deck to `found`.
inline list_contents read_list(text::line_reader& lines, const text::folding& fold,
                               std::vector<listed_card>& found) {
  detail::raw_list list = detail::read_any_format(detail::read_lines(lines));
  decklist main_deck = detail::assemble(list, fold, lines.guessed_encoding());
  std::vector<set_aside> left_out;
  for (const detail::list_entry& entry : list.entries)
    if (entry.section.empty())
      found.push_back({entry.listed, entry.printing});
    else
      left_out.push_back({entry.section, entry.listed});
  return {std::move(main_deck), std::move(list.format), std::move(left_out), std::move(list.warnings)};
}

/// Two names are one card if `fold` says so.
inline list_contents read_list(text::line_reader& lines, const text::folding& fold = text::fold) {
  std::vector<listed_card> unused;
  return read_list(lines, fold, unused);
}

/// Open a file in binary mode.
inline list_contents read_list(std::istream& in) {
  text::line_reader lines(in);
  return read_list(lines);
}

inline list_contents parse_list(std::string_view text) {
  std::istringstream in{std::string(text)};
  return read_list(in);
}

/// A warning if the main deck's size is unlikely for its game, which is often the only sign of a misread.
inline std::optional<std::string> size_warning(const list_contents& list) {
  int commanders = 0;
  for (const set_aside& aside : list.left_out)
    commanders += aside.section == "commander" ? aside.listed.copies : 0;
  if (detail::is_usual_size(list.format, list.main_deck.size(), commanders)) return std::nullopt;
  const std::string usual = list.format == "pokemon" ? "a Pokémon deck has 60"
                            : list.format == "ygo"   ? "a Yu-Gi-Oh deck has 40 to 60"
                            : list.format == "hearthstone"
                                ? "a Hearthstone deck has 30 or 40"
                                : "a Magic deck usually has 40, 60 or 100, counting any commander";
  return text::concat("the main deck has ", list.main_deck.size(), " cards, but ", usual);
}

} // namespace exodds::deck
