#pragma once

#include <exodds/chinchirorin/bankroll.hpp>
#include <exodds/chinchirorin/detail/bankroll_walk.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/chain.hpp>
#include <exodds/counting/sums.hpp>

#include <algorithm>
#include <cstdint>

namespace exodds::chinchirorin {

namespace detail {

EXODDS_INLINE session_result play_out(const distribution<rational>& payoff, const session& played,
                                      const budget& limits) {
  const bankroll_walk walk(payoff, played.bankroll, played.goal);
  if (payoff.probability(0) == 1) throw impossible("every round is a draw, so the session never ends");
  const work_meter meter(limits, "the session", "lower the goal");
  const auto [ends, rounds] = walk.solve(meter);
  return {ends.at_most(0), rounds, walk.in_money(ends)};
}

EXODDS_INLINE distribution<rational> bankroll_after(const distribution<rational>& payoff,
                                                    const session& played, int rounds, const budget& limits) {
  require_not_negative("rounds", rounds);
  const bankroll_walk walk(payoff, played.bankroll, played.goal);
  const work_meter meter(limits, "the session", "play fewer rounds");
  const auto is_over = [&](std::int64_t amount) { return walk.is_over(amount); };
  distribution<std::int64_t> held = certain(walk.start());
  for (int round = 1;
       round <= rounds && !std::all_of(held.outcomes().begin(), held.outcomes().end(), is_over); ++round) {
    const std::uint64_t spent_before = meter.spent();
    held = walk.after_a_round(held, meter);
    // While the bankroll can rise and fall, its table only grows, so later rounds cost no less.
    if (walk.goes_both_ways()) meter.foresee(cost(meter.spent() - spent_before) * (rounds - round) / 2);
  }
  return walk.in_money(held);
}

} // namespace detail

} // namespace exodds::chinchirorin
