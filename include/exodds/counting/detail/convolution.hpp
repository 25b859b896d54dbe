#pragma once

// Arithmetic between two independent distributions.

#include <exodds/core/compose.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/placed_weights.hpp>
#include <exodds/counting/detail/polynomial.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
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

/// `combine` for whole numbers and a function that only rises or only falls with its first argument, so that
/// the range of its results is known. A narrow range needs no hashing or sorting.
template <std::integral Result, class A, class B, class Function>
distribution<Result> combine_in_range(const distribution<A>& a, const distribution<B>& b, Function function,
                                      const budget& limits) {
  Result low = function(a.lowest(), b.lowest()), high = low;
  for (const B y : b.outcomes()) {
    for (const A x : {a.lowest(), a.highest()}) {
      low = (std::min)(low, function(x, y));
      high = (std::max)(high, function(x, y));
    }
  }
  const integer total = a.total() * b.total();
  const cost rows = cost(distance(low, high)) + 1;
  constexpr std::uint64_t most_bytes = 16U << 20U;
  if (rows.value() / 2 / a.size() > b.size() ||
      (rows * bytes_in(total)).value() > (std::min)(most_bytes, limits.bytes / 2) ||
      rows.value() > limits.outcomes)
    return combine(a, b, function, limits);
  const work_meter meter(limits, "combining two distributions");
  const cost row_work = cost(b.size()) * (limb_count(a.total()) * limb_count(b.total()) + 5);
  meter.foresee(row_work * a.size());
  weight_table weights(limb_count(total), static_cast<std::size_t>(rows.value()));
  const B first = b.lowest();
  for_each_pair(a, b, [&](A x, B y, const weight_view& weight, const weight_view& factor) {
    if (y == first) meter.spend(row_work);
    add_product(weights[static_cast<std::size_t>(distance(low, function(x, y)))], limbs_of(weight),
                limbs_of(factor));
  });
  return from_coefficients(std::move(weights), total, low, 1);
}

template <class A, class B, class Operation>
distribution<sum_type<A, B>> pairwise(const distribution<A>& a, const distribution<B>& b, Operation operation,
                                      const budget& limits = {}) {
  using result = sum_type<A, B>;
  require_fit<result>(a, b, operation);
  const auto apply = [&](const A& x, const B& y) -> result {
    return operation(static_cast<result>(x), static_cast<result>(y));
  };
  if constexpr (std::integral<result> && std::same_as<Operation, std::multiplies<>>)
    return combine_in_range<result>(a, b, apply, limits);
  else
    return combine(a, b, apply, limits);
}

/// Each weight by its steps from the lowest outcome, or if `is_negated` from the highest.
template <std::integral T>
placed_weights placed(const distribution<T>& values, std::uint64_t stride, bool is_negated) {
  placed_weights all{{}, limb_count(values.total())};
  all.terms.reserve(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    const T value = values.outcomes()[i];
    const std::uint64_t steps =
        is_negated ? distance(value, values.highest()) : distance(values.lowest(), value);
    all.terms.push_back({static_cast<std::size_t>(steps / stride), values.weight_at(i)});
  }
  return all;
}

EXODDS_LAZY weight_table dense_product(const placed_weights& longer, const placed_weights& shorter,
                                       std::size_t rows, const integer& total, const work_meter& meter);

/// a + b or a - b. Whole numbers that lie close together get a table with a row for every step.
template <class A, class B, class Operation>
distribution<sum_type<A, B>> add_or_subtract(const distribution<A>& a, const distribution<B>& b,
                                             Operation operation, const budget& limits) {
  using result = sum_type<A, B>;
  if constexpr (std::integral<result>) {
    constexpr bool subtracts = std::same_as<Operation, std::minus<>>;
    const std::uint64_t stride = (std::max)(std::gcd(stride_of(a), stride_of(b)), std::uint64_t{1});
    const cost rows =
        cost(distance(a.lowest(), a.highest()) / stride) + distance(b.lowest(), b.highest()) / stride + 1;
    if (rows.value() / a.size() <= b.size()) {
      require_fit<result>(a, b, operation);
      const work_meter meter(limits, "the sum");
      const integer total = a.total() * b.total();
      meter.store(rows, bytes_in(total) + sizeof(result));
      placed_weights first = placed(a, stride, false), second = placed(b, stride, subtracts);
      if (first.width < second.width) std::swap(first, second);
      const result lowest = operation(static_cast<result>(a.lowest()),
                                      static_cast<result>(subtracts ? b.highest() : b.lowest()));
      return from_coefficients(
          dense_product(first, second, static_cast<std::size_t>(rows.value()), total, meter), total, lowest,
          stride);
    }
  }
  return pairwise(a, b, operation, limits);
}

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/convolution.ipp>
#endif
