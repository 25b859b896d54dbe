#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/running_total.hpp>
#include <exodds/counting/detail/stopping_times.hpp>
#include <exodds/counting/repetition.hpp>
#include <exodds/counting/rolls_to_reach.hpp>
#include <exodds/counting/sums.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace exodds {

EXODDS_LAZY distribution<int> rolls_to_reach(const distribution<int>& roll, int target,
                                             std::optional<int> most, const budget& limits) {
  if (most) detail::require_not_negative("the most rolls", *most);
  if (target <= 0) return certain(0);
  if (!most && roll.lowest() <= 0)
    throw impossible(detail::concat("a roll can be ", roll.lowest(),
                                    ", so any number of rolls is possible; give the most to count"));
  const int last = most.value_or(target);
  if (roll.highest() <= 0) return certain(last);
  const work_meter meter(limits, "rolling to a total");
  if (roll.lowest() < 0 || detail::distance(roll.lowest(), roll.highest()) > 64 * roll.size())
    return steps_until(
        std::int64_t{0}, [&](std::int64_t total) { return total >= target; },
        [&](std::int64_t total) { return sum(roll, certain(total), meter); }, most, meter);
  // Misses are set aside, and then mixed back in by Pascal's rule.
  detail::polynomial faces = detail::gains_of(roll);
  const integer die_total = detail::sum_of_coefficients(faces), misses = detail::take_misses(faces);
  std::vector<integer> short_of = detail::ways_to_fall_short(std::move(faces), target, last, meter);
  short_of.emplace_back();
  detail::stopping_times times(1, 1);
  for (int rolls = 1; rolls <= last && short_of.front() != 0; ++rolls) {
    short_of.resize((std::min)(short_of.size(), static_cast<std::size_t>(last - rolls) + 2));
    meter.spend(detail::cost(short_of.size()) * (detail::limb_count(short_of.front()) + 10) * 3);
    for (std::size_t hits = 0; hits + 1 < short_of.size(); ++hits) {
      short_of[hits] *= misses;
      short_of[hits] += short_of[hits + 1];
    }
    times.add_step(die_total, short_of.front(), meter);
  }
  return times.build(meter);
}

EXODDS_LAZY rational mean_rolls_to_reach(const distribution<int>& roll, int target, const budget& limits) {
  if (roll.lowest() < 0)
    throw bad_input(detail::concat("a roll can be ", roll.lowest(), ", but none may be negative"));
  if (target <= 0) return 0;
  if (roll.highest() == 0) throw impossible("every roll is 0, so the target is never reached");
  const work_meter meter(limits, "the mean number of rolls");
  detail::polynomial faces = detail::gains_of(roll);
  const integer die_total = detail::sum_of_coefficients(faces), hits = die_total - detail::take_misses(faces);
  return detail::mean_to_reach(faces, die_total, hits, static_cast<std::size_t>(target), meter);
}

} // namespace exodds
