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
  std::vector<std::string> warnings; ///< Skipped lines, and stated counts that disagree.
  std::string game = {}; ///< `pokemon`, `ygo`, `mtg` or `commander`, or empty if the list does not show it.
  std::optional<int> stated_size = std::nullopt; ///< What its total or headings say, if its cards do not.
};

/// One line of the main deck.
struct listed_card {
  card listed;
  /// A Pokémon card's set code and number, such as `OBF 26`, or an end of the name that may be a printing.
  std::string printing = {};
};

/// Reads a deck list, telling the format from the content, and adds each line of its main deck to `found`.
/// A line with two readings is `bad_input`, with its place.
inline list_contents read_list(text::line_reader& lines, const text::folding& fold,
                               std::vector<listed_card>& found) {
  detail::raw_list list = detail::read_any_format(detail::read_lines(lines));
  if (list.doubt) throw bad_input(*list.doubt);
  list.game = detail::game_of(list);
  detail::settle_name_ends(list, fold);
  if (list.game == "commander") detail::place_commanders(list);
  decklist main_deck = detail::assemble(list, fold);
  std::vector<set_aside> left_out;
  for (const detail::list_entry& entry : list.entries)
    if (entry.section.empty())
      found.push_back({entry.listed, entry.printing});
    else
      left_out.push_back({entry.section, entry.listed});
  return {std::move(main_deck),     std::move(list.format), std::move(left_out),
          std::move(list.warnings), std::move(list.game),   list.stated_size};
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

} // namespace exodds::deck
