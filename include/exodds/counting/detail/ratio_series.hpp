#pragma once

// Distributions whose neighbouring weights have a ratio of small numbers: the binomial and the
// hypergeometric. Each weight is the one before, times a short number and divided exactly by another, so the
// cost is linear in the size of the table.

#include <exodds/core/distribution.hpp>

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace exodds::detail {

/// Refuses a series too large for the budget, before any of its big numbers is computed.
inline void foresee_series(cost count, cost width, const work_meter& meter) {
  meter.store(count, width * sizeof(limb) + sizeof(std::int64_t));
  meter.foresee(count * width * 4);
}

/// Whole weights for the outcomes `low` to `high`, where `ratio(k)` gives weight(k + 1) / weight(k) as a
/// pair of positive integers.
template <class Ratio>
distribution<std::int64_t> ratio_series(std::int64_t low, std::int64_t high, const integer& first_weight,
                                        const integer& total, Ratio ratio, const work_meter& meter) {
  const auto count = static_cast<std::size_t>(high - low) + 1;
  sorted_weights<std::int64_t> parts{std::vector<std::int64_t>(count, low),
                                     weight_table(limb_count(total), count), total};
  assign(parts.weights[0], limbs_of(first_weight));
  std::vector<limb> next;
  for (std::size_t i = 1; i < count; ++i) {
    const std::pair<integer, integer> step = ratio(parts.outcomes[i - 1]);
    const limb_view previous = significant(parts.weights[i - 1]);
    next.assign(previous.size() + limb_count(step.first), 0);
    add_product(next, previous, step.first);
    exact_divisor(step.second).divide(next);
    assign(parts.weights[i], next);
    parts.outcomes[i] = parts.outcomes[i - 1] + 1;
    meter.spend(next.size() * (2 + limb_count(step.first) + limb_count(step.second)));
  }
  return distribution<std::int64_t>(std::move(parts));
}

} // namespace exodds::detail
