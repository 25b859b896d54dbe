#pragma once

// The small forms that options' values take.

#include "commands.hpp"

#include <exodds/deck.hpp>

namespace commands::deck {

namespace lib = exodds::deck;

/// `NAME=VALUE`, with the `=` at that place.
exodds::setting parse_assignment(const std::string& whole, std::size_t equals);
lib::card parse_card(const std::string& option_name, const std::string& whole);
/// Each `NAME=COPIES` of an option.
std::vector<lib::card> cards_in(const arguments& given, const std::string& option_name);
/// `3`, or `1..4`.
lib::interval parse_interval(const std::string& range);
/// `a;b`.
std::vector<std::string> parse_names(std::string_view names);

struct varied_card {
  std::string name;
  lib::interval copies;
};

/// Each `NAME=A..B` of `--vary` or `--slot`.
std::vector<varied_card> varied_cards(const arguments& given);

/// Whether the card at that position surely is in a group, which need not exist.
bool is_in(const lib::decklist& cards, std::size_t card, const std::string& group);

/// A game's name for `--game`, as it is printed.
std::string parse_game(const std::string& name);
/// Whose cards that game is played with, if it is one of the three.
std::optional<lib::card_game> cards_of_game(const std::string& name);
std::string name_of_game(lib::card_game game);

} // namespace commands::deck
