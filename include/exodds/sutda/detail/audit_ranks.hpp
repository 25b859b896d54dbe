#pragma once

// The parts of the audit of a ranker that are particular to Sutda.

#include <exodds/sutda/detail/audit_forms.hpp>
#include <exodds/sutda/policy.hpp>
#include <exodds/testing/detail/game_ranks.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace exodds::sutda::detail {

inline std::vector<audits::hand_items> sorted_hands_of(int size) {
  std::vector<audits::hand_items> hands;
  for (const cards pair : every_pair()) {
    const auto [low, high] = two_cards(pair);
    if (size == 2) hands.push_back({low.index(), high.index()});
    for (int third = high.index() + 1; size == 3 && third < all_cards.size(); ++third)
      hands.push_back({low.index(), high.index(), third});
  }
  return hands;
}

inline cards cards_of(const audits::hand_items& indexes) {
  return cards::in_order(std::vector<card>(indexes.begin(), indexes.end()));
}

/// 1G 8G and 1G 3G share a card and never meet, so the ranker's own order of them stands: 1, 0 or -1.
inline int lead_of_gwang18(const audits::ranked_hands& ranked) {
  const auto rank_of = [&](cards pair) {
    const auto found =
        std::find_if(ranked.sorted.begin(), ranked.sorted.end(), [&](const audits::hand_items& held) {
          return (cards_of(held).bits() & "1G 3G 8G"_cards.bits()) == pair.bits();
        });
    return ranked.rows[static_cast<std::size_t>(found - ranked.sorted.begin())].got;
  };
  return static_cast<int>(std::clamp<std::int64_t>(rank_of("1G 8G"_cards) - rank_of("1G 3G"_cards), -1, 1));
}

/// Each special needs one rank, which no other hand has. Says whether any has it.
inline bool add_special_faults(std::vector<audits::finding>& findings,
                               const std::vector<audits::ranked_cases>& plain,
                               const std::map<special, std::vector<audits::ranked_cases>>& special_rows) {
  std::map<std::int64_t, std::string> owners;
  for (const audits::ranked_cases& row : plain)
    if (row.agrees) owners.try_emplace(row.got, row.name);
  bool has_marks = false;
  for (const auto& [held, rows] : special_rows) {
    std::map<std::int64_t, integer> free_ranks;
    for (const audits::ranked_cases& row : rows)
      if (!owners.contains(row.got)) free_ranks[row.got] += row.weight;
    const auto mark = std::max_element(free_ranks.begin(), free_ranks.end(),
                                       [](const auto& a, const auto& b) { return a.second < b.second; });
    const bool has_mark = mark != free_ranks.end();
    const std::string name = to_string(held);
    for (const audits::ranked_cases& row : rows) {
      if (has_mark && row.got == mark->first) continue;
      const auto owner = owners.find(row.got);
      const std::size_t kind = plain.size() + static_cast<std::size_t>(held); // past those of the plain hands
      findings.push_back(
          {row.varies ? audits::finding::of_order : kind,
           name,
           row.weight,
           {{row.examples.front(), owner == owners.end() ? "a second rank" : "the rank of " + owner->second,
             has_mark ? "the rank of " + name : "a rank for " + name + " alone"}}});
    }
    if (has_mark) owners.emplace(mark->first, name);
    has_marks = has_marks || has_mark;
  }
  return has_marks;
}

} // namespace exodds::sutda::detail
