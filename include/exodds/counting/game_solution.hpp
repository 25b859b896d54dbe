#pragma once

// Strategies that no opponent can exploit, in a game of two seats with chance and hidden information.

#include <exodds/core/detail/printing.hpp>
#include <exodds/counting/detail/games/equilibrium.hpp>
#include <exodds/counting/detail/games/named_plans.hpp>

namespace exodds {

template <outcome View, outcome Move>
struct game_solution {
  rational at_least; ///< What `first` is sure to win a game, against any reply.
  rational at_most;  ///< The most that the first seat can win against `second`.
  game_strategy<View, Move> first, second;

  [[nodiscard]] const game_strategy<View, Move>& of(game_seat seat) const {
    return seat == game_seat::first ? first : second;
  }
  EXODDS_PRINTS_FIELDS(game_solution, at_least, at_most, first, second)
};

/// Strategies whose exact bounds differ by at most `gap`. With 0, both bounds are the value of the game.
/// Throws `bad_input` if a seat forgets what it knew, or has different moves where it sees the same.
template <outcome State, game_tree<State> Rules>
game_solution<detail::view_of<Rules, State>, detail::move_of<Rules, State>>
solve_game(const State& start, Rules rules, const rational& gap = 0, const budget& limits = {}) {
  namespace games = detail::games;
  if (gap < 0) throw bad_input(detail::concat("the gap is ", gap, ", but cannot be negative"));
  const work_meter meter(limits, "solving the game", "allow a wider gap");
  const auto game = games::tree_walk<State, Rules>(rules, meter).from(start);
  const games::measured_plans found = games::find_equilibrium(game.form, gap, meter);
  const auto named = [&](std::size_t seat) {
    return games::strategy_of(game, seat, found.plans[seat], found.plans[1 - seat], found.replies[seat],
                              found.hunches[seat], meter);
  };
  return {-games::whole_game(found.replies[1]), games::whole_game(found.replies[0]), named(0), named(1)};
}

} // namespace exodds
