#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/polynomial_power.hpp>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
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

EXODDS_LAZY weight_table power_coefficients(const polynomial& base, std::int64_t n, const integer& total,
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

} // namespace exodds::detail
