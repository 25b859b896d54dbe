#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/games/named_plans.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace exodds::detail::games {

EXODDS_LAZY std::uint32_t favourite_move(const spot& at, const std::vector<integer>& values,
                                         const std::vector<double>& hunches) {
  std::uint32_t best = best_move(at, values);
  for (std::uint32_t move = best; move < at.end && !hunches.empty(); ++move)
    if (values[move] == values[best] && hunches[move] > hunches[best]) best = move;
  return best;
}

EXODDS_LAZY plan best_reply_plan(const seat_form& seat, const scaled_values& values) {
  plan reply(seat.sequences());
  for (const spot& at : seat.spots) reply[best_move(at, values.wholes)] = 1;
  return chances_of_sequences(seat, std::move(reply));
}

} // namespace exodds::detail::games
