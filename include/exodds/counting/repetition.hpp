#pragma once

// A step that is taken again and again. The step must depend on the state alone, since it is asked only once
// for each.

#include <exodds/core/compose.hpp>
#include <exodds/counting/detail/chain_walk.hpp>
#include <exodds/counting/detail/stopping_times.hpp>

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
  meter.foresee(detail::cost(count) * 200);
  auto never = [](const State& /*state*/) { return false; };
  detail::chain_walk walk(start, step, never, meter);
  for (int done = 0; done < count; ++done) walk.advance();
  return walk.states();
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
  detail::chain_walk walk(certain(start), step, is_end, meter);
  detail::stopping_times times(walk.going_on(), walk.total());
  for (std::size_t done = 0; !walk.has_ended() && (!most || detail::less(done, *most)); ++done) {
    if (!most && done >= walk.states_seen())
      throw impossible(
          "play can return to a state, so any number of steps is possible; give the most to count");
    const integer factor = walk.advance();
    times.add_step(factor, walk.going_on(), meter);
  }
  return times.build(meter);
}

} // namespace exodds
