#pragma once

#include <exodds/counting/binomial.hpp>
#include <exodds/testing/detail/bisection.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <map>
#include <numeric>
#include <optional>
#include <vector>

namespace exodds::testing {

/// What counts as at least as extreme. Two-sided is every count no likelier than the one seen.
enum class tail { two_sided, greater, less };

/// The exact p-value of `observed` successes.
inline rational binomial_test(const trial_setup& expected, std::int64_t observed, tail side = tail::two_sided,
                              const budget& limits = {}) {
  const work_meter meter(limits, "the binomial test");
  const detail::binomial_weights weights(expected.trials, expected.chance, meter);
  detail::require_not_negative("the observed count", observed);
  if (observed > expected.trials)
    throw bad_input(detail::concat("the observed count is ", observed, ", but there were only ",
                                   expected.trials, " trials"));
  if (side != tail::two_sided)
    return weights.probability(side == tail::greater ? weights.at_least(observed)
                                                     : weights.at_most(observed));
  if (expected.chance == 0 || expected.chance == 1)
    return expected.chance * expected.trials == observed ? 1 : 0;

  // Weights rise to the mode and then fall, so the likelier counts are one interval around it.
  const auto mode = narrow<std::int64_t>(expected.chance.numerator() * (integer(expected.trials) + 1) /
                                         expected.chance.denominator());
  const auto likelier = [&](std::int64_t count) { return weights.compare(count, observed) > 0; };
  if (!likelier(mode)) return 1;
  const std::int64_t first = observed < mode ? observed + 1 : detail::first_where(0, mode, likelier);
  const std::int64_t past =
      observed > mode ? observed : detail::first_where(mode, expected.trials, std::not_fn(likelier));
  return weights.probability(weights.at_most(first - 1) + weights.at_least(past));
}

/// Holm's correction: p-values that may each be held to the level of the whole family.
inline std::vector<rational> holm(std::vector<rational> p_values) {
  std::vector<std::size_t> order(p_values.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  for (const rational& value : p_values) detail::require_probability("a p-value", value);
  std::sort(order.begin(), order.end(),
            [&](std::size_t a, std::size_t b) { return p_values[a] < p_values[b]; });
  rational so_far;
  for (std::size_t i = 0; i < order.size(); ++i) {
    so_far = std::clamp(p_values[order[i]] * (order.size() - i), so_far, rational(1));
    p_values[order[i]] = so_far;
  }
  return p_values;
}

struct observation {
  trial_setup expected;
  std::int64_t count;
};

struct count_check {
  std::int64_t observed;
  rational expected;
  std::optional<rational> difference; ///< As a share of `expected`, unless that is 0.
  rational p_value;
  rational corrected; ///< By Holm, across the whole call.
};

namespace detail {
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
inline std::vector<count_check> check_counts(const std::vector<observation>& family,
                                             tail side = tail::two_sided, const budget& limits = {}) {
  const work_meter meter(limits, "the family of tests",
                         "use check_fit or screen_counts, which bound the p-values");
  return detail::check_family(family, meter, [&](const observation& one) {
    return binomial_test(one.expected, one.count, side, meter);
  });
}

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
