#pragma once

// The least of the cases that must be ranked anew for two rankings to agree.
//
// Cases with the same two ranks form a group. Those that can stay are the heaviest choice of groups that
// rises in both rankings: a maximum-weight increasing subsequence. Cost: quadratic in the groups.

#include <exodds/testing/detail/case_tally.hpp>
#include <exodds/testing/detail/rank_numbers.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace exodds::testing::detail {

/// Cases that have the same two ranks.
struct ranked_cases {
  std::int64_t expected, got;
  std::string name; ///< Of the expected rank.
  bool varies;
  integer weight;
  std::vector<std::string> examples;
  bool agrees = false;
};

/// It also marks the rows that agree.
std::vector<finding> ranking_faults(std::vector<ranked_cases>& rows, const work_meter& meter);

inline std::int64_t both_ranks(std::uint32_t expected, std::uint32_t got) {
  return std::int64_t{expected} << 32U | got;
}

/// `tallied` is of `both_ranks`.
audit_report ranking_report(const tallied_results& tallied, const rank_numbers& expected,
                            const rank_numbers& got, const work_meter& meter);

} // namespace exodds::testing::detail

#ifndef EXODDS_COMPILED
#include <exodds/testing/detail/ranking_faults.ipp>
#endif
