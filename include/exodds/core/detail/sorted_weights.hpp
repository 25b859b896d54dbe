#pragma once

#include <exodds/core/detail/weight_table.hpp>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

namespace exodds::detail {

struct dice_recipe;

template <class Iterator>
bool is_strictly_ascending(Iterator first, Iterator last) {
  return std::adjacent_find(first, last, [](const auto& a, const auto& b) { return !(a < b); }) == last;
}

/// What a distribution is made of: ascending outcomes, and weights that add up to `total`.
template <class T>
struct sorted_weights {
  std::vector<T> outcomes;
  weight_table weights;
  integer total;
  std::shared_ptr<const dice_recipe> recipe = nullptr; ///< For a long sum, the dice that were summed.

  void drop_impossible() {
    std::size_t kept = weights.first_zero();
    for (std::size_t i = kept; i < outcomes.size(); ++i) {
      if (significant(std::as_const(weights)[i]).empty()) continue;
      outcomes[kept++] = std::move(outcomes[i]);
    }
    if (kept == outcomes.size()) return;
    outcomes.erase(outcomes.begin() + static_cast<std::ptrdiff_t>(kept), outcomes.end());
    weights.drop_zeros(kept);
  }

  [[nodiscard]] bool is_valid() const {
    return outcomes.size() == weights.size() && weights.sum(0, weights.size()) == total &&
           is_strictly_ascending(outcomes.begin(), outcomes.end());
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

inline weight_table ones(std::size_t count) {
  weight_table rows(1, count);
  for (limb& row : rows.flat()) row = 1;
  return rows;
}

template <class T>
sorted_weights<T> equally_likely(std::vector<T> ascending) {
  const std::size_t size = ascending.size();
  return {std::move(ascending), ones(size), size};
}

} // namespace exodds::detail
