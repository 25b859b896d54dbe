#pragma once

#include <exodds/chinchirorin/banker.hpp>
#include <exodds/chinchirorin/detail/banker_table.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/sums.hpp>

#include <cstdint>
#include <vector>

namespace exodds::chinchirorin {

EXODDS_INLINE round_result banker_round(const rules& in_force, const std::vector<bettor>& players,
                                        const dice& banker, const budget& limits) {
  detail::require_banker(in_force);
  detail::require_range("the number of players", static_cast<std::int64_t>(players.size()), 1,
                        detail::most_seats);
  const work_meter meter(limits, "the banker's total", "use fewer different players");
  detail::banker_table table(in_force, banker, meter);
  for (const bettor& player : players) table.add_player(player.thrown, player.stake);
  return detail::summarise(table.total(), meter);
}

} // namespace exodds::chinchirorin
