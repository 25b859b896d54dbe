#pragma once

// What `on_curve` gives.

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/rational.hpp>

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
  EXODDS_PRINTS_FIELDS(curve_row, card, copies, turn, lands, both)
};

/// Some copies of one basic land give way to another.
struct land_change {
  std::string out, in;
  int copies;
  rational before, after; ///< The mean of `both` over all copies of the spells.
  EXODDS_PRINTS_FIELDS(land_change, out, in, copies, before, after)
};

struct mana_curve {
  std::vector<curve_row> rows;            ///< By turn.
  std::optional<land_change> best_change; ///< If one helps, and the mulligans do not tell lands apart.
  EXODDS_PRINTS_FIELDS(mana_curve, rows, best_change)
};

} // namespace exodds::deck
