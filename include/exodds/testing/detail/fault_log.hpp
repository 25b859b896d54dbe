#pragma once

// The part of an audit that does not depend on the game's types.

#include <exodds/core/budget.hpp>
#include <exodds/testing/detail/case_tally.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace exodds::testing::detail {

/// Numbers each fault by what was got, what was expected and what that does to the payoff.
class fault_log {
public:
  static constexpr std::int64_t no_fault = -1;

  std::int64_t number_of(std::string got, std::string expected, const rational& shift,
                         const work_meter& meter);

  /// `tallied` is of those numbers.
  [[nodiscard]] audit_report report(const tallied_results& tallied, std::string_view lead) const;

private:
  using fault = std::tuple<std::string, std::string, rational>;

  std::map<fault, std::int64_t> numbers_;
  std::vector<const fault*> faults_;
};

} // namespace exodds::testing::detail

#ifndef EXODDS_COMPILED
#include <exodds/testing/detail/fault_log.ipp>
#endif
