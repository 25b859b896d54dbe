#pragma once

#include <exodds/core/distribution.hpp>

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace exodds::detail {

/// Refuses a series too large for the budget, before any of its big numbers is computed.
inline void foresee_series(cost count, cost width, const meter& usage) {
  usage.store(count, width * sizeof(word) + sizeof(std::int64_t));
  usage.foresee(count * width * 4);
}

/// Whole weights for the outcomes `low` to `high`, where `ratio(k)` gives weight(k + 1) / weight(k) as a
/// pair of positive integers.
template <class Ratio>
distribution<std::int64_t> ratio_series(std::int64_t low, std::int64_t high, const integer& first_weight,
                                        const integer& total, Ratio ratio, meter& usage) {
  const auto count = static_cast<std::size_t>(high - low) + 1;
  sorted_weights<std::int64_t> parts{std::vector<std::int64_t>(count, low),
                                     weight_table(width_of(total), count), total};
  assign(parts.weights[0], words_of(first_weight));
  std::vector<word> next;
  for (std::size_t i = 1; i < count; ++i) {
    const std::pair<integer, integer> step = ratio(parts.outcomes[i - 1]);
    const const_words previous = significant(parts.weights[i - 1]);
    next.assign(previous.size() + width_of(step.first), 0);
    add_product(next, previous, step.first);
    exact_divisor(step.second).divide(next);
    assign(parts.weights[i], next);
    parts.outcomes[i] = parts.outcomes[i - 1] + 1;
    usage.spend(next.size() * (2 + width_of(step.first) + width_of(step.second)));
  }
  return distribution<std::int64_t>(std::move(parts));
}

} // namespace exodds::detail
