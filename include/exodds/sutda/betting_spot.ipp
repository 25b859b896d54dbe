#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/sutda/betting_spot.hpp>
#include <exodds/sutda/detail/betting_state.hpp>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace exodds::sutda {

EXODDS_INLINE std::string to_string(const betting_spot& spot) {
  return detail::join(spot.held, " ") +
         (spot.after.empty() ? " to open" : " after " + detail::join(spot.after, " "));
}

EXODDS_INLINE betting_position position_after(const betting_rules& in_force,
                                              const std::vector<bet_move>& moves) {
  validate(in_force);
  detail::betting_state state;
  std::vector<bet_move> made, legal = state.moves(in_force);
  for (const bet_move move : moves) {
    const bet_move name = state.name_for(in_force, move);
    if (std::find(legal.begin(), legal.end(), name) == legal.end())
      throw bad_input(detail::concat(detail::quote(to_string(move)), " is not allowed ",
                                     made.empty() ? "as the first move"
                                                  : "after " + detail::quote(detail::join(made, " ")),
                                     "; seat ", state.seat + 1, " may play ", detail::join(legal, ", ")));
    made.push_back(name);
    state = state.after(in_force, name);
    legal = state.moves(in_force);
    if (legal.empty())
      throw bad_input(detail::concat("the game is over after ", detail::quote(detail::join(made, " ")),
                                     ", so no seat is to move"));
  }
  return {made,
          legal,
          static_cast<game_seat>(state.seat),
          state.round,
          state.paid[0] + state.paid[1],
          state.owed(),
          state.all_in(in_force)};
}

EXODDS_INLINE betting_spot spot_of(const betting_rules& in_force, std::vector<card> held,
                                   const std::vector<bet_move>& after) {
  const betting_position position = position_after(in_force, after);
  const int dealt = position.round < in_force.rounds ? 1 : 2;
  if (const int count = cards(held.begin(), held.end()).size(); count != dealt)
    throw bad_input(detail::concat("a seat holds ",
                                   dealt == 1 ? "1 card in the first of two rounds" : "2 cards here",
                                   ", but ", detail::quote(detail::join(held, " ")), " is ", count));
  if (in_force.rounds == 1 && held[1] < held[0]) std::swap(held[0], held[1]);
  return {std::move(held), position.after};
}

} // namespace exodds::sutda
