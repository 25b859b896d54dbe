#pragma once

// Chains with no limit on their steps. A step must depend on the state alone.

#include <exodds/core/compose.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/counting/detail/chain_ends.hpp>
#include <exodds/counting/detail/stepped_chain.hpp>

#include <concepts>
#include <utility>
#include <vector>

namespace exodds {

template <outcome State>
struct absorption {
  distribution<State> ends; ///< Where the chain stops.
  rational expected_steps;
  EXODDS_PRINTS_FIELDS(absorption, ends, expected_steps)
};

/// Takes `step` from `start` until `is_end` holds, with no limit on the number of steps. Throws `impossible`
/// if the chain may never end.
template <outcome State, std::predicate<const State&> IsEnd, state_step<State> Step>
absorption<State> absorb(const State& start, IsEnd is_end, Step step, const budget& limits = {}) {
  const work_meter meter(limits, "the chain", "use fewer states, and cap any that can grow without end");
  detail::stepped_chain chain(std::vector<State>(1, start), step, is_end, meter);
  detail::solved_chain solved = detail::solve_chain(chain, meter);
  if (solved.traps.empty()) return {chain.states_of(std::move(solved.ends)), solved.steps};
  rational trapped;
  for (const detail::chain_trap& trap : solved.traps) trapped += trap.chance;
  throw impossible(detail::concat("the chain may never end: with probability ", trapped,
                                  " it enters a loop with no way out, such as at ",
                                  chain.state(solved.traps.back().states.front())));
}

/// The share of its steps that a chain spends in each state, in the long run. If it may settle in one of
/// several parts, each counts by its chance. The states must be finite, so leave out any running total.
template <outcome State, state_step<State> Step>
distribution<State> long_run(const State& start, Step step, const budget& limits = {}) {
  const work_meter meter(limits, "the long run", "leave running totals out of the state");
  auto never = [](const State& /*state*/) { return false; };
  detail::stepped_chain chain(std::vector<State>(1, start), step, never, meter);
  std::vector<std::pair<distribution<State>, rational>> parts;
  for (const detail::chain_trap& trap : detail::solve_chain(chain, meter).traps)
    parts.emplace_back(chain.states_of(detail::shares_within(trap, chain, meter)), trap.chance);
  return in_lowest_terms(mixture(parts, meter), meter);
}

} // namespace exodds
