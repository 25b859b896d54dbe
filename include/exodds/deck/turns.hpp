#pragma once

// Whole turns of Pokémon, Magic and Yu-Gi-Oh, with the effects of the cards in a list.

#include <exodds/deck/card_facts.hpp>
#include <exodds/deck/effects.hpp>
#include <exodds/deck/presets.hpp>
#include <exodds/deck/question.hpp>
#include <exodds/deck/turn_setup.hpp>

#include <string>
#include <vector>

namespace exodds::deck {

/// The deck with the groups that the facts give, and those that follow from names, such as `basic-energy`.
/// Where the facts do not settle a group, to ask about it throws `missing_fact`. A group that the deck has
/// already is taken to be whole: it gains the cards that the facts put in it, and loses the blanks.
decklist with_facts(decklist cards, const std::vector<card_facts>& facts, card_game game);

/// The cards of which neither the facts nor their names say what they are.
std::vector<std::string> unknown_cards(const decklist& cards, const std::vector<card_facts>& facts,
                                       card_game game);

/// Every turn up to `setup.turn`, for one question: ask the result's `game` that same question. Throws
/// `missing_fact`, or `impossible` with the reason why the list can never meet the question.
played_turns play_turns(const decklist& cards, const turn_setup& setup, const question& asked);

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/turns.ipp>
#endif
