#pragma once

#include <exodds/deck/detail/machine/step_game.hpp>
#include <exodds/deck/detail/tree/whole_turns.hpp>
#include <exodds/play/detail/exact/exact_guide.hpp>

#include <cstddef>

namespace exodds::deck::detail {

/// The best play of steps that have choices.
inline play_guide<rational> solve_steps(const play_request& request, std::size_t decisions,
                                        const budget& limits) {
  if (const whole_turns* turns = turns_in(request.played)) return turns->solve(request, decisions, limits);
  const goal& asked = goal_of(request.asked);
  const work_meter meter = best_play_meter(limits);
  const program by_name = compile_by_name(request.cards, request.played, asked, meter);
  const program by_class =
      compiler(request.cards, request.played, kinds_in(by_name, meter), meter).finish(asked);
  return solve(step_game(by_class), step_game(by_name), decisions, meter);
}

} // namespace exodds::deck::detail
