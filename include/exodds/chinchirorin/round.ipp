#pragma once

#include <exodds/chinchirorin/round.hpp>
#include <exodds/core/combine.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/statistics.hpp>

namespace exodds::chinchirorin {

namespace detail {

EXODDS_INLINE round_result summarise(const distribution<rational>& payoff, const work_meter& meter) {
  meter.spend(4 * gcd_work(payoff.total()));
  const rational even = payoff.probability(0);
  const rational ahead = 1 - payoff.at_most(0);
  return {{ahead, even, 1 - ahead - even}, payoff};
}

EXODDS_INLINE distribution<rational> after_replays(const rules& in_force,
                                                   const distribution<rational>& payoff) {
  if (in_force.ties != tie_rule::replay) return payoff;
  if (payoff.probability(0) == 1)
    throw impossible("ties is replay, but the hands always tie, so a round never ends");
  return payoff.given([](const rational& gain) { return gain != 0; });
}

EXODDS_INLINE distribution<rational> payoff_of(const rules& in_force, const distribution<score>& banker,
                                               const distribution<score>& player, const work_meter& meter) {
  const auto pay = [&](score bankers, score players) {
    return rational(settle_valid(in_force, bankers, players).payoff);
  };
  return after_replays(in_force, combine(banker, player, pay, meter));
}

} // namespace detail

EXODDS_INLINE round_result player_round(const rules& in_force, const matchup& sides, const budget& limits) {
  detail::require_banker(in_force);
  const work_meter meter(limits, "the round");
  const distribution<score> banker = turn_score(sides.banker, in_force.turn, meter);
  const distribution<score> player = turn_score(sides.player, in_force.turn, meter);
  return detail::summarise(detail::payoff_of(in_force, banker, player, meter), meter);
}

EXODDS_INLINE rational cheating_gain(const rules& in_force, const rational& share, const matchup& sides,
                                     const dice& cheat, const budget& limits) {
  detail::require_banker(in_force);
  detail::require_probability("the cheat rate", share);
  const work_meter meter(limits, "the round");
  const auto turn_with = [&](const dice& thrown) { return turn_score(thrown, in_force.turn, meter); };
  const auto banker =
      mixture<score>({{turn_with(sides.banker), 1 - share}, {turn_with(cheat), share}}, meter);
  const distribution<rational> payoff = detail::payoff_of(in_force, banker, turn_with(sides.player), meter);
  meter.spend(detail::gcd_work(payoff.total()));
  return -mean(payoff);
}

} // namespace exodds::chinchirorin
