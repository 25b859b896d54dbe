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
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace exodds {

namespace detail {

template <class T>
distribution<T> from_fractions(std::span<const std::pair<T, rational>> weights, const budget& limits) {
  common_denominator scale;
  std::optional<work_meter> meter;
  std::size_t width = 1;
  for (const auto& [value, weight] : weights) {
    if (weight.numerator().backend().sign())
      throw bad_input(concat("the weight of ", value, " is ", weight, ", but cannot be negative"));
    width = (std::max)(width, limb_count(weight.numerator()));
    if (weight.denominator().compare(scale.value()) == 0) continue;
    if (limb_count(scale.value()) > 1) {
      if (!meter) meter.emplace(limits, "weighted");
      meter->spend(4 * cost(limb_count(weight.denominator()) + 1) * limb_count(scale.value()));
    }
    scale.include(weight);
  }
  if (scale.value() != 1) width += limb_count(scale.value());
  if (weights.size() > few_values)
    charge_once(limits, "weighted", 0, 1, cost(weights.size()) * width * sizeof(limb));
  std::vector<T> values;
  values.reserve(weights.size());
  weight_table rows(width, weights.size());
  for (const auto& [value, weight] : weights) {
    if (weight.numerator().is_zero()) continue;
    if (weight.denominator().compare(scale.value()) == 0)
      add(rows[values.size()], limbs_of(weight.numerator()));
    else
      add(rows[values.size()], limbs_of(scale.whole(weight)));
    values.push_back(value);
  }
  return merged(std::move(values), rows, rows.sum(0, rows.size()),
                meter ? static_cast<const budget&>(*meter) : limits, "weighted");
}

template <class T>
distribution<T> each_once(std::vector<T> values, const budget& limits) {
  const std::size_t count = values.size();
  return merged(std::move(values), ones(count), count, limits, "uniform");
}

} // namespace detail

/// Outcomes in proportion to their weights, which may be fractions. Repeats add up.
template <outcome T>
distribution<T> weighted(const std::vector<std::pair<T, rational>>& weights, const budget& limits = {}) {
  return detail::from_fractions<T>(weights, limits);
}

template <outcome T>
distribution<T> weighted(std::initializer_list<std::pair<T, rational>> weights, const budget& limits = {}) {
  return detail::from_fractions<T>(weights, limits);
}

template <outcome T, std::convertible_to<rational> Weight>
distribution<T> weighted(const std::map<T, Weight>& weights, const budget& limits = {}) {
  return weighted(std::vector<std::pair<T, rational>>(weights.begin(), weights.end()), limits);
}

/// Each of `values` equally often. Repeats add up.
template <outcome T>
distribution<T> uniform(const std::vector<T>& values, const budget& limits = {}) {
  return detail::each_once(values, limits);
}

template <outcome T>
distribution<T> uniform(std::initializer_list<T> values, const budget& limits = {}) {
  return detail::each_once(std::vector<T>(values), limits);
}

template <outcome T>
distribution<T> certain(T value) {
  std::vector<T> only;
  only.push_back(std::move(value));
  return distribution<T>(detail::equally_likely(std::move(only)));
}

/// True with probability `chance`.
EXODDS_LAZY distribution<bool> coin(const rational& chance);

template <std::floating_point Inexact>
distribution<bool> coin(Inexact /*chance*/) {
  static_assert(!std::floating_point<Inexact>,
                "0.006 is not exact: write `coin({6, 1000})` or `coin(parse_rational(\"0.6%\"))`");
  return certain(false);
}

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

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/core/compose.ipp>
#endif
