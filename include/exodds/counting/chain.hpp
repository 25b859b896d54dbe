#pragma once

#include <exodds/core/compose.hpp>
#include <exodds/counting/detail/chain_graph.hpp>

#include <concepts>
#include <functional>
#include <map>
#include <utility>
#include <vector>

namespace exodds {

template <outcome State>
struct absorption {
  distribution<State> ends; ///< Where the chain stops.
  rational expected_steps;
};

/// Takes `step` from `start` until `is_end` holds, with no limit on the number of steps. Throws `impossible`
/// if the chain may never end.
template <outcome State, std::predicate<const State&> IsEnd, state_step<State> Step>
absorption<State> absorb(const State& start, IsEnd is_end, Step step, const budget& limits = {}) {
  const work_meter meter(limits, "the chain");
  std::map<State, std::size_t> numbers{{start, 0}};
  std::vector<const State*> states{&numbers.begin()->first};
  detail::chain_graph by_discovery;
  detail::cost bytes = 0;
  while (by_discovery.size() < states.size()) {
    const State& state = *states[by_discovery.size()];
    detail::flow_row& row = by_discovery.emplace_back();
    if (std::invoke(is_end, state)) continue;
    const distribution<State> next = std::invoke(step, state);
    integer common_factor;
    row.reserve(next.size());
    for (const auto& [target, weight] : next) {
      const auto [entry, is_new] = numbers.try_emplace(target, states.size());
      if (is_new) states.push_back(&entry->first);
      row.push_back({entry->second, weight});
      if (common_factor != 1) common_factor = detail::common_divisor(common_factor, weight);
    }
    for (detail::flow& edge : row)
      edge.amount = detail::exact_quotient(std::move(edge.amount), common_factor);
    bytes =
        bytes + sizeof(State) + 200 + row.size() * (sizeof(detail::flow) + detail::bytes_in(next.total()));
    meter.store(states.size(), 0);
    meter.allocate(bytes);
    meter.spend(300 * row.size());
  }

  std::vector<std::size_t> rank(states.size());
  std::vector<const State*> ascending;
  for (const auto& [state, number] : numbers) {
    rank[number] = ascending.size();
    ascending.push_back(&state);
  }
  detail::chain_graph graph(states.size());
  for (std::size_t number = 0; number < states.size(); ++number) {
    for (detail::flow& edge : by_discovery[number]) edge.column = rank[edge.column];
    graph[rank[number]] = std::move(by_discovery[number]);
  }

  const detail::solved_chain solved = detail::solve_chain(graph, rank[0], meter);
  if (const auto trap = solved.trap)
    throw impossible(detail::concat("the chain may never end: with probability ", solved.trapped,
                                    " it enters a loop with no way out, such as at ", *ascending[*trap]));
  std::vector<std::pair<State, rational>> ends;
  for (std::size_t state = 0; state < graph.size(); ++state)
    if (graph[state].empty()) ends.emplace_back(*ascending[state], solved.arrived[state]);
  return {weighted(ends, meter), solved.steps};
}

} // namespace exodds
