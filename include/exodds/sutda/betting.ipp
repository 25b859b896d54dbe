#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/sutda/betting.hpp>
#include <exodds/sutda/detail/betting_game.hpp>

#include <cstdint>
#include <functional>
#include <vector>

namespace exodds::sutda {

namespace detail {

// For each node of the tree.
inline constexpr std::uint64_t walking_work = 300, close_solving_work = 1500;

inline work_meter betting_meter(const budget& limits) {
  return work_meter(limits, "the betting tree", "use fewer sizes, a lower cap or a wider gap");
}

template <class = on_demand>
game_strategy<betting_spot, bet_move> for_real_cards(const betting_game<>& game,
                                                     const game_strategy<seat_view, bet_move>& by_kind) {
  game_strategy<betting_spot, bet_move> by_cards;
  for (const auto& [sees, advice] : by_kind.spots) {
    const std::vector<betting_spot> spots = game.spots_of(sees);
    for (const betting_spot& spot : spots)
      by_cards.spots[spot] = {advice.moves, advice.reached / spots.size()};
  }
  return by_cards;
}

} // namespace detail

EXODDS_LAZY betting_solution solve_betting(const betting_rules& in_force, const rational& gap,
                                           const budget& limits) {
  const work_meter meter = detail::betting_meter(limits);
  const detail::betting_game<> game(
      in_force, detail::twins::merged,
      gap <= rational(1, 100'000) ? detail::close_solving_work : detail::walking_work, meter);
  const auto solved = solve_game(detail::table_state{}, std::cref(game), gap, meter);
  return {solved.at_least, solved.at_most, detail::for_real_cards(game, solved.first),
          detail::for_real_cards(game, solved.second)};
}

namespace detail {

EXODDS_LAZY betting_score score_betting(
    const betting_rules& in_force, const betting_solution& solved, game_seat seat,
    const std::function<distribution<bet_move>(const betting_spot&)>& strategy, const budget& limits) {
  const work_meter meter = betting_meter(limits);
  // A user's strategy may tell twins apart.
  const betting_game<> game(in_force, twins::apart, walking_work, meter);
  const auto spot_seeing = [&](const seat_view& sees) { return game.spots_of(sees).front(); };
  const auto& sound = solved.of(seat == game_seat::first ? game_seat::second : game_seat::first);
  const auto score = score_strategy(
      table_state{}, std::cref(game), seat,
      [&](const seat_view& sees) { return game.checked(sees, strategy(spot_seeing(sees))); },
      [&](const seat_view& sees) { return game.checked(sees, sound(spot_seeing(sees))); }, meter);
  betting_score named{score.worst_case, score.loss, {}, for_real_cards(game, score.best_reply)};
  for (const auto& leak : score.leaks)
    named.leaks.push_back({leak.seat, spot_seeing(leak.sees), leak.better, leak.amount});
  return named;
}

} // namespace detail

} // namespace exodds::sutda
