#pragma once

#include <exodds/chinchirorin/detail/rethrow_solver.hpp>
#include <exodds/chinchirorin/strategy.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/statistics.hpp>
#include <exodds/counting/decision.hpp>

#include <utility>
#include <vector>

namespace exodds::chinchirorin {

EXODDS_INLINE strategy best_strategy(const rules& in_force, const matchup& sides, const budget& limits) {
  detail::require_banker(in_force);
  if (!in_force.turn.throws) throw bad_input("throws is unlimited, but free rethrows need a limit on throws");
  const work_meter meter(limits, "the best strategy", "allow fewer throws");
  detail::rethrow_solver solver(in_force, sides, meter);
  // A replayed tie is worth a whole round. Valuing it at the last policy's mean never does worse, and there
  // are finitely many policies, so this policy iteration ends.
  const bool replays = in_force.ties == tie_rule::replay;
  rational tie_value = replays ? mean(player_round(in_force, sides, meter).payoff) : 0;
  for (;;) {
    solver.solve(tie_value);
    strategy best{{}, detail::summarise(solver.payoff(), meter)};
    if (replays) {
      const rational previous = std::exchange(tie_value, mean(best.result.payoff));
      if (previous != tie_value) continue;
    }
    solver.for_each_choice([&](score banker, int throws_left, std::vector<score> keep) {
      best.policy.push_back({banker, throws_left, std::move(keep)});
    });
    return best;
  }
}

} // namespace exodds::chinchirorin
