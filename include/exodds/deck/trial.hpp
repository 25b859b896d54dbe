#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/question.hpp>
#include <exodds/deck/scenario.hpp>
#include <exodds/deck/turns.hpp>

#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck {

/// The copies of each card, for each of several decks with the same names.
using deck_counts = std::vector<std::vector<int>>;

struct lined_up_decks {
  decklist cards;     ///< The first list's copies, with every list's names and groups.
  deck_counts counts; ///< For each list.
  EXODDS_PRINTS_FIELDS(lined_up_decks, cards, counts)
};

/// Gives several lists the same names, so that one scenario serves them all.
lined_up_decks line_up(const std::vector<decklist>& lists);

/// One question about a deck, and how the deck is played for it.
struct trial {
  decklist cards;
  std::variant<steps, turn_setup> played; ///< By these steps, or by whole turns.
  question asked;
  known_zones known = {}; ///< Before the steps, as for `scenario::from_known`.
  EXODDS_PRINTS_FIELDS(trial, cards, played, asked, known)
};

/// Its scenario, on a deck that has every card of its own and of these. Use `with_counts` to deal one of
/// them.
scenario scenario_of(const trial& tried, deck_counts decks = {});

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/trial.ipp>
#endif
