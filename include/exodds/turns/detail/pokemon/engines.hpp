#pragma once

#include <exodds/deck/detail/tree/whole_turns.hpp>
#include <exodds/turns/detail/pokemon/game_plan.hpp>

#include <memory>

namespace exodds::deck::detail::ptcg {

/// The solver and the estimator for one plan.
std::shared_ptr<const whole_turns> engines_for(game_plan plan);

} // namespace exodds::deck::detail::ptcg

#ifndef EXODDS_COMPILED
#include <exodds/turns/detail/pokemon/engines.ipp>
#endif
