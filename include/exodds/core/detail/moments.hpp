#pragma once

#include <exodds/core/distribution.hpp>

#include <array>
#include <cstddef>

namespace exodds::detail {

/// E[X^0] to E[X^Order]. Sums stay whole, over one denominator, and are reduced once at the end.
template <std::size_t Order, class T>
std::array<rational, Order + 1> raw_moments(const distribution<T>& values) {
  integer scale = 1;
  for (const T& value : values.outcomes()) scale = common_multiple(scale, rational(value).denominator());
  std::array<integer, Order + 1> sums;
  for (auto [outcome_value, term] : values) {
    const rational value = outcome_value;
    const integer whole = value.numerator() * exact_quotient(scale, value.denominator());
    for (std::size_t order = 1; order <= Order; ++order) sums[order] += term *= whole;
  }
  std::array<rational, Order + 1> moments{1};
  for (std::size_t order = 1; order <= Order; ++order)
    moments[order] = {sums[order], values.total() * power(scale, order)};
  return moments;
}

inline rational nonzero_variance(const rational& first, const rational& second) {
  rational result = second - first * first;
  if (result == 0) throw bad_input("a distribution with one outcome has no skewness or kurtosis");
  return result;
}

} // namespace exodds::detail
