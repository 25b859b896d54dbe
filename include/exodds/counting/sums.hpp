#pragma once

// Arithmetic between independent distributions. A result that would overflow its type is refused.

#include <exodds/core/compose.hpp>
#include <exodds/counting/detail/polynomial.hpp>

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

namespace detail {

template <class A, class B>
using sum_type = std::conditional_t<
    std::same_as<A, rational> || std::same_as<B, rational>, rational,
    std::conditional_t<std::integral<A> && std::integral<B>, decltype(A{} + B{}), integer>>;

/// Sums, differences and products are extreme at the corners, so checking those checks every pair.
template <class Result, class A, class B, class Operation>
void require_fit(const distribution<A>& a, const distribution<B>& b, Operation operation) {
  if constexpr (std::integral<Result>)
    for (const A x : {a.lowest(), a.highest()})
      for (const B y : {b.lowest(), b.highest()}) narrow<Result>(operation(integer(x), integer(y)));
}

template <class A, class B, class Operation>
distribution<sum_type<A, B>> pairwise(const distribution<A>& a, const distribution<B>& b, Operation operation,
                                      const budget& limits = {}) {
  using result = sum_type<A, B>;
  require_fit<result>(a, b, operation);
  const auto apply = [&](const A& x, const B& y) -> result {
    return operation(static_cast<result>(x), static_cast<result>(y));
  };
  return combine(a, b, apply, limits);
}

/// a + b in a table with a row for every step from the lowest sum to the highest.
template <class T>
distribution<T> dense_sum(const distribution<T>& a, const distribution<T>& b, std::uint64_t stride, cost rows,
                          const budget& limits) {
  meter usage(limits, "the sum");
  const integer total = a.total() * b.total();
  const cost row_work = cost(b.size()) * (a.rows().width() * b.rows().width() + 2);
  usage.store(rows, width_of(total) * sizeof(word) + sizeof(T));
  usage.foresee(row_work * a.size());
  std::vector<std::pair<std::size_t, const_words>> terms;
  for (std::size_t j = 0; j < b.size(); ++j)
    terms.emplace_back(distance(b.lowest(), b.outcomes()[j]) / stride, significant(b.rows()[j]));
  weight_table sums(width_of(total), static_cast<std::size_t>(rows.value()));
  for (std::size_t i = 0; i < a.size(); ++i) {
    usage.spend(row_work);
    const auto offset = static_cast<std::size_t>(distance(a.lowest(), a.outcomes()[i]) / stride);
    const const_words weight = significant(a.rows()[i]);
    for (const auto& [exponent, other] : terms) add_product(sums[offset + exponent], weight, other);
  }
  return from_coefficients(std::move(sums), total, static_cast<T>(a.lowest() + b.lowest()), stride);
}

/// The ways to pick `count` of `kinds` with repeats, or the ceiling of `cost`.
inline cost count_multisets(std::uint64_t kinds, std::uint64_t count) {
  const std::uint64_t few = (std::min)(kinds - 1, count);
  const std::uint64_t many = (std::max)(kinds - 1, count);
  cost ways = 1;
  for (std::uint64_t i = 1; i <= few; ++i) ways = ways * (cost(many) + i) / i;
  return ways;
}

} // namespace detail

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
  if constexpr (!std::same_as<T, result>) {
    return sum(roll.transform([](T value) { return result{value}; }), rolls, limits);
  } else {
    if (rolls <= 1) return rolls == 0 ? certain(T{0}) : roll;
    detail::meter usage(limits, "the sum");
    if constexpr (std::integral<T>) {
      narrow<T>(integer(roll.highest()) * rolls);
      const T lowest = narrow<T>(integer(roll.lowest()) * rolls);
      if (roll.size() == 1) return certain(lowest);
      const std::uint64_t stride = detail::stride_of(roll);
      const detail::cost rows =
          detail::cost(detail::distance(roll.lowest(), roll.highest()) / stride) * rolls + 1;
      // Faces far apart would leave a dense table almost empty.
      if (rows.value() / 4 <=
          detail::count_multisets(roll.size(), static_cast<std::uint64_t>(rolls)).value()) {
        usage.store(rows, sizeof(T));
        const detail::polynomial base = detail::polynomial_of(roll, stride);
        const integer each = detail::sum_of_coefficients(base);
        usage.store(rows, detail::width_of_power(each, rolls) * sizeof(detail::word) + sizeof(T));
        const integer total = detail::power(each, static_cast<std::uint64_t>(rolls));
        return detail::from_coefficients(detail::power_coefficients(base, rolls, total, usage), total, lowest,
                                         stride);
      }
    }
    usage.store(detail::cost(roll.size() - 1) * rolls + 1,
                detail::width_of_power(roll.total(), rolls) * sizeof(detail::word));
    const distribution<T> half = sum(roll, rolls / 2, limits);
    const distribution<T> even = sum(half, half, limits);
    return rolls % 2 == 0 ? even : sum(even, roll, limits);
  }
}

/// The total of a random number of rolls.
template <summable T, std::integral Count>
distribution<detail::sum_type<T, T>> sum_of_random_count(const distribution<T>& roll,
                                                         const distribution<Count>& count,
                                                         const budget& limits = {}) {
  return count.and_then([&](Count rolls) { return sum(roll, rolls, limits); }, limits);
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
