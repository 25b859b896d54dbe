#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/sums.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>

namespace exodds {

namespace detail {
template <class T>
concept int_or_wider = std::signed_integral<T> && sizeof(T) >= sizeof(int);
} // namespace detail

/// A roll for which `explodes` holds adds another, for at most `depth` extra rolls.
template <detail::int_or_wider T, std::predicate<T> Explodes>
distribution<T> explode(const distribution<T>& roll, Explodes explodes, int depth,
                        const budget& limits = {}) {
  detail::require_not_negative("the depth", depth);
  if (roll.chance(explodes) == 0) return roll;
  const work_meter meter(limits, "the exploding die");
  meter.foresee(detail::cost(depth) * depth * detail::limbs_in_power(roll.total(), depth) * roll.size() / 3);
  distribution<T> chain = roll;
  for (int extra = 0; extra < depth; ++extra) {
    meter.spend(roll.size() * 200);
    chain = roll.and_then(
        [&](T face) { return explodes(face) ? sum(chain, certain(face), meter) : certain(face); }, meter);
  }
  return chain;
}

/// The usual rule: the highest face explodes.
template <detail::int_or_wider T>
distribution<T> explode(const distribution<T>& roll, int depth, const budget& limits = {}) {
  return explode(
      roll, [&](T face) { return face == roll.highest(); }, depth, limits);
}

/// The chance that `dice` dice, each exploding without limit, total at least `target`. Faces that explode
/// must be positive.
template <std::same_as<int> T, std::predicate<T> Explodes>
rational exploding_at_least(const distribution<T>& roll, Explodes explodes, int dice, int target,
                            const budget& limits = {}) {
  detail::require_not_negative("the number of dice", dice);
  const rational chance = roll.chance(explodes);
  if (chance == 0) return sum(roll, dice, limits).at_least(target);
  if (chance == 1) throw impossible("every face explodes, so the roll never ends");
  const std::int64_t gain = roll.given(explodes).lowest();
  if (gain <= 0) throw bad_input(detail::concat("the face ", gain, " explodes, but only positive faces may"));
  // A die that explodes this often reaches the target whatever else is rolled, so deeper rolls change
  // nothing.
  const std::int64_t shortfall = target - std::int64_t{dice} * (std::min)(roll.lowest(), 0);
  const int depth = narrow<int>((std::max)(std::int64_t{0}, (shortfall + gain - 1) / gain));
  const work_meter meter(limits, "the exploding dice");
  return sum(explode(roll, explodes, depth, meter), dice, meter).at_least(target);
}

EXODDS_LAZY rational exploding_at_least(const distribution<int>& roll, int dice, int target,
                                        const budget& limits = {});

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/counting/explode.ipp>
#endif
