#pragma once

// Matchers for `EXPECT_THAT`, in GoogleTest 1.11 or later.

#include <exodds/testing/audit.hpp>
#include <exodds/testing/detail/claims.hpp>
#include <exodds/testing/detail/gtest_matcher.hpp>

#include <utility>

namespace exodds::testing {

// So that one program may also hold tests for Catch2, whose matchers have the same names.
inline namespace for_gtest {

/// On failure, lists the outcomes whose probabilities differ.
template <outcome T>
auto equals(const distribution<T>& expected) {
  return detail::gtest_matcher(detail::equals_claim<T>{expected});
}

/// Both ends count.
inline auto is_between(rational low, rational high) {
  return detail::gtest_matcher(detail::range_claim{std::move(low), std::move(high)});
}

/// For the counts from `count_outcomes`. On failure, lists the outcomes that are off.
template <outcome T>
auto fits(const distribution<T>& expected, rational false_alarm = {1, 1'000'000}) {
  return detail::gtest_matcher(detail::fit_claim<T>{expected, std::move(false_alarm)});
}

inline auto passes() { return detail::gtest_matcher(detail::audit_claim{}); }

} // namespace for_gtest

} // namespace exodds::testing
