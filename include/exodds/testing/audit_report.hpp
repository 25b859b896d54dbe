#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/rational.hpp>

#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace exodds::testing {

/// In the game's own notation, where its types have `to_string` or `<<`.
struct counterexample {
  std::string input, got, expected;
  EXODDS_PRINTS_FIELDS(counterexample, input, got, expected)
};

/// Faults that look as if they had one cause.
struct fault_kind {
  std::string name;
  rational chance;
  std::vector<counterexample> examples; ///< Up to five.
  EXODDS_PRINTS_FIELDS(fault_kind, name, chance, examples)
};

struct audit_report {
  rational chance_wrong;
  std::vector<counterexample> counterexamples;         ///< Up to five, taken from each kind in turn.
  std::optional<rational> payoff_shift = std::nullopt; ///< The subject's mean payoff less the reference's.
  std::vector<fault_kind> kinds = {};                  ///< The likeliest first.
  bool is_exhaustive = true; ///< If not, some cases were not tried, and each chance is a lower bound.
  std::vector<std::string> notes = {}; ///< What the audit does not cover, or what may explain its faults.

  [[nodiscard]] bool passed() const { return chance_wrong == 0; }
  /// So that `CHECK(report)` prints it, in doctest and Catch2.
  explicit operator bool() const { return passed(); }
};

std::ostream& operator<<(std::ostream& out, const audit_report& report);

} // namespace exodds::testing

#ifndef EXODDS_COMPILED
#include <exodds/testing/audit_report.ipp>
#endif
