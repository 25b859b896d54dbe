#pragma once

// A rule set as plain data. `rules.hpp` adds the presets and the checks.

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

  friend constexpr bool operator==(const rules&, const rules&) = default;
};

} // namespace exodds::sutda
