#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/odds.hpp>
#include <exodds/testing/detail/ranking_faults.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace exodds::testing::detail {

struct rank_group {
  std::int64_t expected, got;
  integer weight = 0;
  std::vector<ranked_cases*> rows = {};
};

/// Ascending.
inline std::vector<rank_group> rank_groups(std::vector<ranked_cases>& rows) {
  std::map<std::pair<std::int64_t, std::int64_t>, std::vector<ranked_cases*>> by_ranks;
  for (ranked_cases& row : rows) by_ranks[{row.expected, row.got}].push_back(&row);
  std::vector<rank_group> groups;
  for (const auto& [ranks, alike] : by_ranks) {
    groups.push_back({ranks.first, ranks.second, 0, alike});
    for (const ranked_cases* row : alike) groups.back().weight += row->weight;
  }
  return groups;
}

/// A case from each group that can stay, ascending.
inline std::vector<const ranked_cases*> mark_heaviest_agreement(const std::vector<rank_group>& groups,
                                                                const work_meter& meter) {
  meter.spend(cost(groups.size()) * groups.size() * 4);
  std::vector<integer> best(groups.size());
  std::vector<std::size_t> previous(groups.size(), SIZE_MAX);
  for (std::size_t i = 0; i < groups.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (groups[j].expected >= groups[i].expected || groups[j].got >= groups[i].got || best[j] <= best[i])
        continue;
      best[i] = best[j];
      previous[i] = j;
    }
    best[i] += groups[i].weight;
  }
  std::vector<const ranked_cases*> agreeing;
  for (auto i = static_cast<std::size_t>(std::max_element(best.begin(), best.end()) - best.begin());
       i != SIZE_MAX; i = previous[i]) {
    for (ranked_cases* row : groups[i].rows) row->agrees = true;
    agreeing.push_back(groups[i].rows.front());
  }
  std::reverse(agreeing.begin(), agreeing.end());
  return agreeing;
}

/// The case that shows best what is wrong: one that it should tie, else one that it does tie, else the
/// nearest.
inline const ranked_cases& rival_of(const ranked_cases& wrong,
                                    const std::vector<const ranked_cases*>& agreeing) {
  const auto remoteness = [&](const ranked_cases* right) {
    return std::tuple(higher_wins(wrong.got, right->got) == higher_wins(wrong.expected, right->expected),
                      right->expected != wrong.expected, right->got != wrong.got,
                      (std::max)(right->expected - wrong.expected, wrong.expected - right->expected));
  };
  return **std::min_element(
      agreeing.begin(), agreeing.end(),
      [&](const ranked_cases* a, const ranked_cases* b) { return remoteness(a) < remoteness(b); });
}

/// For each expected rank. Ranks are linked if their cases get one rank, or are neighbours with no right
/// case.
inline std::map<std::int64_t, std::size_t> kinds_of_ranks(const std::vector<ranked_cases>& rows) {
  std::map<std::int64_t, bool> is_ever_right;
  for (const ranked_cases& row : rows) is_ever_right[row.expected] |= row.agrees;
  confusions mixed_up;
  std::map<std::int64_t, std::size_t> kinds, first_to_get;
  bool follows_a_lost_rank = false;
  for (const auto& [expected, is_right] : is_ever_right) {
    const std::size_t number = kinds.size();
    kinds[expected] = number;
    if (std::exchange(follows_a_lost_rank, !is_right) && !is_right) mixed_up.link(number - 1, number);
  }
  for (const ranked_cases& row : rows)
    if (row.agrees || !row.varies)
      mixed_up.link(first_to_get.try_emplace(row.got, kinds[row.expected]).first->second,
                    kinds[row.expected]);
  for (auto& item : kinds) item.second = mixed_up.kind_of(item.second);
  return kinds;
}

EXODDS_INLINE std::vector<finding> ranking_faults(std::vector<ranked_cases>& rows, const work_meter& meter) {
  const std::vector<rank_group> groups = rank_groups(rows);
  const std::vector<const ranked_cases*> agreeing = mark_heaviest_agreement(groups, meter);
  const std::map<std::int64_t, std::size_t> kinds = kinds_of_ranks(rows);
  std::vector<finding> findings;
  for (const rank_group& group : groups) {
    if (group.rows.front()->agrees) continue;
    const ranked_cases& right = rival_of(*group.rows.front(), agreeing);
    for (const ranked_cases* row : group.rows) {
      findings.push_back(
          {row->varies ? finding::of_order : kinds.at(row->expected), row->name, row->weight, {}});
      for (const std::string& input : row->examples)
        findings.back().examples.push_back({concat(input, " against ", right.examples.front()),
                                            to_string(higher_wins(row->got, right.got)),
                                            to_string(higher_wins(row->expected, right.expected))});
    }
  }
  return findings;
}

EXODDS_INLINE audit_report ranking_report(const tallied_results& tallied, const rank_numbers& expected,
                                          const rank_numbers& got, const work_meter& meter) {
  const std::vector<std::uint32_t> expected_places = expected.places(), got_places = got.places();
  std::vector<ranked_cases> rows;
  for (const tallied_result& row : tallied.rows) {
    const auto number = static_cast<std::uint32_t>(row.result >> 32U);
    rows.push_back({expected_places[number], got_places[static_cast<std::uint32_t>(row.result)],
                    expected.shown(number), row.varies, row.weight, row.examples});
  }
  return report_of(ranking_faults(rows, meter), tallied.total, "where the reference gives");
}

} // namespace exodds::testing::detail
