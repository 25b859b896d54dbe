#pragma once

// The effects of cards, as text in the step language: those read from their own text, and those built in.
//
// Each game has one built-in text, with a blank line between entries. `## GROUP` says what the cards after it
// are, and an entry's comments fill the members of `card_effect`.

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/card_facts.hpp>
#include <exodds/deck/effect_reading.hpp>
#include <exodds/deck/games.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck {

struct card_effect {
  std::string card = {};
  std::string group = {};      ///< Such as `item` or `supporter`.
  std::string ability = {};    ///< If any, the effect is only for printings that have it.
  std::string cost = {};       ///< In Magic's symbols.
  std::string simplified = {}; ///< How it differs from the card, if it does.
  std::string text = {};       ///< The whole entry, which `parse_steps` reads.
  EXODDS_PRINTS_FIELDS(card_effect, card, group, ability, cost, simplified, text)
};

namespace detail {

std::string_view effects_text(card_game game);

} // namespace detail

std::vector<card_effect> built_in_effects(card_game game);

/// Reads the text of a card, or of each of its faces.
std::vector<effect_reading> read_effects(const card_facts& facts, card_game game = card_game::pokemon);

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/effects.ipp>
#endif
