#pragma once

#include "values.hpp"

#include <exodds/card_data/listed_deck.hpp>

namespace commands::deck {

/// Deck lists, with what `--card-data`, `--line` and `--blank` say of their cards and of those that other
/// options name.
struct known_lists {
  std::vector<lib::list_contents> lists; ///< An empty one, if no file is given.
  std::string game = {};                 ///< Empty, if nothing says.
  lib::card_knowledge cards = {}; ///< A few cards in the data may say whose they are, but not the game.
};

known_lists read_lists(const arguments& given, const std::vector<std::string>& files);

/// Reads `--card-data`. It is compiled apart, since only it needs nlohmann/json.
exodds::card_data::found_cards look_up_cards(const arguments& given,
                                             const std::vector<exodds::card_data::listed_deck>& lists,
                                             std::optional<lib::card_game> game);

/// With the groups that the facts and the cards' names give, and their doubts.
lib::decklist with_known_facts(const arguments& given, const known_lists& known, lib::decklist cards);

/// Adds to `known` the facts of `--blank`, which may name any of `cards`.
void add_blanks(const arguments& given, const lib::decklist& cards, known_lists& known);

} // namespace commands::deck
