#pragma once

// Arithmetic between two independent distributions.

#include <exodds/core/combine.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/pairs_in_range.hpp>
#include <exodds/counting/detail/placed_weights.hpp>
#include <exodds/counting/detail/polynomial.hpp>
#include <exodds/counting/detail/polynomial_power.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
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
      for (const B y : {b.lowest(), b.highest()}) {
        if constexpr (std::same_as<A, int> && std::same_as<B, int>)
          if (std::in_range<int>(operation(std::int64_t{x}, std::int64_t{y}))) continue;
        narrow<Result>(operation(integer(x), integer(y)));
      }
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
    all.terms.push_back(
        {static_cast<std::size_t>(stride == 1 ? steps : steps / stride), values.weight_at(i)});
  }
  return all;
}

/// `recipe` is that of the product, if it has one.
EXODDS_LAZY weight_table dense_product(const placed_weights& longer, const placed_weights& shorter,
                                       std::size_t rows, const integer& total, const dice_recipe* recipe,
                                       const work_meter& meter);

/// Each outcome plus or minus one number. They are known to fit.
template <class Result, class A, class B, class Operation>
distribution<Result> shifted(const distribution<A>& values, B by, Operation operation, const budget& limits) {
  const sorted_weights<A>& parts = parts_of(values);
  charge_once(limits, "the sum", cost(values.size()) * (4 * parts.weights.width() + 2) + 50, values.size(),
              parts.weights.row_bytes());
  std::vector<Result> outcomes(values.size());
  for (std::size_t i = 0; i < outcomes.size(); ++i)
    outcomes[i] = operation(static_cast<Result>(parts.outcomes[i]), static_cast<Result>(by));
  return distribution<Result>({std::move(outcomes), parts.weights, parts.total, parts.recipe});
}

/// a + b or a - b. Whole numbers that lie close together get a table with a row for every step.
template <class A, class B, class Operation>
distribution<sum_type<A, B>> add_or_subtract(const distribution<A>& a, const distribution<B>& b,
                                             Operation operation, const budget& limits) {
  using result = sum_type<A, B>;
  if constexpr (std::integral<result>) {
    constexpr bool subtracts = std::same_as<Operation, std::minus<>>;
    if (b.total() == 1 || (a.total() == 1 && !subtracts)) {
      require_fit<result>(a, b, operation);
      return b.total() == 1 ? shifted<result>(a, b.lowest(), operation, limits)
                            : shifted<result>(b, a.lowest(), operation, limits);
    }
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
      std::shared_ptr<const dice_recipe> recipe;
      if (parts_of(a).recipe || parts_of(b).recipe)
        if (const auto of_a = recipe_of(a), of_b = recipe_of(b); of_a && of_b)
          recipe = joined(*of_a, *of_b, subtracts, stride);
      return from_coefficients(
          dense_product(first, second, static_cast<std::size_t>(rows.value()), total, recipe.get(), meter),
          total, lowest, stride, recipe);
    }
  }
  return pairwise(a, b, operation, limits);
}

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/convolution.ipp>
#endif
