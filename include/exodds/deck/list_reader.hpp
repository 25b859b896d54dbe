#pragma once

#include <exodds/deck/decklist.hpp>
#include <exodds/text/line_reader.hpp>

#include <istream>
#include <optional>
#include <string>
#include <string_view>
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
list_contents read_list(text::line_reader& lines, const text::folding& fold, std::vector<listed_card>& found);

/// Two names are one card if `fold` says so.
list_contents read_list(text::line_reader& lines, const text::folding& fold = text::fold);

/// Open a file in binary mode.
list_contents read_list(std::istream& in);

list_contents parse_list(std::string_view text);

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/list_reader.ipp>
#endif
