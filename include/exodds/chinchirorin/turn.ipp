#pragma once

#include <exodds/chinchirorin/turn.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/dice.hpp>

namespace exodds::chinchirorin {

EXODDS_INLINE distribution<score> turn_score(const dice& thrown, const turn_rules& in_force,
                                             const budget& limits) {
  validate(in_force);
  const work_meter meter(limits, "the turn");
  distribution<score> one_throw = rolls(thrown).transform(score_of, meter);
  if (in_force.spill != 0)
    one_throw = mixture<score>(
        {{one_throw, 1 - rational(in_force.spill)}, {certain(score::spill), in_force.spill}}, meter);
  if (!in_force.throws && one_throw.probability(score::none) == 1)
    throw impossible(detail::concat("throws is unlimited, but the dice ", thrown, " can never make a hand"));
  return reroll(
      one_throw, [](score result) { return result == score::none; },
      in_force.throws ? *in_force.throws - 1 : unlimited, meter);
}

EXODDS_INLINE distribution<hand> turn(const dice& thrown, const turn_rules& in_force, const budget& limits) {
  return turn_score(thrown, in_force, limits).transform(hand_of);
}

namespace detail {

EXODDS_INLINE distribution<int> turn_strength(const rules& in_force, const dice& thrown,
                                              const work_meter& meter) {
  return turn_score(thrown, in_force.turn, meter).transform([&](score result) {
    return in_force.strength[result];
  });
}

} // namespace detail

EXODDS_INLINE odds duel(const rules& in_force, const dice& mine, const dice& theirs, const budget& limits) {
  const work_meter meter(limits, "the duel");
  const distribution<int> my_strength = detail::turn_strength(in_force, mine, meter);
  const distribution<int> their_strength = detail::turn_strength(in_force, theirs, meter);
  meter.spend(3 * detail::gcd_work(my_strength.total() * their_strength.total()));
  return versus(my_strength, their_strength);
}

} // namespace exodds::chinchirorin
