#pragma once

// How much an opponent who knows a strategy can win from it, and where.

#include <exodds/core/detail/printing.hpp>
#include <exodds/counting/detail/games/named_plans.hpp>

namespace exodds {

/// At a spot of the scored seat, a move that would do better against a sound opponent. At a spot of the other
/// seat, a move by which it departs from sound play to exploit the strategy.
template <outcome View, outcome Move>
struct strategy_leak {
  game_seat seat;
  View sees;
  Move better;
  rational amount; ///< A game.
  EXODDS_PRINTS_FIELDS(strategy_leak, seat, sees, better, amount)
};

template <outcome View, outcome Move>
struct strategy_score {
  rational worst_case; ///< What the strategy wins a game for its own seat, against the best reply.
  rational loss;       ///< How much less that is than the most that can be won from the sound opponent.
  std::vector<strategy_leak<View, Move>> leaks; ///< Largest first. They add up to `loss`.
  game_strategy<View, Move> best_reply;
  EXODDS_PRINTS_FIELDS(strategy_score, worst_case, loss, leaks, best_reply)
};

namespace detail {

/// What `own` gives up at each spot. Together that is all that it falls short of the best reply.
template <class View, class Move>
void add_leaks(const games::named_game<View, Move>& game, std::size_t seat, const games::plan& own,
               const games::scaled_values& values, std::vector<strategy_leak<View, Move>>& leaks,
               const work_meter& meter) {
  const integer scale = values.scale * own[games::no_moves_yet];
  meter.spend(2 * gcd_work(scale) * own.size());
  for (const auto& [sees, number] : game.seats[seat].spot_seeing) {
    const games::spot& at = game.form.seats[seat].spots[number];
    const std::uint32_t best = games::best_move(at, values.wholes);
    integer lost;
    for (std::uint32_t move = at.first; move < at.end; ++move)
      lost += own[move] * (values.wholes[best] - values.wholes[move]);
    if (lost != 0)
      leaks.push_back({static_cast<game_seat>(seat), sees, game.seats[seat].moves[number][best - at.first],
                       rational(lost, scale)});
  }
}

} // namespace detail

/// Scores `strategy` in `seat`. `sound_opponent` is the other seat's strategy from `solve_game`; `worst_case`
/// and `best_reply` do not depend on it. Throws `bad_input` if either plays a move that is not allowed.
template <outcome State, game_tree<State> Rules,
          seat_strategy<detail::view_of<Rules, State>, detail::move_of<Rules, State>> Strategy,
          seat_strategy<detail::view_of<Rules, State>, detail::move_of<Rules, State>> Opponent>
strategy_score<detail::view_of<Rules, State>, detail::move_of<Rules, State>>
score_strategy(const State& start, Rules rules, game_seat seat, Strategy strategy, Opponent sound_opponent,
               const budget& limits = {}) {
  namespace games = detail::games;
  const work_meter meter(limits, "scoring the strategy");
  const auto game = games::tree_walk<State, Rules>(rules, meter).from(start);
  const std::size_t own = seat == game_seat::first ? 0 : 1, other = 1 - own;
  const games::plan scored = games::plan_of(game, own, strategy, meter);
  const games::plan sound = games::plan_of(game, other, sound_opponent, meter);
  const games::scaled_values could_win = games::reply_values(game.form, own, sound, meter);
  const games::scaled_values exploits = games::reply_values(game.form, other, scored, meter);
  const games::plan reply = games::best_reply_plan(game.form.seats[other], exploits);

  strategy_score<detail::view_of<Rules, State>, detail::move_of<Rules, State>> score;
  score.worst_case = -games::whole_game(exploits);
  score.loss = games::whole_game(could_win) - score.worst_case;
  score.best_reply = games::strategy_of(game, other, reply, scored, exploits, {}, meter);
  detail::add_leaks(game, own, scored, could_win, score.leaks, meter);
  detail::add_leaks(game, other, sound, exploits, score.leaks, meter);
  std::stable_sort(score.leaks.begin(), score.leaks.end(),
                   [](const auto& a, const auto& b) { return a.amount > b.amount; });
  return score;
}

} // namespace exodds
