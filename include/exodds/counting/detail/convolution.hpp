#pragma once

// Arithmetic between two independent distributions, pair by pair.

#include <exodds/core/compose.hpp>
#include <exodds/counting/detail/polynomial.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

namespace exodds::detail {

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
  const work_meter meter(limits, "the sum");
  const integer total = a.total() * b.total();
  const cost row_work = cost(b.size()) * (limb_count(a.total()) * limb_count(b.total()) + 2);
  meter.store(rows, limb_count(total) * sizeof(limb) + sizeof(T));
  meter.foresee(row_work * a.size());
  std::vector<std::pair<std::size_t, weight_view>> terms;
  for (std::size_t j = 0; j < b.size(); ++j)
    terms.emplace_back(distance(b.lowest(), b.outcomes()[j]) / stride, b.weight_at(j));
  weight_table sums(limb_count(total), static_cast<std::size_t>(rows.value()));
  for (std::size_t i = 0; i < a.size(); ++i) {
    meter.spend(row_work);
    const auto offset = static_cast<std::size_t>(distance(a.lowest(), a.outcomes()[i]) / stride);
    const weight_view weight = a.weight_at(i);
    for (const auto& [exponent, other] : terms)
      add_product(sums[offset + exponent], limbs_of(weight), limbs_of(other));
  }
  return from_coefficients(std::move(sums), total, static_cast<T>(a.lowest() + b.lowest()), stride);
}

} // namespace exodds::detail
