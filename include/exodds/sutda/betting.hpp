#pragma once

// When to bet, bluff and die, between two seats.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/game_solution.hpp>
#include <exodds/counting/strategy_score.hpp>
#include <exodds/sutda/betting_spot.hpp>

#include <functional>

namespace exodds::sutda {

/// Payoffs are in antes, net of all that the seat has paid.
using betting_solution = game_solution<betting_spot, bet_move>;
using betting_score = strategy_score<betting_spot, bet_move>;

/// A strategy for each seat, with exact bounds that differ by at most `gap`.
EXODDS_LAZY betting_solution solve_betting(const betting_rules& in_force = {},
                                           const rational& gap = {1, 100'000}, const budget& limits = {});

namespace detail {

EXODDS_LAZY betting_score score_betting(
    const betting_rules& in_force, const betting_solution& solved, game_seat seat,
    const std::function<distribution<bet_move>(const betting_spot&)>& strategy, const budget& limits);

} // namespace detail

/// What the best reply wins from `strategy` in `seat`, and where. `solved` is for the same rules.
template <seat_strategy<betting_spot, bet_move> Strategy>
betting_score score_betting(const betting_rules& in_force, const betting_solution& solved, game_seat seat,
                            Strategy strategy, const budget& limits = {}) {
  return detail::score_betting(in_force, solved, seat, std::ref(strategy), limits);
}

} // namespace exodds::sutda

#ifndef EXODDS_COMPILED
#include <exodds/sutda/betting.ipp>
#endif
