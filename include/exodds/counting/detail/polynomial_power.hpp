#pragma once

// The sum of n like dice, as the n-th power of a polynomial, by J. C. P. Miller's recurrence (Knuth, TAOCP
// vol. 2, 4.7).
//
// Q = P^n obeys P Q' = n P' Q. Comparing coefficients gives each coefficient of Q from the few before it,
// with small multipliers and one exact division. A fair die is (1 - x^s) / (1 - x), which leaves three terms
// however many sides it has. A symmetric die has a symmetric sum, so only half of that is computed and
// stored. Cost: (the number of sums) x (terms) multiplications of a long number by a short one.

#include <exodds/core/compose.hpp>
#include <exodds/counting/detail/combinations.hpp>
#include <exodds/counting/detail/polynomial.hpp>

#include <algorithm>
#include <cassert>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace exodds::detail {

/// U and V in U Q' = V Q.
struct power_equation {
  std::vector<integer> u;
  std::vector<integer> v; ///< Shifted up by one, so that u[i] and v[i] meet the same coefficient.
};

template <class = on_demand>
power_equation equation_for_power(const polynomial& base, std::int64_t n) {
  const polynomial steps = differences(base);
  const bool use_steps = 2 * steps.size() <= base.size() + 1;
  const std::size_t size = base.back().exponent + 3;
  power_equation equation{std::vector<integer>(size), std::vector<integer>(size)};
  for (const auto& [i, coefficient] : use_steps ? steps : base) {
    equation.u[i] += coefficient;
    equation.v[i] += coefficient * i * n;
    if (!use_steps) continue;
    // With P = A / (1 - x), U = A (1 - x) and V = n (A' (1 - x) + A).
    equation.u[i + 1] -= coefficient;
    equation.v[i + 1] += coefficient * (1 - integer(i)) * n;
  }
  return equation;
}

inline bool is_symmetric(const polynomial& terms) {
  return std::equal(terms.begin(), terms.end(), terms.rbegin(), [&](const term& a, const term& b) {
    return a.exponent + b.exponent == terms.back().exponent && a.coefficient == b.coefficient;
  });
}

/// The coefficients of base^n, which add up to `total`. `base` must have a constant term.
template <class = on_demand>
weight_table power_coefficients(const polynomial& base, std::int64_t n, const integer& total,
                                const work_meter& meter) {
  struct tap {
    std::size_t back;
    integer factor; // v[back] - u[back] * (k - back), for the current k
    integer slope;
  };
  assert(base.front().exponent == 0);
  const power_equation equation = equation_for_power(base, n);
  std::vector<tap> taps;
  std::size_t spare = 1;
  for (std::size_t i = 1; i < equation.u.size(); ++i) {
    if (equation.u[i] == 0 && equation.v[i] == 0) continue;
    taps.push_back({i, equation.v[i], equation.u[i]});
    spare = (std::max)(spare, limb_count(equation.u[i]));
  }
  const std::size_t degree = base.back().exponent * static_cast<std::size_t>(n);
  const std::size_t computed = is_symmetric(base) ? degree / 2 : degree;
  const cost row_work = cost(taps.size() + 2) * (limb_count(total) * spare + 8);
  meter.foresee(row_work * computed);

  weight_table result(limb_count(total), computed + 1);
  std::vector<std::uint32_t> lengths(computed + 1);
  assign(result[0], limbs_of(power(base[0].coefficient, static_cast<std::uint64_t>(n))));
  lengths[0] = static_cast<std::uint32_t>(significant(result[0]).size());
  std::vector<limb> sum(result.width() + limb_count(base[0].coefficient * computed));
  integer divisor;
  for (std::size_t k = 1; k <= computed; ++k) {
    meter.spend(row_work);
    assign(sum, {});
    for (tap& item : taps) {
      if (item.back > k) break;
      add_product(sum, result[k - item.back].first(lengths[k - item.back]), item.factor);
      item.factor -= item.slope;
    }
    divisor += base[0].coefficient;
    if (significant(sum).empty()) continue;
    exact_divisor(divisor).divide(sum);
    assign(result[k], sum);
    lengths[k] = static_cast<std::uint32_t>(significant(result[k]).size());
  }
  if (computed != degree) result.mirror(degree + 1);
  return result;
}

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
