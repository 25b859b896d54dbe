#pragma once

// A whole table of players against one hand of the banker's.

#include <exodds/chinchirorin/detail/banker_table.hpp>
#include <exodds/chinchirorin/round.hpp>
#include <exodds/counting/sums.hpp>

#include <cstdint>
#include <vector>

namespace exodds::chinchirorin {

struct bettor {
  dice thrown = fair_dice();
  rational stake = 1;
};

/// One round for a banker whose one hand faces 1 to 20 players.
inline round_result banker_round(const rules& in_force, const std::vector<bettor>& players,
                                 const dice& banker = fair_dice(), const budget& limits = {}) {
  detail::require_banker(in_force);
  detail::require_range("the number of players", static_cast<std::int64_t>(players.size()), 1,
                        detail::most_seats);
  const work_meter meter(limits, "the banker's total", "use fewer different players");
  detail::banker_table table(in_force, banker, meter);
  for (const bettor& player : players) table.add_player(player.thrown, player.stake);
  return detail::summarise(table.total(), meter);
}

} // namespace exodds::chinchirorin
