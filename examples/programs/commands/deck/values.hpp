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

/// Each `NAME=A..B` of `--vary` or `--slot`.
std::vector<lib::slot> varied_cards(const arguments& given);

} // namespace commands::deck
