#pragma once

// Where an absorbing Markov chain on numbered states ends, and after how many steps.
//
// Tarjan's algorithm finds the strongly connected components, here called loops, and they are taken in
// topological order. All the probability that will ever enter a loop has then arrived, and Gaussian
// elimination on that loop alone passes it on to the exits. Invariant: `arrived` and `trapped` add up to 1.
// Cost: linear in the edges, plus one elimination for each loop, so a state on no loop costs almost nothing.

#include <exodds/core/budget.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/rational.hpp>
#include <exodds/counting/detail/flow_row.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace exodds::detail {

/// Each state's weights to the states that follow it. An end state has none.
using chain_graph = std::vector<flow_row>;

/// The least work to solve a loop of `states`, each of whose total weights has `bits` bits.
inline cost least_loop_work(cost states, cost bits) {
  const cost width = states * bits / (2 * limb_bits);
  return states * width * width * 4;
}

struct solved_chain {
  std::vector<rational> arrived; ///< At each end state, the chance of ending there.
  rational steps = 0;
  /// A state from which no end can be reached, if there is one.
  std::optional<std::size_t> trap = std::nullopt;
  rational trapped = 0;
};

EXODDS_LAZY solved_chain solve_chain(const chain_graph& graph, std::size_t start, const work_meter& meter);

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/chain_graph.ipp>
#endif
