#pragma once

// Distributions of pairs, tuples and arrays, part by part.

#include <exodds/core/statistics.hpp>

#include <array>
#include <cstddef>
#include <functional>
#include <tuple>
#include <utility>

namespace exodds {

/// A `std::pair`, `std::tuple` or `std::array` that a distribution can hold.
template <class T>
concept joint_outcome = outcome<T> && detail::tuple_like<T>;

/// The distribution of one part, counted from 0.
template <std::size_t Part, joint_outcome T>
distribution<std::tuple_element_t<Part, T>> marginal(const distribution<T>& values,
                                                     const budget& limits = {}) {
  return values.transform([](const T& value) { return std::get<Part>(value); }, limits);
}

/// A tuple of the distributions of all the parts.
template <joint_outcome T>
auto marginals(const distribution<T>& values, const budget& limits = {}) {
  const work_meter meter(limits, "the marginals");
  const auto each = [&]<std::size_t... Part>(std::index_sequence<Part...>) {
    return std::make_tuple(marginal<Part>(values, meter)...);
  };
  return each(std::make_index_sequence<std::tuple_size_v<T>>{});
}

/// Of two numbers that each outcome has.
template <outcome T, evaluator<T> First, evaluator<T> Second>
requires exact_number<detail::result_of<First, T>> && exact_number<detail::result_of<Second, T>> rational
covariance(const distribution<T>& values, First first, Second second, const budget& limits = {}) {
  const work_meter meter(limits, "the covariance");
  const auto both = [&](const T& value) {
    return rational(std::invoke(first, value)) * rational(std::invoke(second, value));
  };
  return mean(values.transform(both, meter)) -
         mean(values.transform(first, meter)) * mean(values.transform(second, meter));
}

/// Of the two parts of a pair.
template <joint_outcome T>
requires(std::tuple_size_v<T> == 2) rational
    covariance(const distribution<T>& values, const budget& limits = {}) {
  return covariance(
      values, [](const T& value) { return std::get<0>(value); },
      [](const T& value) { return std::get<1>(value); }, limits);
}

} // namespace exodds
