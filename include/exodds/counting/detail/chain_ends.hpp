#pragma once

// Where a Markov chain ends up, with no limit on its steps.
//
// Its loops are taken in topological order. All the probability that will ever enter a loop has then arrived,
// and Gaussian elimination on that loop alone passes it on to the exits. Chances are whole numbers over one
// total, which grows only by what a division lacks; a chance takes up that growth when it is next touched.
// Invariant: what has arrived and is not yet passed on adds up to 1. Cost: a short multiplication for each
// edge, and one elimination for each loop of several states.

#include <exodds/core/rational.hpp>
#include <exodds/counting/detail/chain_graph.hpp>

#include <cstdint>
#include <vector>

namespace exodds::detail {

/// The least work to solve a loop of `states`, each of whose total weights has `bits` bits.
inline cost least_loop_work(cost states, cost bits) {
  const cost width = states * bits / (2 * limb_bits);
  return states * width * width * 4;
}

/// A loop with no way out.
struct chain_trap {
  std::vector<std::uint32_t> states;
  rational chance;
};

struct solved_chain {
  weighted_states ends; ///< In lowest terms.
  rational steps;
  std::vector<chain_trap> traps;
};

/// From state 0. It explores the whole chain.
EXODDS_LAZY solved_chain solve_chain(chain_graph& graph, const work_meter& meter);

/// The share of its time that the chain spends in each state of a trap.
EXODDS_LAZY weighted_states shares_within(const chain_trap& trap, const chain_graph& graph,
                                          const work_meter& meter);

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/chain_ends.ipp>
#endif
