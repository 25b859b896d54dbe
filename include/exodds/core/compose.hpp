#pragma once

// Making distributions, from plain values and from one another.

#include <exodds/core/detail/common_denominator.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/distribution.hpp>

#include <concepts>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <map>
#include <utility>
#include <vector>

namespace exodds {

/// Outcomes in proportion to their weights, which may be fractions. Repeats add up.
template <outcome T>
distribution<T> weighted(const std::vector<std::pair<T, rational>>& weights, const budget& limits = {}) {
  const work_meter meter(limits, "weighted");
  detail::common_denominator scale;
  for (const auto& [value, weight] : weights) {
    if (weight.numerator() < 0)
      throw bad_input(detail::concat("the weight of ", value, " is ", weight, ", but cannot be negative"));
    meter.spend(4 * detail::cost(detail::limb_count(weight.denominator())) *
                detail::limb_count(scale.value()));
    scale.include(weight);
  }
  distribution_builder<T> results(meter);
  for (const auto& [value, weight] : weights) results.add(value, scale.whole(weight));
  return results.build();
}

template <outcome T, std::convertible_to<rational> Weight>
distribution<T> weighted(const std::map<T, Weight>& weights, const budget& limits = {}) {
  return weighted(std::vector<std::pair<T, rational>>(weights.begin(), weights.end()), limits);
}

/// Each of `values` equally often. Repeats add up.
template <outcome T>
distribution<T> uniform(const std::vector<T>& values, const budget& limits = {}) {
  distribution_builder<T> results(work_meter(limits, "uniform"));
  for (const T& value : values) results.add(value);
  return results.build();
}

template <outcome T>
distribution<T> uniform(std::initializer_list<T> values) {
  return uniform(std::vector<T>(values));
}

template <outcome T>
distribution<T> certain(T value) {
  std::vector<T> only;
  only.push_back(std::move(value));
  return distribution<T>(detail::equally_likely(std::move(only)));
}

/// True with probability `chance`.
EXODDS_LAZY distribution<bool> coin(const rational& chance);

/// Picks one of the distributions in proportion to its weight, then draws from it.
template <outcome T>
distribution<T> mixture(const std::vector<std::pair<distribution<T>, rational>>& parts,
                        const budget& limits = {}) {
  std::vector<std::pair<std::size_t, rational>> choices;
  choices.reserve(parts.size());
  for (const auto& part : parts) choices.emplace_back(choices.size(), part.second);
  const work_meter meter(limits, "mixture");
  return weighted(choices, meter).and_then([&](std::size_t i) { return parts[i].first; }, meter);
}

/// The same probabilities over the least total. It keeps the numbers short in a long calculation.
template <outcome T>
distribution<T> in_lowest_terms(const distribution<T>& values, const budget& limits = {}) {
  const work_meter meter(limits, "reducing a distribution");
  integer shared = values.total();
  for (std::size_t i = 0; i < values.size() && shared != 1; ++i) {
    meter.spend(detail::cost(detail::limb_count(values.total()) + 4) * (detail::limb_count(shared) + 4) * 2);
    shared = detail::common_divisor(values.weight_at(i).value(), shared);
  }
  if (shared == 1) return values;
  distribution_builder<T> results(meter);
  for (const auto& [value, weight] : values) results.add(value, detail::exact_quotient(weight, shared));
  return results.build();
}

namespace detail {

/// Calls `visit(x, y, weight of x, weight of y)`.
template <class A, class B, class Visit>
void for_each_pair(const distribution<A>& a, const distribution<B>& b, Visit visit) {
  std::vector<weight_view> factors;
  factors.reserve(b.size());
  for (std::size_t j = 0; j < b.size(); ++j) factors.push_back(b.weight_at(j));
  for (std::size_t i = 0; i < a.size(); ++i) {
    const weight_view weight = a.weight_at(i);
    const A& left = a.outcomes()[i];
    for (std::size_t j = 0; j < b.size(); ++j) visit(left, b.outcomes()[j], weight, factors[j]);
  }
}

} // namespace detail

/// The distribution of `function(a, b)` for independent `a` and `b`.
template <outcome A, outcome B, evaluator<A, B> Function>
auto combine(const distribution<A>& a, const distribution<B>& b, Function function,
             const budget& limits = {}) {
  using result = detail::result_of<Function, A, B>;
  const work_meter meter(limits, "combining two distributions");
  meter.foresee(
      detail::cost(a.size()) * b.size() *
      (detail::lookup_work<result> + detail::limb_count(a.total()) * detail::limb_count(b.total()) / 2));
  distribution_builder<result> results(meter);
  detail::for_each_pair(a, b,
                        [&](const A& x, const B& y, const weight_view& weight, const weight_view& factor) {
                          results.add(std::invoke(function, x, y), weight, factor);
                        });
  return results.build();
}

/// Independent `a` and `b` as a pair.
template <outcome A, outcome B>
distribution<std::pair<A, B>> product(const distribution<A>& a, const distribution<B>& b,
                                      const budget& limits = {}) {
  return combine(
      a, b, [](const A& x, const B& y) { return std::pair<A, B>(x, y); }, limits);
}

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/core/compose.ipp>
#endif
