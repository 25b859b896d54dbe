#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/chain_walk.hpp>
#include <exodds/counting/detail/repeated_steps.hpp>
#include <exodds/counting/detail/staged_walk.hpp>
#include <exodds/counting/detail/stopping_times.hpp>

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

namespace exodds::detail {

/// Nothing if there are too few steps to repay the planning, or the chain does not suit it.
template <class = on_demand>
std::optional<staged_walk<>> plan_stages(chain_graph& graph, const weighted_states& start, int steps,
                                         const work_meter& meter) {
  constexpr int least_steps = 24;
  if (steps < least_steps) return std::nullopt;
  for (std::size_t state = 0, depth = 0; less(depth, steps) && state < graph.size(); ++depth)
    for (const std::size_t met = graph.size(); state < met; ++state) graph.explore(state);
  std::optional<short_chain> chain = shortened(graph);
  if (!chain) return std::nullopt;
  std::optional<staged_walk<>> walk(std::in_place, std::move(*chain), start, static_cast<std::size_t>(steps),
                                    meter);
  if (!walk->is_worthwhile()) walk.reset();
  return walk;
}

EXODDS_LAZY weighted_states take_steps(chain_graph& graph, const weight_table& weights, const integer& total,
                                       int count, const work_meter& meter) {
  meter.foresee(cost(count) * 200);
  weighted_states start{std::vector<std::uint32_t>(weights.size()), weights, total};
  std::iota(start.states.begin(), start.states.end(), 0U);
  if (auto staged = plan_stages(graph, start, count, meter)) return std::move(*staged).states(graph);
  chain_walk walk(graph, std::move(start), meter);
  for (int done = 0; done < count; ++done) walk.advance();
  return std::move(walk).states();
}

EXODDS_LAZY distribution<int> count_steps(chain_graph& graph, std::optional<int> most,
                                          const work_meter& meter) {
  if (graph.is_end(0)) return distribution<int>(equally_likely<int>({0}));
  const weighted_states start{{0}, ones(1), 1};
  stopping_times times(1, 1);
  if (auto staged = plan_stages(graph, start, most.value_or(0), meter)) {
    const integer factor = staged->step_total();
    integer going_on = 1;
    for (const integer& ended : std::move(*staged).endings())
      if (going_on != 0) times.add_step(factor, (going_on *= factor) -= ended, meter);
    return times.build(meter);
  }
  chain_walk walk(graph, start, meter);
  for (std::size_t done = 0; !walk.has_ended() && (!most || less(done, *most)); ++done) {
    if (!most && done >= graph.size())
      throw impossible(
          "play can return to a state, so any number of steps is possible; give the most to count");
    const integer factor = walk.advance();
    times.add_step(factor, walk.going_on(), meter);
  }
  return times.build(meter);
}

} // namespace exodds::detail
