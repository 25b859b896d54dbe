#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/testing/audit_report.hpp>

#include <ostream>

namespace exodds::testing {

EXODDS_INLINE std::ostream& operator<<(std::ostream& out, const audit_report& report) {
  if (report.passed()) return out << "right in every case";
  out << "wrong with probability " << report.chance_wrong;
  if (report.payoff_shift) out << ", which moves the mean payoff by " << *report.payoff_shift;
  for (const counterexample& one : report.counterexamples)
    out << "\n  " << one.input << ": got " << one.got << ", expected " << one.expected;
  return out;
}

} // namespace exodds::testing
