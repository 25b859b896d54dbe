#pragma once

// The rules of betting between two seats. Each pays an ante of 1, and the first seat opens each round.

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/rational.hpp>
#include <exodds/core/unlimited.hpp>
#include <exodds/sutda/rules.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::sutda {

/// The last five are sizes of a bet or raise, on top of the call: 1, the amount owed, or that share of the
/// pot after the call. `pping` only opens, and `ttadang` only raises.
enum class bet_move { die, check, call, pping, ttadang, quarter, half, full };

std::string to_string(bet_move move, language in = language::english);
EXODDS_PRINTS_AS_STRING(bet_move)

/// Reads `half` or `하프`.
bet_move parse_bet_move(std::string_view text);

/// The same, for sizes alone.
bet_move parse_bet_size(std::string_view text);

struct betting_rules {
  std::vector<bet_move> sizes = {bet_move::half};
  int cap = 2;             ///< The most bets and raises in a round.
  int rounds = 1;          ///< With 2, there is a round after each card.
  bool check_raise = true; ///< Whether a seat that has checked may raise in that round.
  rules showdown = basic;  ///< A draw or a redeal splits the pot. Its bonus is paid whatever the stack.
  /// The most that a seat can pay in a game, the ante included. A bet past it is cut to all-in.
  std::optional<rational> stack = unlimited;
  EXODDS_PRINTS_FIELDS(betting_rules, sizes, cap, rounds, check_raise, showdown, stack)
};

/// Throws `bad_input` or `too_large`, naming the field at fault.
void validate(const betting_rules& checked);

} // namespace exodds::sutda

#ifndef EXODDS_COMPILED
#include <exodds/sutda/betting_rules.ipp>
#endif
