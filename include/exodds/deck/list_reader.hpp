#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/list_contents.hpp>
#include <exodds/text/line_reader.hpp>

#include <istream>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck {

/// One line of the main deck.
struct listed_card {
  card listed;
  /// A Pokémon card's set code and number, such as `OBF 26`, or an end of the name that may be a printing.
  std::string printing = {};
  EXODDS_PRINTS_FIELDS(listed_card, listed, printing)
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
