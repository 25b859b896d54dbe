#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/testing/detail/fault_log.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::testing::detail {

EXODDS_INLINE std::int64_t fault_log::number_of(std::string got, std::string expected, const rational& shift,
                                                const work_meter& meter) {
  constexpr std::uint64_t work = 300;
  meter.spend(work);
  const auto [found, is_new] = numbers_.try_emplace({std::move(got), std::move(expected), shift},
                                                    static_cast<std::int64_t>(faults_.size()));
  if (is_new) faults_.push_back(&found->first);
  return found->second;
}

EXODDS_INLINE audit_report fault_log::report(const tallied_results& tallied, std::string_view lead) const {
  std::map<std::string, std::size_t> values;
  const auto value_of = [&](const std::string& text) {
    return values.try_emplace(text, values.size()).first->second;
  };
  confusions mixed_up;
  std::vector<finding> findings;
  rational shifted;
  for (const tallied_result& row : tallied.rows) {
    if (row.result == no_fault) continue;
    const auto& [got, expected, shift] = *faults_[static_cast<std::size_t>(row.result)];
    if (!row.varies) mixed_up.link(value_of(expected), value_of(got));
    findings.push_back({row.varies ? finding::of_order : value_of(expected), expected, row.weight, {}});
    for (const std::string& input : row.examples) findings.back().examples.push_back({input, got, expected});
    shifted += shift * row.weight;
  }
  for (finding& one : findings) one.kind = mixed_up.kind_of(one.kind);
  audit_report report = report_of(findings, tallied.total, lead);
  report.payoff_shift = shifted / tallied.total;
  return report;
}

} // namespace exodds::testing::detail
