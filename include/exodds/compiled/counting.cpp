// The kernels of the engine.

#include <exodds/counting.hpp>

#include <exodds/counting/binomial.ipp>
#include <exodds/counting/choose.ipp>
#include <exodds/counting/detail/chain_ends.ipp>
#include <exodds/counting/detail/chain_graph.ipp>
#include <exodds/counting/detail/combinations.ipp>
#include <exodds/counting/detail/convolution.ipp>
#include <exodds/counting/detail/digit_rows.ipp>
#include <exodds/counting/detail/draw_plan.ipp>
#include <exodds/counting/detail/drawing.ipp>
#include <exodds/counting/detail/draws_in_turn.ipp>
#include <exodds/counting/detail/enumerate.ipp>
#include <exodds/counting/detail/face_moves.ipp>
#include <exodds/counting/detail/fold_by_moves.ipp>
#include <exodds/counting/detail/games/equilibrium.ipp>
#include <exodds/counting/detail/games/named_plans.ipp>
#include <exodds/counting/detail/games/sequence_form.ipp>
#include <exodds/counting/detail/keep_fold.ipp>
#include <exodds/counting/detail/keep_shortcuts.ipp>
#include <exodds/counting/detail/linear_powers.ipp>
#include <exodds/counting/detail/policy_iteration.ipp>
#include <exodds/counting/detail/polynomial.ipp>
#include <exodds/counting/detail/polynomial_power.ipp>
#include <exodds/counting/detail/repeated_steps.ipp>
#include <exodds/counting/detail/row_multiplier.ipp>
#include <exodds/counting/detail/set_sizes.ipp>
#include <exodds/counting/detail/stopping_times.ipp>
#include <exodds/counting/dice.ipp>
#include <exodds/counting/explode.ipp>
#include <exodds/counting/hypergeometric.ipp>
#include <exodds/counting/matrix_game.ipp>
#include <exodds/counting/rolls_to_reach.ipp>

#pragma push_macro("EXODDS_INSTANCE")
#undef EXODDS_INSTANCE
#define EXODDS_INSTANCE template
#include <exodds/counting/instances.ipp>
#pragma pop_macro("EXODDS_INSTANCE")
