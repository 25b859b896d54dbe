#pragma once

// The sum of n like dice, as the n-th power of a polynomial, by J. C. P. Miller's recurrence (Knuth, TAOCP
// vol. 2, 4.7).
//
// Q = P^n obeys P Q' = n P' Q. Comparing coefficients gives each coefficient of Q from the few before it,
// with small multipliers and one exact division. A fair die is (1 - x^s) / (1 - x), which leaves three terms
// however many sides it has. A symmetric die has a symmetric sum, so only half of that is computed and
// stored. Cost: (the number of sums) x (terms) multiplications of a long number by a short one.

#include <exodds/core/compose.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/combinations.hpp>
#include <exodds/counting/detail/polynomial.hpp>

#include <concepts>
#include <cstdint>
#include <optional>

namespace exodds::detail {

/// The coefficients of base^n, which add up to `total`. `base` must have a constant term.
EXODDS_LAZY weight_table power_coefficients(const polynomial& base, std::int64_t n, const integer& total,
                                            const work_meter& meter);

/// The total of `rolls` of a die. Nothing if the faces are so far
/// apart that a table with a row for every sum would be almost empty.
template <std::integral T>
std::optional<distribution<T>> dense_power(const distribution<T>& roll, std::int64_t rolls,
                                           const work_meter& meter) {
  narrow<T>(integer(roll.highest()) * rolls);
  const T lowest = narrow<T>(integer(roll.lowest()) * rolls);
  if (roll.size() == 1) return certain(lowest);
  const std::uint64_t stride = stride_of(roll);
  const cost rows = cost(distance(roll.lowest(), roll.highest()) / stride) * rolls + 1;
  if (rows.value() / 4 > count_multisets(roll.size(), static_cast<std::uint64_t>(rolls)).value())
    return std::nullopt;
  meter.store(rows, sizeof(T));
  const polynomial base = polynomial_of(roll, stride);
  const integer die_total = sum_of_coefficients(base);
  meter.store(rows, bytes_in_power(die_total, rolls) + sizeof(T));
  const integer total = power(die_total, static_cast<std::uint64_t>(rolls));
  return from_coefficients(power_coefficients(base, rolls, total, meter), total, lowest, stride);
}

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/polynomial_power.ipp>
#endif
