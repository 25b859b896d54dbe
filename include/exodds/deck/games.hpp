#pragma once

// The games that the library knows. A list's game is a name, since Commander is played with Magic's cards.

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/decklist.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace exodds::deck {

enum class card_game { pokemon, magic, yugioh };
EXODDS_PRINTS_ENUMERATORS(card_game, pokemon, magic, yugioh)

/// `pokemon`, `mtg`, `ygo` or `commander`. It reads `magic` and `yugioh` too.
std::string parse_game(std::string_view name);

/// Whose cards that game is played with, if it is one of the four.
std::optional<card_game> cards_of_game(std::string_view game);

std::string name_of_game(card_game cards);

/// The most copies of a card that a game allows, going by the deck's groups. Nothing if it has no limit, or
/// with no game. Lists of banned cards are not known.
std::optional<int> copy_limit(const decklist& cards, std::string_view name, std::string_view game);

/// What a list's names are matched to printed ones by. Lists that were typed in a hurry leave the accent out
/// of "Pokégear", and write "Fire/Ice" or "Fire /// Ice".
std::string card_key(std::string_view name, const text::folding& fold = text::fold);

namespace detail {
/// A name's key as one word, which can stand in a group's condition.
std::string as_word(std::string_view name);

/// The same for a name that may have any punctuation, which becomes a hyphen.
std::string as_plain_word(std::string_view name);
} // namespace detail

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/games.ipp>
#endif
