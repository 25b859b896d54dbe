#pragma once

#include <exodds/core/detail/moments.hpp>
#include <exodds/core/distribution.hpp>
#include <exodds/core/proven.hpp>

#include <concepts>
#include <cstddef>
#include <vector>

namespace exodds {

/// An outcome with an exact numeric value.
template <class T>
concept exact_number = outcome<T> && std::convertible_to<const T&, rational>;

template <exact_number T>
rational mean(const distribution<T>& values) {
  return detail::raw_moments<1>(values)[1];
}

template <exact_number T>
rational variance(const distribution<T>& values) {
  const auto moments = detail::raw_moments<2>(values);
  return moments[2] - moments[1] * moments[1];
}

/// A square root is seldom a fraction, so it is given by close bounds. It prints rounded.
template <exact_number T>
proven standard_deviation(const distribution<T>& values) {
  return square_root(proven(variance(values)));
}

/// Skewness itself holds a square root, so only its square is a fraction.
template <exact_number T>
rational skewness_squared(const distribution<T>& values) {
  const auto moments = detail::raw_moments<3>(values);
  const rational spread = detail::nonzero_variance(moments[1], moments[2]);
  const rational third = moments[3] - moments[1] * (3 * moments[2] - 2 * moments[1] * moments[1]);
  return third * third / (spread * spread * spread);
}

template <exact_number T>
rational kurtosis(const distribution<T>& values) {
  const auto moments = detail::raw_moments<4>(values);
  const rational spread = detail::nonzero_variance(moments[1], moments[2]);
  return (moments[4] -
          moments[1] * (4 * moments[3] - moments[1] * (6 * moments[2] - 3 * moments[1] * moments[1]))) /
         (spread * spread);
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

/// The most likely outcomes, ascending.
template <outcome T>
std::vector<T> modes(const distribution<T>& values) {
  std::vector<T> likeliest;
  integer most;
  for (const auto& [value, weight] : values) {
    if (weight < most) continue;
    if (weight > most) likeliest.clear();
    likeliest.push_back(value);
    most = weight;
  }
  return likeliest;
}

/// The lowest of those.
template <outcome T>
T mode(const distribution<T>& values) {
  return modes(values).front();
}

} // namespace exodds
