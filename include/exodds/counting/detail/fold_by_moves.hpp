#pragma once

// Runs a fold evaluator over a pool or a deal, by dynamic programming over the faces (Liu's "icepool"
// algorithm).
//
// After each face, all partial rolls with the same evaluator state and the same cell of the `draw_plan` have
// the same future, so their weights are added and go on as one. Invariant: the weight at (state, cell) counts
// the ways to use that cell's dice on the faces so far and reach that state. A settled state leaves early,
// times the ways to complete it. Cost: faces x states x moves multiplications, where listing rolls is
// exponential.

#include <exodds/counting/detail/draw_plan.hpp>
#include <exodds/counting/detail/fold_states.hpp>

namespace exodds::detail {

/// The first state is the one that `states` has so far.
EXODDS_LAZY void run_fold_evaluator(const draw_plan& plan, fold_states& states, const work_meter& meter);

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/fold_by_moves.ipp>
#endif
