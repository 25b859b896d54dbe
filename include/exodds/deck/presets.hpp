#pragma once

// How three games start. Each preset is only a list of steps, so it prints and can be extended.

#include <exodds/deck/choices.hpp>

#include <optional>
#include <string>
#include <vector>

namespace exodds::deck {

// In all three, turn 0 is the opening hand.

struct pokemon_setup {
  int turn = 0;
  bool mulligan = true;
  std::string basic = "basic"; ///< The group of Basic Pokémon.
};

struct magic_setup {
  int turn = 0;
  bool second = false;
  std::optional<condition> keep = std::nullopt; ///< Judges the seven cards drawn.
  int mulligans = 0;                            ///< The most taken; the last hand is kept regardless.
  std::vector<std::string> bottom = {};         ///< Groups to put under first; then what is best.
  bool best_mulligan =
      false; ///< The player chooses what to keep and put under, in place of `keep` and `bottom`.
  int mulligans_taken = 0; ///< Starts after that many of the `mulligans`.
  bool commander = false;  ///< The first mulligan is free, and every player draws on turn 1.
  std::optional<condition> keep_first = std::nullopt; ///< For the first hand, in place of `keep`.
};

struct yugioh_setup {
  int turn = 0;
  bool second = false;
};

namespace detail {

inline steps with_turn_draws(steps opening, int turn, bool draws_on_first_turn) {
  require_not_negative("turn", turn);
  const int cards = draws_on_first_turn ? turn : turn - 1;
  if (cards > 0) opening.insert(opening.end(), {draw(cards)});
  return opening;
}

/// What follows the draw of a hand, given the mulligans taken and the steps of one more, if one is allowed.
inline steps london_mulligan(const magic_setup& setup, int taken, const steps& one_more) {
  const int under = setup.commander ? taken - 1 : taken;
  steps kept;
  if (under > 0)
    kept.push_back(setup.best_mulligan
                       ? choose_exactly(under, "any", {"hand", "bottom"})
                       : step(move_step{under, {setup.bottom, true}, {"hand", "bottom"}, true}));
  if (one_more.empty()) return kept;
  if (!setup.best_mulligan)
    return {when(!*(taken == 0 && setup.keep_first ? setup.keep_first : setup.keep), one_more, kept)};
  return {step(either_step{{nodes_of(kept), nodes_of(one_more)}, {"keep", "mulligan"}})};
}

} // namespace detail

inline steps pokemon(const pokemon_setup& setup = {}) {
  return detail::with_turn_draws(
      {setup.mulligan ? draw_until(7, has(setup.basic)) : opening_hand(7), draw(6, "prizes")}, setup.turn,
      true);
}

/// With the London mulligan.
inline steps magic(const magic_setup& setup = {}) {
  detail::require_range("mulligans", setup.mulligans, 0, 7);
  detail::require_part_of("mulligans_taken", setup.mulligans_taken, "mulligans", setup.mulligans);
  if (setup.best_mulligan && (setup.keep || setup.keep_first || !setup.bottom.empty()))
    throw bad_input("best_mulligan chooses for itself, so it cannot go with keep or bottom");
  if (setup.mulligans > 0 && !setup.keep && !setup.best_mulligan)
    throw bad_input("mulligans needs a condition for which hands to keep");
  steps after_draw;
  for (int taken = setup.mulligans; taken >= setup.mulligans_taken; --taken) {
    if (taken < setup.mulligans) after_draw.insert(after_draw.begin(), {move_all({"hand", "deck"}), draw(7)});
    after_draw = detail::london_mulligan(setup, taken, after_draw);
  }
  after_draw.insert(after_draw.begin(), opening_hand(7));
  return detail::with_turn_draws(after_draw, setup.turn, setup.second || setup.commander);
}

inline steps yugioh(const yugioh_setup& setup = {}) {
  return detail::with_turn_draws({opening_hand(5)}, setup.turn, setup.second);
}

} // namespace exodds::deck
