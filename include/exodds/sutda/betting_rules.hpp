#pragma once

// The rules of betting between two seats. Each pays an ante of 1, and the first seat opens each round.

#include <exodds/sutda/rules.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace exodds::sutda {

/// The last five are sizes of a bet or raise, on top of the call: 1, the amount owed, or that share of the
/// pot after the call. `pping` only opens, and `ttadang` only raises.
enum class bet_move { die, check, call, pping, ttadang, quarter, half, full };

std::string to_string(bet_move move, language in = language::english);

/// Reads `half` or `하프`.
bet_move parse_bet_move(std::string_view text);

/// The same, for sizes alone.
bet_move parse_bet_size(std::string_view text);

struct betting_rules {
  std::vector<bet_move> sizes = {bet_move::half};
  int cap = 2;             ///< The most bets and raises in a round.
  int rounds = 1;          ///< With 2, there is a round after each card.
  bool check_raise = true; ///< Whether a seat that has checked may raise in that round.
  rules showdown = basic;  ///< A draw or a redeal splits the pot.
};

/// Throws `bad_input` or `too_large`, naming the field at fault.
void validate(const betting_rules& checked);

} // namespace exodds::sutda

#ifndef EXODDS_COMPILED
#include <exodds/sutda/betting_rules.ipp>
#endif
