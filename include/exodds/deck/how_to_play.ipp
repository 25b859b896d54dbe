#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/machine/solve_steps.hpp>
#include <exodds/deck/how_to_play.hpp>

#include <cstddef>

namespace exodds::deck {

EXODDS_INLINE play_guide<rational> how_to_play(const scenario& dealt, const question& asked,
                                               std::size_t decisions, const budget& limits) {
  const scenario played = dealt.for_question(asked);
  if (!played.has_choices())
    throw bad_input("these steps leave the player no choice, so there is no play to advise");
  return detail::solve_steps({played.cards(), played.nodes(), asked}, decisions, limits);
}

} // namespace exodds::deck
