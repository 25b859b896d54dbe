#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/testing/audit_report.hpp>

#include <algorithm>
#include <cstddef>
#include <ostream>
#include <span>
#include <string>

namespace exodds::testing {

EXODDS_INLINE std::ostream& operator<<(std::ostream& out, const audit_report& report) {
  constexpr std::size_t most_kinds = 10, fewest_lines = 5;
  if (!report.is_exhaustive)
    out << (report.passed() ? "right in the cases tried, which is no proof"
                            : "wrong in some of the cases tried");
  else if (report.passed())
    out << "right in every case";
  else
    out << "wrong with probability " << report.chance_wrong;
  if (!report.passed() && report.payoff_shift)
    out << ", which moves the mean payoff by " << *report.payoff_shift;
  for (std::size_t i = 0; i < (std::min)(report.kinds.size(), most_kinds); ++i) {
    const fault_kind& kind = report.kinds[i];
    out << "\n  " << kind.name;
    if (report.is_exhaustive && report.kinds.size() > 1) out << " (" << kind.chance << ')';
    const std::size_t share = (std::max<std::size_t>)(fewest_lines / report.kinds.size(), 1);
    for (const counterexample& one : std::span(kind.examples).first((std::min)(share, kind.examples.size())))
      out << "\n    " << one.input << ": got " << one.got << ", expected " << one.expected;
  }
  if (report.kinds.size() > most_kinds)
    out << "\n  and " << report.kinds.size() - most_kinds << " more "
        << (report.kinds.size() == most_kinds + 1 ? "kind" : "kinds");
  for (const std::string& note : report.notes) out << "\n  " << note;
  return out;
}

} // namespace exodds::testing
