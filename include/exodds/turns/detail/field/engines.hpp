#pragma once

#include <exodds/deck/detail/tree/whole_turns.hpp>
#include <exodds/turns/detail/field/game_plan.hpp>

#include <memory>

namespace exodds::deck::detail::field {

/// The solver and the estimator for one plan.
std::shared_ptr<const whole_turns> engines_for(game_plan plan);

} // namespace exodds::deck::detail::field

#ifndef EXODDS_COMPILED
#include <exodds/turns/detail/field/engines.ipp>
#endif
