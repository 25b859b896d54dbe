#pragma once

// Matchers for Catch2 v2 and v3. Include Catch2 first.

#include <exodds/testing/audit.hpp>
#include <exodds/testing/detail/catch2.hpp>
#include <exodds/testing/detail/claims.hpp>

#include <utility>

namespace exodds::testing {

/// On failure, lists the outcomes whose probabilities differ.
template <outcome T>
auto equals(const distribution<T>& expected) {
  return detail::catch2_matcher(detail::equals_claim<T>{expected});
}

/// Both ends count.
inline auto is_between(rational low, rational high) {
  return detail::catch2_matcher(detail::range_claim{std::move(low), std::move(high)});
}

/// For the counts from `count_outcomes`. On failure, lists the outcomes that are off.
template <outcome T>
auto fits(const distribution<T>& expected, rational false_alarm = {1, 1'000'000}) {
  return detail::catch2_matcher(detail::fit_claim<T>{expected, std::move(false_alarm)});
}

inline auto passes() { return detail::catch2_matcher(detail::audit_claim{}); }

} // namespace exodds::testing
