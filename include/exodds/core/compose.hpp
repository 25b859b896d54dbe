#pragma once

// Making distributions, from plain values and from one another.

#include <exodds/core/distribution.hpp>

#include <functional>
#include <initializer_list>
#include <utility>
#include <vector>

namespace exodds {

/// Outcomes in proportion to their weights, which may be fractions. Repeats add up.
template <outcome T>
distribution<T> weighted(const std::vector<std::pair<T, rational>>& weights, const budget& limits = {}) {
  integer scale = 1;
  for (const auto& [value, weight] : weights) {
    if (weight.numerator() < 0)
      throw bad_input(detail::concat("the weight of ", value, " is ", weight, ", but cannot be negative"));
    scale = detail::common_multiple(scale, weight.denominator());
  }
  const auto whole = [&](const rational& weight) {
    return weight.numerator() * detail::exact_quotient(scale, weight.denominator());
  };
  integer total;
  for (const auto& item : weights) total += whole(item.second);
  const detail::meter usage(limits, "weighted");
  detail::tally<T> results(total, usage);
  for (const auto& [value, weight] : weights) detail::add(results[value], detail::words_of(whole(weight)));
  return distribution<T>(results.sorted());
}

/// Each of `values` equally often. Repeats add up.
template <outcome T>
distribution<T> uniform(const std::vector<T>& values, const budget& limits = {}) {
  const detail::meter usage(limits, "uniform");
  detail::tally<T> results(values.size(), usage);
  const detail::word one = 1;
  for (const T& value : values) detail::add(results[value], {&one, 1});
  return distribution<T>(results.sorted());
}

template <outcome T>
distribution<T> uniform(std::initializer_list<T> values) {
  return uniform(std::vector<T>(values));
}

template <outcome T>
distribution<T> certain(T value) {
  detail::sorted_weights<T> parts{{}, detail::weight_table(1, 1), 1};
  parts.outcomes.push_back(std::move(value));
  parts.weights[0][0] = 1;
  return distribution<T>(std::move(parts));
}

/// True with probability `chance`.
template <std::same_as<bool> T = bool>
distribution<T> coin(const rational& chance) {
  detail::require_probability("the chance", chance);
  return weighted<T>({{false, 1 - chance}, {true, chance}});
}

/// Picks one of the distributions in proportion to its weight, then draws from it.
template <outcome T>
distribution<T> mixture(const std::vector<std::pair<distribution<T>, rational>>& parts,
                        const budget& limits = {}) {
  std::vector<std::pair<std::size_t, rational>> choices;
  choices.reserve(parts.size());
  for (const auto& part : parts) choices.emplace_back(choices.size(), part.second);
  return weighted(choices).and_then([&](std::size_t i) { return parts[i].first; }, limits);
}

/// The distribution of `function(a, b)` for independent `a` and `b`.
template <outcome A, outcome B, evaluator<A, B> Function>
auto combine(const distribution<A>& a, const distribution<B>& b, Function function,
             const budget& limits = {}) {
  using result = detail::result_of<Function, A, B>;
  detail::meter usage(limits, "combining two distributions");
  const detail::cost row_work =
      detail::cost(b.size()) * (detail::lookup_work<result> + a.rows().width() * b.rows().width());
  usage.foresee(row_work * a.size());
  detail::tally<result> results(a.total() * b.total(), usage);
  for (std::size_t i = 0; i < a.size(); ++i) {
    usage.spend(row_work);
    const detail::const_words weight = detail::significant(a.rows()[i]);
    for (std::size_t j = 0; j < b.size(); ++j)
      detail::add_product(results[std::invoke(function, a.outcomes()[i], b.outcomes()[j])], weight,
                          b.rows()[j]);
  }
  return distribution<result>(results.sorted());
}

/// Independent `a` and `b` as a pair.
template <outcome A, outcome B>
distribution<std::pair<A, B>> product(const distribution<A>& a, const distribution<B>& b,
                                      const budget& limits = {}) {
  return combine(
      a, b, [](const A& x, const B& y) { return std::pair<A, B>(x, y); }, limits);
}

} // namespace exodds
