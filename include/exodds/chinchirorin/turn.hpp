#pragma once

#include <exodds/chinchirorin/dice.hpp>
#include <exodds/chinchirorin/rules.hpp>
#include <exodds/core/odds.hpp>

namespace exodds::chinchirorin {

/// How a turn ends: at the first hand or spill, or as no hand when the throws run out.
inline distribution<score> turn_score(const dice& thrown, const turn_rules& in_force = {}) {
  validate(in_force);
  distribution<score> one = rolls(thrown).transform(score_of);
  if (in_force.spill != 0)
    one = mixture<score>({{one, 1 - rational(in_force.spill)}, {certain(score::spill), in_force.spill}});
  if (!in_force.throws && one.probability(score::none) == 1)
    throw impossible(detail::concat("throws is unlimited, but the dice ", thrown, " can never make a hand"));
  return reroll(
      one, [](score result) { return result == score::none; },
      in_force.throws ? *in_force.throws - 1 : unlimited);
}

/// The same by hand.
inline distribution<hand> turn(const dice& thrown, const turn_rules& in_force = {}) {
  return turn_score(thrown, in_force).transform(hand_of);
}

namespace detail {

inline distribution<int> turn_strength(const rules& in_force, const dice& thrown) {
  return turn_score(thrown, in_force.turn).transform([&](score result) { return in_force.strength[result]; });
}

} // namespace detail

/// One turn each, and the stronger hand wins. No money, and nothing settles at once.
inline odds duel(const rules& in_force, const dice& mine, const dice& theirs) {
  return versus(detail::turn_strength(in_force, mine), detail::turn_strength(in_force, theirs));
}

} // namespace exodds::chinchirorin
