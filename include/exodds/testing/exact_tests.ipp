#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/binomial_weights.hpp>
#include <exodds/testing/detail/bisection.hpp>
#include <exodds/testing/exact_tests.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

namespace exodds::testing {

EXODDS_INLINE rational binomial_test(const trial_setup& expected, std::int64_t observed, tail side,
                                     const budget& limits) {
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

EXODDS_INLINE std::vector<rational> holm(std::vector<rational> p_values) {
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

EXODDS_INLINE std::vector<count_check> check_counts(const std::vector<observation>& family, tail side,
                                                    const budget& limits) {
  const work_meter meter(limits, "the family of tests",
                         "use check_fit or screen_counts, which bound the p-values");
  return detail::check_family(family, meter, [&](const observation& one) {
    return binomial_test(one.expected, one.count, side, meter);
  });
}

} // namespace exodds::testing
