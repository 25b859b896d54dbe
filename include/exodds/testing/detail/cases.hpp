#pragma once

// What the audits share.

#include <exodds/core/distribution.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace exodds::testing::detail {

using namespace exodds::detail;

inline constexpr std::size_t counterexamples_kept = 5;

struct any_case {
  bool operator()(const auto&... /*parts*/) const { return true; }
};

template <class Cases, class Function>
auto over_cases(const Cases& cases, Function function, const budget& limits) {
  if constexpr (is_distribution<Cases>)
    return cases.transform(function, limits);
  else
    return cases.evaluate(function, limits);
}

template <class... Parts>
std::string show_case(const Parts&... parts) {
  return join(std::array{show(parts)...}, " | ");
}

/// A group of cases that both rankings treat alike.
template <class Ours, class Theirs>
struct rank_group {
  Ours reference;
  Theirs subject;
  integer weight;
};

/// The heaviest choice of groups that rises in both rankings, as a maximum-weight increasing subsequence.
/// Everything else must be ranked wrongly. The groups must be sorted.
template <class Group>
std::vector<bool> heaviest_agreement(const std::vector<Group>& groups, const work_meter& meter) {
  meter.spend(cost(groups.size()) * groups.size() * 4);
  std::vector<integer> best(groups.size());
  std::vector<std::size_t> previous(groups.size(), SIZE_MAX);
  for (std::size_t i = 0; i < groups.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (!(groups[j].reference < groups[i].reference && groups[j].subject < groups[i].subject) ||
          best[j] <= best[i])
        continue;
      best[i] = best[j];
      previous[i] = j;
    }
    best[i] += groups[i].weight;
  }
  std::vector<bool> agrees(groups.size());
  for (auto i = static_cast<std::size_t>(std::max_element(best.begin(), best.end()) - best.begin());
       i != SIZE_MAX; i = previous[i])
    agrees[i] = true;
  return agrees;
}

} // namespace exodds::testing::detail
