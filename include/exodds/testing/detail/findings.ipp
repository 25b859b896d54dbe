#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/testing/detail/findings.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::testing::detail {

/// One from each list before a second from any.
inline std::vector<counterexample> taken_in_turn(const std::vector<std::vector<counterexample>>& lists) {
  std::vector<counterexample> taken;
  for (std::size_t turn = 0; turn < counterexamples_kept; ++turn)
    for (const std::vector<counterexample>& list : lists)
      if (turn < list.size() && taken.size() < counterexamples_kept) taken.push_back(list[turn]);
  return taken;
}

inline std::string one_of_these(std::vector<std::string> names) {
  constexpr std::size_t most_named = 7;
  if (names.size() > most_named) {
    names[most_named - 1] = concat(names.size() - most_named + 1, " others");
    names.resize(most_named);
  }
  const std::string last = names.back();
  names.pop_back();
  return names.empty() ? last : concat(join(names, ", "), " or ", last);
}

inline fault_kind kind_of(const std::vector<const finding*>& alike, const integer& total,
                          std::string_view lead) {
  integer weight;
  std::vector<std::string> names;
  std::map<std::string, std::vector<std::vector<counterexample>>> by_name;
  for (const finding* one : alike) {
    weight += one->weight;
    auto& lists = by_name[one->about];
    if (lists.empty()) names.push_back(one->about);
    if (lists.size() < counterexamples_kept) lists.push_back(one->examples);
  }
  std::vector<std::vector<counterexample>> lists;
  for (std::size_t i = 0; i < (std::min)(names.size(), counterexamples_kept); ++i)
    lists.push_back(taken_in_turn(by_name[names[i]]));
  const bool is_of_order = alike.front()->kind == finding::of_order;
  return {concat("wrong ", is_of_order ? "in some orders " : "", lead, ' ', one_of_these(names)),
          {weight, total},
          taken_in_turn(lists)};
}

EXODDS_INLINE audit_report report_of(const std::vector<finding>& findings, const integer& total,
                                     std::string_view lead) {
  std::map<std::size_t, std::vector<const finding*>> by_kind;
  for (const finding& one : findings) by_kind[one.kind].push_back(&one);
  audit_report report;
  for (const auto& item : by_kind) report.kinds.push_back(kind_of(item.second, total, lead));
  std::stable_sort(report.kinds.begin(), report.kinds.end(),
                   [](const fault_kind& a, const fault_kind& b) { return a.chance > b.chance; });
  std::vector<std::vector<counterexample>> lists;
  for (const fault_kind& kind : report.kinds) {
    report.chance_wrong += kind.chance;
    lists.push_back(kind.examples);
  }
  report.counterexamples = taken_in_turn(lists);
  return report;
}

EXODDS_INLINE void confusions::link(std::size_t a, std::size_t b) {
  const std::size_t first = kind_of(a), second = kind_of(b);
  if (first != second) leads_to_[(std::max)(first, second)] = (std::min)(first, second);
}

EXODDS_INLINE std::size_t confusions::kind_of(std::size_t value) const {
  for (auto next = leads_to_.find(value); next != leads_to_.end(); next = leads_to_.find(value))
    value = next->second;
  return value;
}

} // namespace exodds::testing::detail
