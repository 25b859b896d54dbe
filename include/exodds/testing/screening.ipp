#pragma once

#include <exodds/core/decimal.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/rounding.hpp>
#include <exodds/counting/detail/binomial_weights.hpp>
#include <exodds/testing/detail/binomial_bounds.hpp>
#include <exodds/testing/screening.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace exodds::testing {

EXODDS_INLINE rational binomial_test_at_most(const trial_setup& expected, std::int64_t observed, tail side,
                                             const budget& limits) {
  detail::require_trials(expected.trials, expected.chance);
  detail::require_part_of("the observed count", observed, "the trials", expected.trials);
  const rational mean = expected.chance * expected.trials;
  const bool is_in_tail =
      side == tail::two_sided || (side == tail::greater ? observed >= mean : observed <= mean);
  if (expected.chance == 0 || expected.chance == 1) return observed == mean || !is_in_tail ? 1 : 0;

  constexpr std::int64_t most_places = 1000;
  constexpr unsigned most_bits = 3584; // room for those places, and for the rounding
  // By Hoeffding's inequality each count that is as extreme has a chance under e^-2400, and there are under
  // e^44.
  if (is_in_tail && (observed - mean) * (observed - mean) > rational(1200) * expected.trials)
    return {1, detail::power(10, most_places)};
  const work_meter meter(limits, "bounding the binomial test");
  for (unsigned bits = 112;; bits *= 2) {
    const detail::binomial_bounds weights(expected.trials, expected.chance, bits, meter);
    const detail::binomial_bounds::bounds seen = weights.weight(observed);
    if (is_in_tail && !weights.resolves(seen) && bits < most_bits) continue;
    const rational bound =
        weights.chance_at_most([&](std::int64_t count, const detail::binomial_bounds::bounds& weight) {
          if (side == tail::two_sided) return weight.low <= seen.high;
          return side == tail::greater ? count >= observed : count <= observed;
        });
    const std::int64_t places = (std::min)(most_places, 13 - detail::magnitude(bound) * 30'103 / 100'000);
    const integer scale = detail::power(10, static_cast<std::uint64_t>(places));
    return {(bound.numerator() * scale + bound.denominator() - 1) / bound.denominator(), scale};
  }
}

EXODDS_INLINE screening screen_counts(const std::vector<observation>& family, tail side,
                                      const budget& limits) {
  const work_meter meter(limits, "the family of tests");
  detail::cost work = 0;
  detail::cost bytes = 0;
  for (const observation& one : family) {
    detail::require_trials(one.expected.trials, one.expected.chance);
    const integer& whole = one.expected.chance.denominator();
    const detail::cost length = detail::limbs_in_power(whole, one.expected.trials);
    work = work + detail::tail_work(one.expected.trials, whole) + length * length * 24;
    bytes = bytes + detail::bytes_in_power(whole, one.expected.trials);
  }
  // Each fraction is kept and printed several times over.
  if ((work * 2 + meter.spent()).value() <= limits.work && (bytes * 256).value() <= limits.bytes)
    return {check_counts(family, side, meter), true};
  const auto bound = [&](const observation& one) {
    return binomial_test_at_most(one.expected, one.count, side, meter);
  };
  return {detail::check_family(family, meter, bound), false};
}

} // namespace exodds::testing
