#pragma once

// Matchers for Catch2 v2 and v3. Include Catch2 first. Rationals, odds, distributions and audit reports
// already print themselves in its messages.

#include <exodds/testing/audit.hpp>
#include <exodds/testing/detail/catch2.hpp>

#include <utility>

namespace exodds::testing {

/// On failure, lists the outcomes whose probabilities differ.
template <outcome T>
auto equals(const distribution<T>& expected) {
  return detail::distribution_matcher<T>(expected);
}

/// Both ends count.
inline auto is_between(rational low, rational high) {
  return detail::range_matcher(std::move(low), std::move(high));
}

/// For the counts from `count_outcomes`. On failure, lists the outcomes that are off.
template <outcome T>
auto fits(const distribution<T>& expected, rational false_alarm = {1, 1'000'000}) {
  return detail::fit_matcher<T>(expected, std::move(false_alarm));
}

inline auto passes() { return detail::audit_matcher(); }

} // namespace exodds::testing
