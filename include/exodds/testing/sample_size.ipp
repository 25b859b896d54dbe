#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/binomial.hpp>
#include <exodds/testing/detail/moving_tail.hpp>
#include <exodds/testing/sample_size.hpp>

#include <algorithm>
#include <cstdint>

namespace exodds::testing {

EXODDS_INLINE sample_size trials_needed(test_plan plan, const budget& limits) {
  detail::require_probability("the fair chance", plan.fair);
  detail::require_probability("the cheat's chance", plan.cheat);
  detail::require_strict_probability("alpha", plan.alpha);
  detail::require_strict_probability("power", plan.power);
  if (plan.cheat == plan.fair) throw impossible("a cheat with the fair chance can never be caught");
  if (plan.cheat < plan.fair) plan = {1 - plan.fair, 1 - plan.cheat, plan.alpha, plan.power};

  const work_meter meter(limits, "the scan for a sample size", "look for a larger effect");
  const integer horizon = detail::safe_horizon(plan.fair, plan.cheat, plan.alpha, plan.power);
  const detail::cost step_work = detail::cost(1000) * (detail::limb_count(plan.fair.denominator()) +
                                                       detail::limb_count(plan.cheat.denominator()));
  meter.foresee(step_work * narrow<std::int64_t>((std::min)(horizon, integer(INT64_MAX))));
  detail::moving_tail false_alarm(plan.fair, plan.alpha, meter);
  detail::moving_tail caught(plan.cheat, plan.power, meter);
  sample_size found{0, 1};
  for (std::int64_t trials = 1; trials <= horizon; ++trials) {
    meter.spend(step_work);
    false_alarm.add_trial();
    caught.add_trial();
    if (false_alarm.against_level() > 0) { // one more trial moves the cutoff by one at most
      false_alarm.raise_cutoff();
      caught.raise_cutoff();
    }
    if (caught.against_level() < 0)
      found.stable_from = trials + 1;
    else if (found.least == 0)
      found.least = trials;
  }
  return found;
}

} // namespace exodds::testing
