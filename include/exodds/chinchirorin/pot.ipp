#pragma once

#include <exodds/chinchirorin/detail/pot_table.hpp>
#include <exodds/chinchirorin/pot.hpp>
#include <exodds/core/detail/compile_mode.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace exodds::chinchirorin {

EXODDS_INLINE std::vector<rational> pot(const rules& in_force, const std::vector<dice>& seats,
                                        const budget& limits) {
  validate(in_force);
  if (in_force.game != game_form::pot)
    throw bad_input("these rules have a banker, but a pot needs game set to pot, as in ceelo-pot");
  detail::require_range("the number of seats", static_cast<std::int64_t>(seats.size()), 2,
                        detail::most_seats);
  const work_meter meter(limits, "the pot", "use fewer different dice, or split ties");
  std::vector<dice> kinds;
  std::vector<distribution<int>> strengths;
  std::vector<int> counts;
  const auto kind_of = [&](const dice& seat) {
    return static_cast<std::size_t>(std::find(kinds.begin(), kinds.end(), seat) - kinds.begin());
  };
  for (const dice& seat : seats) {
    if (kind_of(seat) == kinds.size()) {
      kinds.push_back(seat);
      strengths.push_back(detail::turn_strength(in_force, seat, meter));
      counts.push_back(0);
    }
    ++counts[kind_of(seat)];
  }
  detail::require_range("the number of different dice", static_cast<std::int64_t>(kinds.size()), 1,
                        detail::most_kinds_of_dice);

  detail::pot_table table(strengths, counts, meter);
  const std::vector<rational> by_kind = in_force.ties == tie_rule::split ? table.split() : table.replay();
  std::vector<rational> shares;
  shares.reserve(seats.size());
  for (const dice& seat : seats) shares.push_back(by_kind[kind_of(seat)] / counts[kind_of(seat)]);
  return shares;
}

} // namespace exodds::chinchirorin
