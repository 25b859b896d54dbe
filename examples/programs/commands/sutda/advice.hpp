#pragma once

// A betting strategy as a player would learn it: by hand, and not by cards.

#include "commands.hpp"

namespace commands::sutda {

using move_mix = exodds::spot_advice<exodds::sutda::bet_move>;

/// What to do with one hand, on average over the cards that make it.
struct hand_advice {
  std::string hand;
  bool is_special = false;
  move_mix mix = {};
};

/// Every hand's advice at one point of the betting.
struct position_advice {
  exodds::sutda::betting_position position;
  exodds::rational reached = 0;
  std::vector<hand_advice> hands = {}; ///< Strongest first, and then the specials.
};

position_advice advice_after(const exodds::sutda::betting_rules& in_force,
                             const exodds::sutda::betting_solution& solved,
                             const std::vector<exodds::sutda::bet_move>& moves);

/// `Seat 2 after half, with 1 to call and 3 in the pot`
std::string describe(const exodds::sutda::betting_position& position, const std::string& holding = "");

/// A hand may share a row with its neighbours if their mean mix costs it at most 1 ante in this many.
inline constexpr int close_call_parts = 25;

/// A choice is a toss-up if a second move is within 1 ante in this many of the best.
inline constexpr int toss_up_parts = 100;

enum class joining { same_advice, close_calls };

exodds::report::table runs_table(const position_advice& advice, joining how);
exodds::report::bar_chart mix_chart(const position_advice& advice, const std::string& subtitle);

} // namespace commands::sutda
