#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/fail.hpp>
#include <exodds/testing/detail/contest_faults.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace exodds::testing::detail {

EXODDS_INLINE audit_report contest_faults::report(const integer& total) const {
  std::vector<std::size_t> pairs(all_.size());
  for (const auto& item : wrong_) {
    const auto& [are_equal, due, rival] = item.first;
    pairs[due] += are_equal ? 0 : 1;
    pairs[rival] += are_equal ? 0 : 1;
  }
  std::map<std::size_t, std::size_t> fewest_pairs;
  for (std::size_t i = 0; i < all_.size(); ++i) {
    std::size_t& fewest = fewest_pairs.try_emplace(all_[i].unordered, SIZE_MAX).first->second;
    fewest = (std::min)(fewest, pairs[i]);
  }
  std::set<std::size_t> blamed;
  std::map<std::string, std::size_t> kinds;
  std::vector<finding> findings;
  for (const auto& [key, one] : wrong_) { // those between equal hands come last
    const auto& [are_equal, due, rival] = key;
    const std::size_t suspect =
        std::pair(pairs[due], all_[due].is_special) < std::pair(pairs[rival], all_[rival].is_special) ? rival
                                                                                                      : due;
    if (!are_equal) blamed.insert(suspect);
    const bool is_of_ties = !blamed.contains(suspect);
    const std::string name = is_of_ties ? "equal hands" : all_[suspect].name;
    constexpr std::size_t enough_to_tell = 10;
    const bool is_of_order = !is_of_ties && pairs[suspect] >= enough_to_tell &&
                             2 * fewest_pairs[all_[suspect].unordered] < pairs[suspect];
    findings.push_back({is_of_order ? finding::of_order : kinds.try_emplace(name, kinds.size()).first->second,
                        name,
                        one.weight,
                        {one.example}});
  }
  return report_of(findings, total, "with");
}

EXODDS_INLINE void require_distinct_codes(const conventions& style, int seats) {
  std::set<std::int64_t> taken{style.draw.value(), style.redeal.value()};
  for (const result_code code : {style.first, style.second})
    require_range("a winner's code", code.value(), INT32_MIN, UINT32_MAX);
  for (int seat = 0; seat < seats; ++seat)
    if (const std::int64_t code = code_of_seat(style, static_cast<std::size_t>(seat));
        !taken.insert(code).second)
      throw bad_input(
          concat("the code ", code, " stands for a win of seat ", seat + 1,
                 " and for another result; give `first`, `second`, `draw` and `redeal` their own"));
}

EXODDS_INLINE void note_codes(audit_report& report, const rational& share_wrong, const conventions& style) {
  if (share_wrong <= rational(1, 2)) return;
  report.notes.push_back(
      concat("The audit reads ", style.first.value(), " as a win for the first hand, ", style.second.value(),
             " for the second, and ", style.draw.value(),
             " as a draw. To say otherwise, pass codes such as {.first = 1, .second = 2, .draw = 0}."));
}

} // namespace exodds::testing::detail
