#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/detail/work.hpp>
#include <exodds/counting/binomial.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace exodds::testing {

/// What counts as at least as extreme. Two-sided is every count no likelier than the one seen.
enum class tail { two_sided, greater, less };
EXODDS_PRINTS_ENUMERATORS(tail, two_sided, greater, less)

/// The exact p-value of `observed` successes.
rational binomial_test(const trial_setup& expected, std::int64_t observed, tail side = tail::two_sided,
                       const budget& limits = {});

/// Holm's correction: p-values that may each be held to the level of the whole family.
std::vector<rational> holm(std::vector<rational> p_values);

struct observation {
  trial_setup expected;
  std::int64_t count;
  EXODDS_PRINTS_FIELDS(observation, expected, count)
};

struct count_check {
  std::int64_t observed;
  rational expected;
  std::optional<rational> difference; ///< As a share of `expected`, unless that is 0.
  rational p_value;
  rational corrected; ///< By Holm, across the whole call.
  EXODDS_PRINTS_FIELDS(count_check, observed, expected, difference, p_value, corrected)
};

namespace detail {

using namespace exodds::detail;
template <class Test>
std::vector<count_check> check_family(const std::vector<observation>& family, const work_meter& meter,
                                      Test p_value_of) {
  std::vector<count_check> checks;
  std::vector<rational> p_values;
  for (const observation& one : family) {
    p_values.push_back(p_value_of(one));
    // Holm's sort compares each p-value with about log2(n) others, by two multiplications.
    meter.spend(gcd_work(p_values.back().denominator()) * std::bit_width(family.size()) / 8);
    const rational expected = one.expected.chance * one.expected.trials;
    checks.push_back({one.count, expected, std::nullopt, p_values.back(), {}});
    if (expected != 0) checks.back().difference = one.count / expected - 1;
  }
  p_values = holm(std::move(p_values));
  for (std::size_t i = 0; i < checks.size(); ++i) checks[i].corrected = std::move(p_values[i]);
  return checks;
}
} // namespace detail

/// Tests a family of counts: categories, players, or both.
std::vector<count_check> check_counts(const std::vector<observation>& family, tail side = tail::two_sided,
                                      const budget& limits = {});

/// Observed counts against a distribution, for every outcome of either.
template <outcome T>
std::map<T, count_check> compare_counts(std::map<T, std::int64_t> counts, const distribution<T>& expected,
                                        const budget& limits = {}) {
  for (const T& value : expected.outcomes()) counts.try_emplace(value, 0);
  integer trials;
  for (const auto& [value, count] : counts) {
    detail::require_not_negative(detail::concat("the count of ", value), count);
    trials += count;
  }
  std::vector<observation> family;
  family.reserve(counts.size());
  for (const auto& [value, count] : counts)
    family.push_back({{narrow<std::int64_t>(trials), expected.probability(value)}, count});
  const std::vector<count_check> checks = check_counts(family, tail::two_sided, limits);
  std::map<T, count_check> by_value;
  for (const auto& item : counts) by_value.emplace(item.first, checks[by_value.size()]);
  return by_value;
}

} // namespace exodds::testing

#ifndef EXODDS_COMPILED
#include <exodds/testing/exact_tests.ipp>
#endif
