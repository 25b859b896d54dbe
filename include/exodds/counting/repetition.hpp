#pragma once

// A step that is taken again and again. The step must depend on the state alone, since it is asked only once
// for each.

#include <exodds/core/compose.hpp>
#include <exodds/counting/detail/repeated_steps.hpp>
#include <exodds/counting/detail/stepped_chain.hpp>

#include <concepts>
#include <cstddef>
#include <optional>

namespace exodds {

/// The state after `count` steps.
template <outcome State, state_step<State> Step>
distribution<State> after_steps(const distribution<State>& start, Step step, int count,
                                const budget& limits = {}) {
  detail::require_not_negative("the number of steps", count);
  const work_meter meter(limits, "repeating a step");
  auto never = [](const State& /*state*/) { return false; };
  detail::stepped_chain chain(start.outcomes(), step, never, meter);
  return chain.states_of(detail::take_steps(chain, parts_of(start).weights, start.total(), count, meter));
}

template <outcome State, state_step<State> Step>
distribution<State> after_steps(const State& start, Step step, int count, const budget& limits = {}) {
  return after_steps(certain(start), step, count, limits);
}

/// The number of steps until `is_end` holds, where more than `most` count as `most`. With `unlimited` it
/// throws `impossible` if play can return to a state; `absorb` then gives the mean.
template <outcome State, std::predicate<const State&> IsEnd, state_step<State> Step>
distribution<int> steps_until(const State& start, IsEnd is_end, Step step, std::optional<int> most,
                              const budget& limits = {}) {
  if (most) detail::require_not_negative("the most steps", *most);
  const work_meter meter(limits, "counting steps");
  detail::stepped_chain chain(std::vector<State>(1, start), step, is_end, meter);
  return detail::count_steps(chain, most, meter);
}

} // namespace exodds
