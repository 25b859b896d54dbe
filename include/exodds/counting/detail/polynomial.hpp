#pragma once

// A die of whole numbers is a polynomial, with faces for exponents and weights for coefficients. Adding dice
// multiplies their polynomials.

#include <exodds/core/distribution.hpp>

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace exodds::detail {

struct term {
  std::size_t exponent;
  integer coefficient;
};

/// The non-zero terms, in ascending order.
using polynomial = std::vector<term>;

inline polynomial nonzero_terms(const std::vector<integer>& coefficients) {
  polynomial terms;
  for (std::size_t i = 0; i < coefficients.size(); ++i)
    if (coefficients[i] != 0) terms.push_back({i, coefficients[i]});
  return terms;
}

/// terms * (1 - x). A run of equal weights shrinks to its two ends, so a fair die of any size has two terms.
inline polynomial differences(const polynomial& terms) {
  polynomial result;
  for (const term& item : terms) {
    if (result.empty() || result.back().exponent != item.exponent)
      result.push_back(item);
    else if ((result.back().coefficient += item.coefficient) == 0)
      result.pop_back();
    result.push_back({item.exponent + 1, -item.coefficient});
  }
  return result;
}

template <std::integral T>
std::uint64_t distance(T low, T high) {
  return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

/// The largest step that lands on every outcome; 0 when there is only one.
template <std::integral T>
std::uint64_t stride_of(const distribution<T>& values) {
  std::uint64_t stride = 0;
  for (const T value : values.outcomes()) stride = std::gcd(stride, distance(values.lowest(), value));
  return stride;
}

/// The polynomial of a die, in steps of `stride` from its lowest face, with the weights in lowest terms.
template <std::integral T>
polynomial polynomial_of(const distribution<T>& values, std::uint64_t stride) {
  polynomial terms;
  integer shared;
  for (const auto& [value, weight] : values) {
    terms.push_back({static_cast<std::size_t>(distance(values.lowest(), value) / stride), weight});
    if (shared != 1) shared = common_divisor(shared, weight);
  }
  for (term& item : terms) item.coefficient = exact_quotient(std::move(item.coefficient), shared);
  return terms;
}

inline integer sum_of_coefficients(const polynomial& terms) {
  integer total;
  for (const term& item : terms) total += item.coefficient;
  return total;
}

/// The distribution with `weights` at lowest, lowest + stride, and so on. They must all fit in T.
template <std::integral T>
distribution<T> from_coefficients(weight_table weights, const integer& total, T lowest,
                                  std::uint64_t stride) {
  std::vector<T> outcomes(weights.size());
  for (std::size_t i = 0; i < outcomes.size(); ++i)
    outcomes[i] = static_cast<T>(static_cast<std::uint64_t>(lowest) + i * stride);
  return distribution<T>({std::move(outcomes), std::move(weights), total});
}

/// Q = P^n obeys U Q' = V Q, which gives each coefficient of Q from the few before it (J. C. P. Miller).
struct power_equation {
  std::vector<integer> u;
  std::vector<integer> v; ///< Shifted up by one, so that u[i] and v[i] meet the same coefficient.
};

inline power_equation equation_for_power(const polynomial& base, std::int64_t n) {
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
inline weight_table power_coefficients(const polynomial& base, std::int64_t n, const integer& total,
                                       meter& usage) {
  struct tap {
    std::size_t back;
    integer factor; // v[back] - u[back] * (k - back), for the coefficient k in hand
    integer slope;
  };
  const power_equation equation = equation_for_power(base, n);
  std::vector<tap> taps;
  std::size_t spare = 1;
  for (std::size_t i = 1; i < equation.u.size(); ++i) {
    if (equation.u[i] == 0 && equation.v[i] == 0) continue;
    taps.push_back({i, equation.v[i], equation.u[i]});
    spare = (std::max)(spare, width_of(equation.u[i]));
  }
  const std::size_t degree = base.back().exponent * static_cast<std::size_t>(n);
  const std::size_t computed = is_symmetric(base) ? degree / 2 : degree;
  const cost row_work = cost(taps.size() + 2) * (width_of(total) * spare + 8);
  usage.foresee(row_work * computed);

  weight_table result(width_of(total), degree + 1);
  std::vector<std::uint32_t> lengths(computed + 1);
  assign(result[0], words_of(power(base[0].coefficient, static_cast<std::uint64_t>(n))));
  lengths[0] = static_cast<std::uint32_t>(significant(result[0]).size());
  std::vector<word> sum(result.width() + width_of(base[0].coefficient * computed));
  integer divisor;
  for (std::size_t k = 1; k <= computed; ++k) {
    usage.spend(row_work);
    assign(sum, {});
    for (tap& item : taps) {
      if (item.back > k) break;
      add_product(sum, result[k - item.back].first(lengths[k - item.back]), item.factor);
      item.factor -= item.slope;
    }
    exact_divisor(divisor += base[0].coefficient).divide(sum);
    assign(result[k], sum);
    lengths[k] = static_cast<std::uint32_t>(significant(result[k]).size());
  }
  for (std::size_t k = computed + 1; k <= degree; ++k) assign(result[k], result[degree - k]);
  return result;
}

} // namespace exodds::detail
