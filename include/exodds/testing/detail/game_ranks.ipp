#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/testing/detail/game_ranks.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace exodds::testing::detail {

EXODDS_INLINE std::vector<std::pair<hand_items, int>> orders_to_try(hand_items sorted,
                                                                    const conventions& style) {
  std::vector<std::pair<hand_items, int>> orders;
  do orders.emplace_back(sorted, 1);
  while (std::next_permutation(sorted.begin(), sorted.end()));
  if (style.is_sorted) return {{sorted, static_cast<int>(orders.size())}};
  return orders;
}

EXODDS_INLINE ranked_hands rank_hands(const std::vector<hand_items>& hands, const game_ranker& ranker,
                                      const std::function<std::string(const hand_items&)>& shown,
                                      const conventions& style) {
  ranked_hands ranked;
  for (const hand_items& hand : hands) {
    for (const auto& order : orders_to_try(hand, style)) {
      const std::string text = shown(order.first);
      const std::uint32_t number =
          at_case([&] { return ranker.number_of(order.first); }, [&] { return std::string(text); });
      ranked.sorted.push_back(hand);
      ranked.rows.push_back({0, number, {}, false, order.second, {text}});
      ranked.total += order.second;
    }
  }
  const std::vector<std::uint32_t> places = ranker.numbers->places();
  std::map<hand_items, std::set<std::int64_t>> ranks_of;
  for (std::size_t i = 0; i < ranked.rows.size(); ++i) {
    std::int64_t& got = ranked.rows[i].got;
    got = std::int64_t{places[static_cast<std::size_t>(got)]} * (style.lower_wins ? -1 : 1);
    ranks_of[ranked.sorted[i]].insert(got);
  }
  for (std::size_t i = 0; i < ranked.rows.size(); ++i)
    ranked.rows[i].varies = ranks_of[ranked.sorted[i]].size() > 1;
  return ranked;
}

EXODDS_INLINE void note_reversal(audit_report& report, std::vector<ranked_cases> rows,
                                 const conventions& style, const work_meter& meter) {
  integer lead;
  for (ranked_cases& row : rows) {
    if (std::exchange(row.agrees, false)) lead -= row.weight;
    row.got = -row.got;
  }
  (void)ranking_faults(rows, meter);
  for (const ranked_cases& row : rows)
    if (row.agrees) lead += row.weight;
  if (lead > 0)
    report.notes.push_back(concat("The ranks fit better the other way up. If the ",
                                  style.lower_wins ? "higher" : "lower",
                                  " rank is meant to win, pass {.lower_wins = ", !style.lower_wins, "}."));
}

} // namespace exodds::testing::detail
