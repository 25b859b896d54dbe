#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/trial.hpp>

#include <variant>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE scenario scenario_of(const trial& tried, deck_counts decks) {
  if (const auto* fixed = std::get_if<steps>(&tried.played)) {
    if (decks.empty()) decks.push_back(tried.cards.counts());
    for (const std::vector<int>& counts : tried.known.empty() ? deck_counts() : decks)
      (void)scenario::from_known(tried.cards.with_counts(counts), tried.known); // refuses one that lacks them
    return scenario::from_known(tried.cards.covering(decks), tried.known).then(*fixed);
  }
  if (!tried.known.empty())
    throw bad_input("whole turns start from an opening hand, so no card can be known");
  decks.push_back(tried.cards.counts());
  return play_turns(tried.cards.covering(decks), std::get<turn_setup>(tried.played), tried.asked).game;
}

} // namespace exodds::deck
