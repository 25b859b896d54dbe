#pragma once

// What a deck builder looks at first. All of it is exact.

#include <exodds/core/budget.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/core/rational.hpp>
#include <exodds/deck/card_facts.hpp>
#include <exodds/deck/decklist.hpp>
#include <exodds/deck/mana_curve.hpp>
#include <exodds/deck/presets.hpp>

#include <string>
#include <vector>

namespace exodds::deck {

/// A row for each spell of a Magic list that has a cost, and for each commander. It takes no account of
/// tapped lands or ramp, or of `setup.turn`. Throws `missing_fact` if the lands or their colours are in
/// doubt.
mana_curve on_curve(const decklist& cards, const std::vector<card_facts>& facts,
                    const magic_setup& setup = {}, const budget& limits = {});

struct start_row {
  std::string card;
  rational can_start;  ///< It is in the opening hand.
  rational must_start; ///< And no other Basic is.
  EXODDS_PRINTS_FIELDS(start_row, card, can_start, must_start)
};

/// A row for each card of the group `setup.basic`.
std::vector<start_row> starts(const decklist& cards, const pokemon_setup& setup = {},
                              const budget& limits = {});

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/overview.ipp>
#endif
