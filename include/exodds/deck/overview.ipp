#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/choose.hpp>
#include <exodds/deck/overview.hpp>
#include <exodds/turns/detail/magic/curve.hpp>

#include <cstddef>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE mana_curve on_curve(const decklist& cards, const std::vector<card_facts>& facts,
                                  const magic_setup& setup, const budget& limits) {
  return detail::mtg::curve_counter(cards, facts, setup, limits).count_all();
}

EXODDS_INLINE std::vector<start_row> starts(const decklist& cards, const pokemon_setup& setup,
                                            const budget& limits) {
  const work_meter meter(limits, "the starts");
  const auto hands_without = [&](int copies) { return choose(cards.size() - copies, 7, meter); };
  const int basics = cards.copies(setup.basic);
  const integer kept = hands_without(0) - (setup.mulligan ? hands_without(basics) : integer(0));
  if (kept == 0) throw impossible("no hand of seven cards can start the game");
  std::vector<start_row> rows;
  for (const std::size_t basic : cards.members(setup.basic)) {
    const auto& [name, copies] = cards.cards()[basic];
    if (copies != 0)
      rows.push_back({name, rational(hands_without(0) - hands_without(copies), kept),
                      rational(hands_without(basics - copies) - hands_without(basics), kept)});
  }
  return rows;
}

} // namespace exodds::deck
