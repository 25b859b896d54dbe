#pragma once

// The total of a random number of rolls, by Horner's rule.
//
// It is the polynomial of the count, at the polynomial of the die. Invariant: with k rolls still to multiply
// in, the table holds the totals of the rolls past the first k, over the die's total to the power of the most
// rolls less k. Cost: the most rolls x totals x width, with no product of two long numbers.

#include <exodds/counting/detail/row_multiplier.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>

namespace exodds::detail {

/// Nothing if the faces or the counts lie far apart, since a power for each count is then quicker.
template <std::signed_integral T, std::integral Count>
std::optional<distribution<T>> dense_random_count(const distribution<T>& roll,
                                                  const distribution<Count>& count, const work_meter& meter) {
  // No rolls total 0, so the table reaches that too.
  const T low = (std::min)(roll.lowest(), T{0}), high = (std::max)(roll.highest(), T{0});
  const std::uint64_t stride =
      std::gcd(stride_of(roll), roll.lowest() < 0 ? distance(low, T{0}) : distance(T{0}, roll.lowest()));
  if (stride == 0 || less(count.lowest(), 0) || !less(count.highest(), 8 * count.size()) ||
      distance(low, high) / stride > 8 * roll.size())
    return std::nullopt;
  const auto most = static_cast<std::size_t>(count.highest());
  narrow<T>(integer(high) * most);
  const T lowest = narrow<T>(integer(low) * most);
  polynomial faces =
      polynomial_of(roll, stride, static_cast<std::size_t>(distance(low, roll.lowest()) / stride));
  const integer die_total = sum_of_coefficients(faces);
  const auto reach = static_cast<std::size_t>(distance(low, high) / stride),
             to_zero = static_cast<std::size_t>(distance(low, T{0}) / stride);
  meter.store(cost(reach) * most + 1, 2 * bytes_in_power(die_total, most));
  meter.foresee(cost(reach) * most * most * limbs_in_power(die_total, most) / 2);
  const row_multiplier die(std::move(faces));
  weight_table totals(limb_count(count.total()), 1);
  integer scale = 1;
  for (std::size_t done = 0;; ++done) {
    add_product(totals[done * to_zero], limbs_of(scale), count.weight(most - done));
    if (done == most) return from_coefficients(std::move(totals), scale * count.total(), lowest, stride);
    scale *= die_total;
    totals.widen_to(limb_count(scale * count.total()));
    totals = die.times(totals, totals.size() + reach, meter);
  }
}

} // namespace exodds::detail
