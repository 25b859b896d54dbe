#pragma once

#include <exodds/core/detail/weight_table.hpp>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace exodds::detail {

/// What a distribution is made of: ascending outcomes, and weights that add up to `total`.
template <class T>
struct sorted_weights {
  std::vector<T> outcomes;
  weight_table weights;
  integer total;

  void drop_impossible() {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      if (significant(std::as_const(weights)[i]).empty()) continue;
      if (kept != i) outcomes[kept] = std::move(outcomes[i]);
      ++kept;
    }
    if (kept == outcomes.size()) return;
    outcomes.erase(outcomes.begin() + static_cast<std::ptrdiff_t>(kept), outcomes.end());
    weights.drop_zeros(kept);
  }

  [[nodiscard]] bool is_valid() const {
    const auto out_of_order = [](const T& a, const T& b) { return !(a < b); };
    return outcomes.size() == weights.size() && weights.sum(0, weights.size()) == total &&
           std::adjacent_find(outcomes.begin(), outcomes.end(), out_of_order) == outcomes.end();
  }

  /// The outcomes for which `test` holds, over their own total.
  template <class Test>
  [[nodiscard]] sorted_weights select(Test test) const {
    sorted_weights kept{{}, weight_table(weights.width()), 0};
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      if (!test(outcomes[i])) continue;
      kept.outcomes.push_back(outcomes[i]);
      assign(kept.weights.append(), weights[i]);
    }
    kept.total = kept.weights.sum(0, kept.outcomes.size());
    return kept;
  }
};

template <class T>
sorted_weights<T> equally_likely(std::vector<T> ascending) {
  const std::size_t size = ascending.size();
  weight_table ones(1, size);
  for (std::size_t i = 0; i < size; ++i) ones[i][0] = 1;
  return {std::move(ascending), std::move(ones), size};
}

/// Sorts values with their weights, and merges those that `<` calls equal.
template <class T>
sorted_weights<T> sort_and_merge(std::vector<T> values, const weight_table& weights) {
  std::vector<std::uint32_t> order(values.size());
  std::iota(order.begin(), order.end(), 0U);
  if (!std::is_sorted(values.begin(), values.end()))
    std::sort(order.begin(), order.end(),
              [&](std::uint32_t a, std::uint32_t b) { return values[a] < values[b]; });
  integer total = weights.sum(0, values.size());
  sorted_weights<T> sorted{{}, weight_table(limb_count(total), values.size()), std::move(total)};
  sorted.outcomes.reserve(values.size());
  std::size_t kept = 0;
  for (const std::uint32_t row : order) {
    if (significant(weights[row]).empty()) continue;
    if (kept == 0 || std::as_const(sorted.outcomes).back() < values[row]) {
      sorted.outcomes.push_back(std::move(values[row]));
      ++kept;
    }
    add(sorted.weights[kept - 1], weights[row]);
  }
  if (kept != values.size()) sorted.weights.drop_zeros(kept);
  return sorted;
}

} // namespace exodds::detail
