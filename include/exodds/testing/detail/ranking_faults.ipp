#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/odds.hpp>
#include <exodds/testing/detail/ranking_faults.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

namespace exodds::testing::detail {

EXODDS_INLINE std::vector<std::uint32_t> rank_numbers::places() const {
  const auto is_lower = [&](std::uint32_t a, std::uint32_t b) { return ranks_->is_lower(a, b); };
  std::vector<std::uint32_t> ascending(ranks_->size()), found(ranks_->size());
  std::iota(ascending.begin(), ascending.end(), 0U);
  std::sort(ascending.begin(), ascending.end(), is_lower);
  for (std::size_t i = 1; i < ascending.size(); ++i)
    found[ascending[i]] = found[ascending[i - 1]] + (is_lower(ascending[i - 1], ascending[i]) ? 1 : 0);
  return found;
}

EXODDS_INLINE ranking_faults::ranking_faults() = default;
EXODDS_INLINE ranking_faults::~ranking_faults() = default;

EXODDS_INLINE bool ranking_faults::find(const distribution<std::int64_t>& joint,
                                        const rank_numbers& expected_ranks, const rank_numbers& got_ranks,
                                        const work_meter& meter) {
  const std::vector<std::uint32_t> expected = expected_ranks.places(), got = got_ranks.places();
  const auto places_of = [&](std::int64_t both) {
    return std::pair(expected[static_cast<std::size_t>(both >> 32U)], got[static_cast<std::uint32_t>(both)]);
  };
  const auto by_place = joint.transform(places_of, meter);
  for (const auto& [places, weight] : by_place) groups_.push_back({places.first, places.second, weight});
  total_ = by_place.total();
  for (const std::int64_t both : joint.outcomes()) {
    const auto& all = by_place.outcomes();
    group_of_[both] =
        static_cast<std::size_t>(std::lower_bound(all.begin(), all.end(), places_of(both)) - all.begin());
  }
  mark_heaviest_agreement(meter);
  return std::any_of(groups_.begin(), groups_.end(), [](const group& one) { return !one.agrees; });
}

EXODDS_INLINE std::string* ranking_faults::wanted_example(std::int64_t both) {
  const auto found = group_of_.find(both);
  if (found == group_of_.end() || groups_[found->second].example) return nullptr;
  return &groups_[found->second].example.emplace();
}

EXODDS_INLINE audit_report ranking_faults::report() const {
  audit_report report;
  for (const group& wrong : groups_) {
    if (wrong.agrees) continue;
    report.chance_wrong += {wrong.weight, total_};
    for (std::size_t i = 0; i < groups_.size() && report.counterexamples.size() < counterexamples_kept; ++i) {
      const group& right = groups_[i];
      const verdict got = higher_wins(wrong.got, right.got),
                    expected = higher_wins(wrong.expected, right.expected);
      if (!right.agrees || got == expected) continue;
      report.counterexamples.push_back(
          {concat(wrong.example, " against ", right.example), to_string(got), to_string(expected)});
      break;
    }
  }
  return report;
}

EXODDS_INLINE void ranking_faults::mark_heaviest_agreement(const work_meter& meter) {
  meter.spend(cost(groups_.size()) * groups_.size() * 4);
  std::vector<integer> best(groups_.size());
  std::vector<std::size_t> previous(groups_.size(), SIZE_MAX);
  for (std::size_t i = 0; i < groups_.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (groups_[j].expected >= groups_[i].expected || groups_[j].got >= groups_[i].got ||
          best[j] <= best[i])
        continue;
      best[i] = best[j];
      previous[i] = j;
    }
    best[i] += groups_[i].weight;
  }
  for (auto i = static_cast<std::size_t>(std::max_element(best.begin(), best.end()) - best.begin());
       i != SIZE_MAX; i = previous[i])
    groups_[i].agrees = true;
}

} // namespace exodds::testing::detail
