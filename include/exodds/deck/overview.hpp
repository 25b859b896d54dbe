#pragma once

// What a deck builder looks at first. All of it is exact.

#include <exodds/core/budget.hpp>
#include <exodds/core/rational.hpp>
#include <exodds/deck/card_facts.hpp>
#include <exodds/deck/decklist.hpp>
#include <exodds/deck/presets.hpp>

#include <optional>
#include <string>
#include <vector>

namespace exodds::deck {

/// One copy of the spell is in every opening hand, unless it is a commander.
struct curve_row {
  std::string card;
  int copies;
  int turn;       ///< Its mana value, or 1 if that is 0.
  rational lands; ///< The cards seen by then hold as many lands as its mana value.
  rational both;  ///< Those lands can also make its colours, one symbol each.

  /// The chance of its colours, given enough lands. Nothing, if there are never enough.
  [[nodiscard]] std::optional<rational> colours() const {
    return lands == 0 ? std::nullopt : std::optional(both / lands);
  }
};

/// Some copies of one basic land give way to another.
struct land_change {
  std::string out, in;
  int copies;
  rational before, after; ///< The mean of `both` over all copies of the spells.
};

struct mana_curve {
  std::vector<curve_row> rows;            ///< By turn.
  std::optional<land_change> best_change; ///< If one helps, and the mulligans do not tell lands apart.
};

/// A row for each spell of a Magic list that has a cost, and for each commander. It takes no account of
/// tapped lands or ramp, or of `setup.turn`. Throws `missing_fact` if the lands or their colours are in
/// doubt.
mana_curve on_curve(const decklist& cards, const std::vector<card_facts>& facts,
                    const magic_setup& setup = {}, const budget& limits = {});

struct start_row {
  std::string card;
  rational can_start;  ///< It is in the opening hand.
  rational must_start; ///< And no other Basic is.
};

/// A row for each card of the group `setup.basic`.
std::vector<start_row> starts(const decklist& cards, const pokemon_setup& setup = {},
                              const budget& limits = {});

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/overview.ipp>
#endif
