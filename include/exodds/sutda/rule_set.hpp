#pragma once

// A rule set as plain data. `rules.hpp` adds the presets and the checks.

#include <exodds/core/detail/printing.hpp>
#include <exodds/sutda/bonus.hpp>

namespace exodds::sutda {

/// The defaults are the `basic` rules, heads-up.
struct rules {
  int players = 2;
  int cards_dealt = 2; ///< With 3, each seat plays two of them.
  bool amhaeng_eosa = false;
  bool mung_gusa = false;
  bool ttaengjabi = false;
  bool gusa = false;
  int mung_gusa_limit = 10;      ///< The highest ttaeng against which it forces a redeal: 9 or 10.
  bool any_amhaeng_eosa = false; ///< Any 4 and 7, not only 4Y 7Y.
  bool any_ttaengjabi = false;   ///< Any 3 and 7, not only 3G 7Y.
  bool rank_gwang = false;       ///< 1G 8G beats 1G 3G.
  bonus_table bonus = {};

  friend constexpr bool operator==(const rules&, const rules&) = default;
  EXODDS_PRINTS_FIELDS(rules, players, cards_dealt, amhaeng_eosa, mung_gusa, ttaengjabi, gusa,
                       mung_gusa_limit, any_amhaeng_eosa, any_ttaengjabi, rank_gwang, bonus)
};

} // namespace exodds::sutda
