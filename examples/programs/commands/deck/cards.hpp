#pragma once

#include "commands.hpp"

#include <exodds/deck.hpp>

namespace commands::deck {

/// The deck that the options of `ask` describe.
struct chosen_deck {
  exodds::deck::decklist cards{{}};
  std::string game = {};                    ///< The list's own, if there is a list.
  std::vector<std::string> groups = {};     ///< The definitions in force, saved and given.
  std::vector<std::string> counts_set = {}; ///< The same for `--set`.
  std::string varied_card = {};
  exodds::deck::interval varied_copies{0, 0};
};

chosen_deck read_deck(const arguments& given);

/// Each `NAME=COPIES` of an option.
std::vector<exodds::deck::card> cards_in(const arguments& given, const std::string& option_name);
/// `3`, or `1..4`.
exodds::deck::interval parse_interval(const std::string& range);
/// `a;b`.
std::vector<std::string> parse_names(std::string_view names);

} // namespace commands::deck
