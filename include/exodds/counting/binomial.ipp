#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/binomial.hpp>
#include <exodds/counting/detail/binomial_weights.hpp>
#include <exodds/counting/detail/ratio_series.hpp>

#include <cstdint>
#include <utility>

namespace exodds {

EXODDS_LAZY distribution<std::int64_t> binomial(const trial_setup& setup, const budget& limits) {
  detail::require_trials(setup.trials, setup.chance);
  if (setup.chance == 0 || setup.chance == 1)
    return certain(setup.chance == 0 ? std::int64_t{0} : setup.trials);
  const auto trials = static_cast<std::uint64_t>(setup.trials);
  const integer& whole = setup.chance.denominator();
  const integer& hit = setup.chance.numerator();
  const integer miss = whole - hit;
  const work_meter meter(limits, "the binomial distribution");
  detail::foresee_series(trials + 1, detail::limbs_in_power(whole, trials), meter);
  const auto ratio = [&](std::int64_t k) { return std::pair{hit * (setup.trials - k), miss * (k + 1)}; };
  return detail::ratio_series(0, setup.trials, detail::power(miss, trials), detail::power(whole, trials),
                              ratio, meter);
}

EXODDS_LAZY rational binomial_at_least(const trial_setup& setup, std::int64_t count, const budget& limits) {
  const work_meter meter(limits, "the binomial tail");
  const detail::binomial_weights weights(setup.trials, setup.chance, meter);
  return weights.probability(weights.at_least(count));
}

EXODDS_LAZY rational binomial_at_most(const trial_setup& setup, std::int64_t count, const budget& limits) {
  const work_meter meter(limits, "the binomial tail");
  const detail::binomial_weights weights(setup.trials, setup.chance, meter);
  return weights.probability(weights.at_most(count));
}

} // namespace exodds
