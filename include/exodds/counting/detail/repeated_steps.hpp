#pragma once

// A chain for a number of steps, by `staged_walk.hpp` where that suits it, and otherwise by `chain_walk.hpp`.

#include <exodds/core/distribution.hpp>
#include <exodds/counting/detail/chain_graph.hpp>

#include <optional>

namespace exodds::detail {

/// The chain has no ends, and has met only the states that it starts from, whose weights these are.
EXODDS_LAZY weighted_states take_steps(chain_graph& graph, const weight_table& weights, const integer& total,
                                       int count, const work_meter& meter);

/// The steps from state 0 to an end, where more than `most` count as `most`.
EXODDS_LAZY distribution<int> count_steps(chain_graph& graph, std::optional<int> most,
                                          const work_meter& meter);

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/repeated_steps.ipp>
#endif
