#pragma once

// What every audit finds, and how that is grouped into kinds of fault.

#include <exodds/core/detail/concat.hpp>
#include <exodds/testing/audit_report.hpp>

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::testing::detail {

using namespace exodds::detail;

inline constexpr std::size_t counterexamples_kept = 5;

/// Cases that go wrong in one way.
struct finding {
  /// Faults that come and go with the order within a hand are one kind, whichever hands they hit.
  static constexpr std::size_t of_order = SIZE_MAX;

  std::size_t kind;
  std::string about; ///< Its kind's name lists these.
  integer weight;
  std::vector<counterexample> examples;
};

/// A kind's name has `lead` before its list, as in `wrong with alli or doksa`.
audit_report report_of(const std::vector<finding>& findings, const integer& total, std::string_view lead);

/// Values that are taken for one another, directly or not, tend to share a cause.
class confusions {
public:
  void link(std::size_t a, std::size_t b);
  [[nodiscard]] std::size_t kind_of(std::size_t value) const;

private:
  std::map<std::size_t, std::size_t> leads_to_;
};

} // namespace exodds::testing::detail

#ifndef EXODDS_COMPILED
#include <exodds/testing/detail/findings.ipp>
#endif
