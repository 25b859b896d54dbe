#pragma once

#include <exodds/core/rational.hpp>

#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace exodds::testing {

/// In the game's own notation, where its types have `to_string` or `<<`.
struct counterexample {
  std::string input, got, expected;
};

struct audit_report {
  rational chance_wrong;
  std::vector<counterexample> counterexamples;         ///< The first five.
  std::optional<rational> payoff_shift = std::nullopt; ///< The subject's mean payoff less the reference's.

  [[nodiscard]] bool passed() const { return chance_wrong == 0; }
};

std::ostream& operator<<(std::ostream& out, const audit_report& report);

} // namespace exodds::testing

#ifndef EXODDS_COMPILED
#include <exodds/testing/audit_report.ipp>
#endif
