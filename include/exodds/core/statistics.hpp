#pragma once

#include <exodds/core/distribution.hpp>

#include <array>
#include <concepts>
#include <cstddef>

namespace exodds {

/// An outcome with an exact numeric value.
template <class T>
concept exact_number = outcome<T> && std::convertible_to<const T&, rational>;

namespace detail {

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

} // namespace detail

template <exact_number T>
rational mean(const distribution<T>& values) {
  return detail::raw_moments<1>(values)[1];
}

template <exact_number T>
rational variance(const distribution<T>& values) {
  const auto m = detail::raw_moments<2>(values);
  return m[2] - m[1] * m[1];
}

/// Skewness itself holds a square root, so only its square is a fraction.
template <exact_number T>
rational skewness_squared(const distribution<T>& values) {
  const auto m = detail::raw_moments<3>(values);
  const rational spread = detail::nonzero_variance(m[1], m[2]);
  const rational third = m[3] - m[1] * (3 * m[2] - 2 * m[1] * m[1]);
  return third * third / (spread * spread * spread);
}

template <exact_number T>
rational kurtosis(const distribution<T>& values) {
  const auto m = detail::raw_moments<4>(values);
  const rational spread = detail::nonzero_variance(m[1], m[2]);
  return (m[4] - m[1] * (4 * m[3] - m[1] * (6 * m[2] - 3 * m[1] * m[1]))) / (spread * spread);
}

template <exact_number T>
rational excess_kurtosis(const distribution<T>& values) {
  return kurtosis(values) - 3;
}

/// The least outcome whose `at_most` reaches `level`.
template <outcome T>
T quantile(const distribution<T>& values, const rational& level) {
  detail::require_probability("the quantile level", level);
  const integer needed = (level.numerator() * values.total() + level.denominator() - 1) / level.denominator();
  integer reached;
  for (const auto& [value, weight] : values)
    if ((reached += weight) >= needed) return value;
  return values.highest();
}

template <outcome T>
T median(const distribution<T>& values) {
  return quantile(values, {1, 2});
}

} // namespace exodds
