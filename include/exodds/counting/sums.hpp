#pragma once

// Arithmetic between independent distributions. A result that would overflow its type is refused.

#include <exodds/core/compose.hpp>
#include <exodds/counting/detail/convolution.hpp>
#include <exodds/counting/detail/polynomial_power.hpp>
#include <exodds/counting/detail/random_count.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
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
  return detail::add_or_subtract(a, b, std::plus{}, limits);
}

/// `a - b` and `a * b`, likewise.
template <summable A, summable B>
distribution<detail::sum_type<A, B>> subtract(const distribution<A>& a, const distribution<B>& b,
                                              const budget& limits = {}) {
  return detail::add_or_subtract(a, b, std::minus{}, limits);
}
template <summable A, summable B>
distribution<detail::sum_type<A, B>> multiply(const distribution<A>& a, const distribution<B>& b,
                                              const budget& limits = {}) {
  return detail::pairwise(a, b, std::multiplies{}, limits);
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
    if constexpr (std::integral<T>)
      if (const auto dense = detail::dense_power(roll, rolls, meter)) return *dense;
    meter.store(detail::cost(roll.size() - 1) * rolls + 1, detail::bytes_in_power(roll.total(), rolls));
    distribution<T> total = sum(roll, rolls / 2, meter);
    // Where faces lie far apart, there are so many totals that doubling costs more than a die at a time.
    const bool doubles = total.size() / roll.size() <= static_cast<std::uint64_t>(rolls) * 4;
    if (doubles) total = sum(total, total, meter);
    for (std::int64_t done = rolls / 2 * (doubles ? 2 : 1); done < rolls; ++done)
      total = sum(total, roll, meter);
    return total;
  }
}

/// The total of a random number of rolls.
template <summable T, std::integral Count>
distribution<detail::sum_type<T, T>> sum_of_random_count(const distribution<T>& roll,
                                                         const distribution<Count>& count,
                                                         const budget& limits = {}) {
  const work_meter meter(limits, "the sum");
  if constexpr (std::signed_integral<T> && std::same_as<T, detail::sum_type<T, T>> &&
                !std::same_as<Count, bool>)
    if (const auto dense = detail::dense_random_count(roll, count, meter)) return *dense;
  return count.and_then([&](Count rolls) { return sum(roll, rolls, meter); }, meter);
}

template <summable A, summable B>
auto operator+(const distribution<A>& a, const distribution<B>& b) {
  return sum(a, b, detail::fixed_budget("write sum(a, b, limits) and raise the budget"));
}
template <summable A, summable B>
auto operator-(const distribution<A>& a, const distribution<B>& b) {
  return subtract(a, b, detail::fixed_budget("write subtract(a, b, limits) and raise the budget"));
}
template <summable A, summable B>
auto operator*(const distribution<A>& a, const distribution<B>& b) {
  return multiply(a, b, detail::fixed_budget("write multiply(a, b, limits) and raise the budget"));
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
