#pragma once

// How to describe a game of two seats, in which what one wins the other loses.

#include <exodds/core/compose.hpp>
#include <exodds/core/detail/printing.hpp>

#include <concepts>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds {

enum class game_seat { first, second };

inline std::string to_string(game_seat seat) { return seat == game_seat::first ? "first" : "second"; }
EXODDS_PRINTS_AS_STRING(game_seat)

/// A seat is to move. It cannot tell apart states in which it `sees` the same.
template <outcome View, outcome Move, outcome State>
struct game_turn {
  using view_type = View;
  using move_type = Move;
  game_seat seat;
  View sees; ///< All that it knows, with all that it saw and did before.
  std::vector<std::pair<Move, State>> moves;
  EXODDS_PRINTS_FIELDS(game_turn, seat, sees, moves)
};

/// What happens in a state: the game ends with a payoff to the first seat, or chance moves, or a seat does.
template <outcome View, outcome Move, outcome State>
using game_node = std::variant<rational, distribution<State>, game_turn<View, Move, State>>;

namespace detail {
template <class View, class Move, class State>
game_turn<View, Move, State>
turn_in(const std::variant<rational, distribution<State>, game_turn<View, Move, State>>&);

template <class Rules, class State>
using turn_of = decltype(detail::turn_in(std::declval<result_of<Rules, State>>()));
template <class Rules, class State>
using view_of = typename turn_of<Rules, State>::view_type;
template <class Rules, class State>
using move_of = typename turn_of<Rules, State>::move_type;
} // namespace detail

/// A callable from a state to its `game_node`.
template <class Rules, class State>
concept game_tree =
    std::same_as<detail::result_of<Rules, State>,
                 game_node<detail::view_of<Rules, State>, detail::move_of<Rules, State>, State>>;

} // namespace exodds
