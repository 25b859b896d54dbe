#pragma once

// Between plans, which number a seat's moves, and strategies, which name them.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/games/tree_walk.hpp>
#include <exodds/counting/game_strategy.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace exodds::detail::games {

/// Asks `strategy` only about the spots that its own moves can lead to.
template <class View, class Move, class Strategy>
plan plan_of(const named_game<View, Move>& game, std::size_t seat, Strategy& strategy,
             const work_meter& meter) {
  const seat_form& form = game.form.seats[seat];
  std::vector<const View*> views(form.spots.size());
  for (const auto& [sees, number] : game.seats[seat].spot_seeing) views[number] = &sees;
  std::vector<rational> chances(form.sequences());
  chances[no_moves_yet] = 1;
  for (std::size_t number = 0; number < views.size(); ++number) {
    const spot& at = form.spots[number];
    if (chances[at.parent] == 0) continue;
    const std::vector<Move>& moves = game.seats[seat].moves[number];
    const distribution<Move> mix = std::invoke(strategy, *views[number]);
    const distribution<Move> legal = uniform(moves, meter);
    for (const Move& move : mix.outcomes())
      if (legal.weight(move) == 0)
        throw bad_input(
            concat("the strategy plays ", move, " for ", *views[number], ", where that is not allowed"));
    meter.spend(gcd_work(chances[at.parent].denominator() * mix.total()) * moves.size());
    for (std::size_t i = 0; i < moves.size(); ++i)
      chances[at.first + i] = chances[at.parent] * mix.probability(moves[i]);
  }
  return over_least_denominator(chances, meter).wholes;
}

/// Of the best moves, the one with the greatest hunch.
EXODDS_LAZY std::uint32_t favourite_move(const spot& at, const std::vector<integer>& values,
                                         const std::vector<double>& hunches);

EXODDS_LAZY plan best_reply_plan(const seat_form& seat, const scaled_values& values);

/// Where `own` never goes, the advice is the best reply. `values` are the seat's, against `opposing`.
template <class View, class Move>
game_strategy<View, Move> strategy_of(const named_game<View, Move>& game, std::size_t seat, const plan& own,
                                      const plan& opposing, const scaled_values& values,
                                      const std::vector<double>& hunches, const work_meter& meter) {
  // Every move at a spot leads on to leaves of the same total chance, so any one stands for the spot.
  const scaled_values arrivals = best_totals(game.form, seat, opposing, game.form.chances, meter);
  meter.spend(3 * gcd_work(values.scale * own[no_moves_yet]) * own.size());
  game_strategy<View, Move> named;
  for (const auto& [sees, number] : game.seats[seat].spot_seeing) {
    const spot& at = game.form.seats[seat].spots[number];
    const rational arrival(arrivals.wholes[at.first], arrivals.scale);
    spot_advice<Move>& advice = named.spots[sees];
    advice.reached = arrival * rational(own[at.parent], own[no_moves_yet]);
    const std::uint32_t favourite = favourite_move(at, values.wholes, hunches);
    for (std::uint32_t move = at.first; move < at.end; ++move) {
      const rational probability = own[at.parent] != 0 ? rational(own[move], own[at.parent])
                                   : move == favourite ? 1
                                                       : 0;
      advice.moves.push_back({game.seats[seat].moves[number][move - at.first], probability, std::nullopt});
      if (arrival != 0) advice.moves.back().worth = rational(values.wholes[move], values.scale) / arrival;
    }
  }
  return named;
}

} // namespace exodds::detail::games

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/games/named_plans.ipp>
#endif
