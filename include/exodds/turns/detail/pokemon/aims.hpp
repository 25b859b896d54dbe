#pragma once

// How near a board is to what the question asks for.

#include <exodds/turns/detail/pokemon/position.hpp>

#include <algorithm>
#include <array>
#include <cstddef>

namespace exodds::deck::detail::ptcg {

/// The Energy that a Pokémon lacks for the cheapest attack that is aimed at, were it the attacker now.
inline int shortfall_for(const position& now, slot one, const aim& wanted, const supply& held) {
  int least = wanted.costs.empty() ? 0 : most_cards;
  for (const energy_cost& cost : wanted.costs) least = (std::min)(least, now.shortfall(one, cost, held));
  return least;
}

/// Out of 1000.
inline int progress_towards(const position& now, const aim& wanted) {
  std::array<int, largest_bench + 1> each{};
  for (slot one = 0; one < now.mine.size; ++one) {
    const int stages = now.mine.has(one) ? wanted.stages_to_go[now.mine.at[one].top()] : -1;
    if (stages < 0) continue;
    const int missing = shortfall_for(now, one, wanted, now.energy_on(one));
    // Each thing that is still to do halves what the Pokémon has earned, or nearly.
    each[one] = 1000;
    const int to_do =
        (std::min)(stages, 1) + stages + missing + (wanted.must_be_active && one != active_spot ? 1 : 0);
    for (int thing = 0; thing < to_do; ++thing) each[one] = each[one] * 2 / 3;
  }
  std::sort(each.rbegin(), each.rend());
  int sum = 0;
  for (std::size_t i = 0; i < each.size() && static_cast<int>(i) < wanted.wanted; ++i) sum += each[i];
  return sum / wanted.wanted;
}

} // namespace exodds::deck::detail::ptcg
