#pragma once

#include <exodds/core/compose.hpp>
#include <exodds/core/detail/printing.hpp>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace exodds {

template <outcome Move>
struct move_advice {
  Move move;
  rational probability;
  /// The mover's expected payoff, if it plays best from then on. Empty if the opponent never leads here.
  std::optional<rational> worth;
  EXODDS_PRINTS_FIELDS(move_advice, move, probability, worth)
};

template <outcome Move>
struct spot_advice {
  std::vector<move_advice<Move>> moves; ///< In the game's order, with those never played.
  rational reached;                     ///< The chance that a game comes here.
  EXODDS_PRINTS_FIELDS(spot_advice, moves, reached)
};

/// The moves whose worth is within `margin` of the best, best first. Empty if no other comes so close to it.
template <outcome Move>
std::vector<move_advice<Move>> toss_up(const spot_advice<Move>& advice, const rational& margin) {
  std::vector<move_advice<Move>> close = advice.moves;
  std::erase_if(close, [](const move_advice<Move>& one) { return !one.worth; });
  std::stable_sort(close.begin(), close.end(),
                   [](const auto& a, const auto& b) { return a.worth > b.worth; });
  while (!close.empty() && *close.back().worth + margin < *close.front().worth) close.pop_back();
  if (close.size() == 1) close.clear();
  return close;
}

/// What one seat does for each thing that it can see.
template <outcome View, outcome Move>
struct game_strategy {
  std::map<View, spot_advice<Move>> spots;

  distribution<Move> operator()(const View& sees) const {
    const auto found = spots.find(sees);
    if (found == spots.end()) throw bad_input(detail::concat("the strategy has no move for ", sees));
    std::vector<std::pair<Move, rational>> mix;
    for (const move_advice<Move>& one : found->second.moves) mix.emplace_back(one.move, one.probability);
    return weighted(mix);
  }
  EXODDS_PRINTS_FIELDS(game_strategy, spots)
};

/// A callable from what a seat sees to the distribution of its move.
template <class Strategy, class View, class Move>
concept seat_strategy = std::same_as<detail::result_of<Strategy, View>, distribution<Move>>;

} // namespace exodds
