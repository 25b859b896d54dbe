#pragma once

// A running total of rolls that are never negative, against a target.
//
// Totals that have reached the target are dropped, so the table never has more rows than the target. Cost:
// rolls x target x faces x width for the chances, and target x faces x width for the mean.

#include <exodds/counting/detail/row_multiplier.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace exodds::detail {

/// For each number of rolls up to `most`, the weight of those that total less than `target`, until that is 0.
/// All faces are positive.
template <class = on_demand>
std::vector<integer> ways_to_fall_short(polynomial faces, std::int64_t target, std::int64_t most,
                                        const work_meter& meter) {
  const integer die_total = sum_of_coefficients(faces);
  const std::size_t lowest = faces.front().exponent;
  for (term& item : faces) item.exponent -= lowest;
  const row_multiplier die(std::move(faces));
  std::vector<integer> ways{1};
  weight_table totals(1, 1); // by how far they are above the least
  totals.flat().front() = 1;
  while (std::ssize(ways) <= most && (target -= static_cast<std::int64_t>(lowest)) > 0) {
    totals.widen_to(limb_count(ways.back() * die_total));
    const std::uint64_t rows =
        (std::min)(std::uint64_t{totals.size()} + die.degree(), static_cast<std::uint64_t>(target));
    totals = die.times(totals, static_cast<std::size_t>(rows), meter);
    ways.push_back(totals.sum(0, totals.size()));
    meter.store(ways.size(), totals.row_bytes() + sizeof(integer));
  }
  return ways;
}

/// With each face, which may not be negative, as its own exponent.
template <class = on_demand>
polynomial gains_of(const distribution<int>& roll) {
  return polynomial_of(roll, 1, static_cast<std::size_t>(roll.lowest()));
}

/// Removes the face of 0, and returns its weight.
inline integer take_misses(polynomial& faces) {
  if (faces.front().exponent != 0) return 0;
  integer misses = std::move(faces.front().coefficient);
  faces.erase(faces.begin());
  return misses;
}

/// The mean for each amount that is lacking follows from those for less. All are kept over one denominator.
/// `faces` are the positive ones, whose weight is `hits`.
template <class = on_demand>
rational mean_to_reach(const polynomial& faces, const integer& die_total, const integer& hits,
                       std::size_t target, const work_meter& meter) {
  const std::size_t most_hits = (target - 1) / faces.front().exponent + 1,
                    remembered = (std::min)(faces.back().exponent, target) + 1;
  const cost step_work = (limbs_in_power(hits, most_hits) + 10) * (faces.size() + 4) * limb_count(hits);
  meter.foresee(step_work * target);
  const integer denominator = bounded_power(hits, most_hits, meter), one_roll = denominator * die_total;
  const integer bound = one_roll * most_hits;
  meter.store(remembered, bytes_in(bound));
  const exact_divisor divisor(hits);
  weight_table means(limb_count(bound), remembered);
  for (std::size_t lacking = 1; lacking <= target; ++lacking) {
    meter.spend(step_work);
    const std::size_t row = lacking % remembered;
    assign(means[row], limbs_of(one_roll));
    for (const auto& [face, weight] : faces)
      if (face < lacking)
        add_product(means[row], means[row >= face ? row - face : row + remembered - face], weight);
    divisor.divide(means[row]);
  }
  meter.spend(gcd_work(denominator));
  return {to_integer(means[target % remembered]), denominator};
}

} // namespace exodds::detail
