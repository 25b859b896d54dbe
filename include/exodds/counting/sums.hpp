#pragma once

// Arithmetic between independent distributions. A result that would overflow its type is refused.

#include <exodds/core/compose.hpp>
#include <exodds/counting/detail/convolution.hpp>
#include <exodds/counting/detail/polynomial_power.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <functional>
#include <numeric>
#include <type_traits>

namespace exodds {

/// An outcome that can be added, subtracted and multiplied exactly.
template <class T>
concept summable =
    (std::integral<T> && !std::same_as<T, bool>) || std::same_as<T, integer> || std::same_as<T, rational>;

/// `a + b` under a budget of the caller's choosing.
template <summable A, summable B>
distribution<detail::sum_type<A, B>> sum(const distribution<A>& a, const distribution<B>& b,
                                         const budget& limits = {}) {
  if constexpr (std::integral<A> && std::same_as<A, B> && std::same_as<A, detail::sum_type<A, B>>) {
    detail::require_fit<A>(a, b, std::plus{});
    const std::uint64_t stride =
        (std::max)(std::gcd(detail::stride_of(a), detail::stride_of(b)), std::uint64_t{1});
    const detail::cost rows = detail::cost(detail::distance(a.lowest(), a.highest()) / stride) +
                              detail::distance(b.lowest(), b.highest()) / stride + 1;
    if (rows.value() / a.size() <= b.size())
      return a.total() < b.total() ? detail::dense_sum(b, a, stride, rows, limits)
                                   : detail::dense_sum(a, b, stride, rows, limits);
  }
  return detail::pairwise(a, b, std::plus{}, limits);
}

/// The total of `count` independent rolls. The total of none is 0.
template <summable T, std::integral Count>
distribution<detail::sum_type<T, T>> sum(const distribution<T>& roll, Count count,
                                         const budget& limits = {}) {
  using result = detail::sum_type<T, T>;
  const auto rolls = narrow<std::int64_t>(count);
  detail::require_not_negative("the number of dice", rolls);
  const work_meter meter(limits, "the sum");
  if constexpr (!std::same_as<T, result>) {
    return sum(roll.transform([](T value) { return result{value}; }, meter), rolls, meter);
  } else {
    if (rolls <= 1) return rolls == 0 ? certain(T{0}) : roll;
    if constexpr (std::integral<T>) {
      narrow<T>(integer(roll.highest()) * rolls);
      const T lowest = narrow<T>(integer(roll.lowest()) * rolls);
      if (roll.size() == 1) return certain(lowest);
      if (const auto dense = detail::dense_power(roll, rolls, meter)) return *dense;
    }
    meter.store(detail::cost(roll.size() - 1) * rolls + 1, detail::bytes_in_power(roll.total(), rolls));
    const distribution<T> half = sum(roll, rolls / 2, meter);
    const distribution<T> even = sum(half, half, meter);
    return rolls % 2 == 0 ? even : sum(even, roll, meter);
  }
}

/// The total of a random number of rolls.
template <summable T, std::integral Count>
distribution<detail::sum_type<T, T>> sum_of_random_count(const distribution<T>& roll,
                                                         const distribution<Count>& count,
                                                         const budget& limits = {}) {
  const work_meter meter(limits, "the sum");
  return count.and_then([&](Count rolls) { return sum(roll, rolls, meter); }, meter);
}

template <summable A, summable B>
auto operator+(const distribution<A>& a, const distribution<B>& b) {
  return sum(a, b);
}
template <summable A, summable B>
auto operator-(const distribution<A>& a, const distribution<B>& b) {
  return detail::pairwise(a, b, std::minus{});
}
template <summable A, summable B>
auto operator*(const distribution<A>& a, const distribution<B>& b) {
  return detail::pairwise(a, b, std::multiplies{});
}
template <summable A>
auto operator-(const distribution<A>& a) {
  return certain(0) - a;
}

// With a plain number on either side. `2 * die(6)` doubles one roll; two rolls are `sum(die(6), 2)`.
template <summable A, summable B>
auto operator+(const distribution<A>& a, const B& b) {
  return a + certain(b);
}
template <summable A, summable B>
auto operator+(const A& a, const distribution<B>& b) {
  return certain(a) + b;
}
template <summable A, summable B>
auto operator-(const distribution<A>& a, const B& b) {
  return a - certain(b);
}
template <summable A, summable B>
auto operator-(const A& a, const distribution<B>& b) {
  return certain(a) - b;
}
template <summable A, summable B>
auto operator*(const distribution<A>& a, const B& b) {
  return a * certain(b);
}
template <summable A, summable B>
auto operator*(const A& a, const distribution<B>& b) {
  return certain(a) * b;
}

} // namespace exodds
