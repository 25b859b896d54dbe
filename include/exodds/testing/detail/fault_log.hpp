#pragma once

// The part of an audit that does not depend on the game's types.

#include <exodds/core/distribution.hpp>
#include <exodds/testing/audit_report.hpp>
#include <exodds/testing/detail/cases.hpp>

#include <map>
#include <string>
#include <vector>

namespace exodds::testing::detail {

/// Numbers each fault by what it does to the payoff.
class fault_log {
public:
  static constexpr int no_fault = -1;

  [[nodiscard]] bool wants_example() const { return examples_.size() < counterexamples_kept; }
  void add_example(const std::string& input, const std::string& got, const std::string& expected);

  int number_of(const rational& shift);

  [[nodiscard]] audit_report report(const distribution<int>& faults, const work_meter& meter) const;

private:
  std::vector<counterexample> examples_;
  std::map<rational, int> numbers_;
  std::vector<rational> shifts_;
};

} // namespace exodds::testing::detail

#ifndef EXODDS_COMPILED
#include <exodds/testing/detail/fault_log.ipp>
#endif
