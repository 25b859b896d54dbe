#pragma once

// Where a seat stands when it must move.

#include <exodds/core/detail/printing.hpp>
#include <exodds/counting/game_node.hpp>
#include <exodds/sutda/betting_rules.hpp>

#include <optional>
#include <string>
#include <vector>

namespace exodds::sutda {

/// What both seats know.
struct betting_position {
  std::vector<bet_move> after; ///< The moves so far. Sizes that come to one amount have the first one's name.
  std::vector<bet_move> moves; ///< What `seat` may do.
  game_seat seat;
  int round;
  rational pot, owed;
  std::optional<bet_move> all_in = {}; ///< The call or size that takes the last of the seat's stack.
  EXODDS_PRINTS_FIELDS(betting_position, after, moves, seat, round, pot, owed, all_in)
};

/// What the seat to move knows.
struct betting_spot {
  std::vector<card> held; ///< In the order dealt when there are two rounds, and otherwise ascending.
  std::vector<bet_move> after;

  friend bool operator==(const betting_spot&, const betting_spot&) = default;
  friend bool operator<(const betting_spot& a, const betting_spot& b) {
    return a.after != b.after ? a.after < b.after : a.held < b.held;
  }
};

/// `3G 8G after check half`
std::string to_string(const betting_spot& spot);
EXODDS_PRINTS_AS_STRING(betting_spot)

/// Throws `bad_input` if a move is not allowed, or no seat is left to move.
betting_position position_after(const betting_rules& in_force, const std::vector<bet_move>& moves);

/// The spot as a solution names it. Throws `bad_input` as `position_after` does, or for too few or too many
/// cards.
betting_spot spot_of(const betting_rules& in_force, std::vector<card> held,
                     const std::vector<bet_move>& after);

} // namespace exodds::sutda

#ifndef EXODDS_COMPILED
#include <exodds/sutda/betting_spot.ipp>
#endif
