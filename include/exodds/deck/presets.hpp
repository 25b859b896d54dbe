#pragma once

// How three games start. Each preset is only a list of steps, so it prints and can be extended.

#include <exodds/core/detail/printing.hpp>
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
  EXODDS_PRINTS_FIELDS(pokemon_setup, turn, mulligan, basic)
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
  EXODDS_PRINTS_FIELDS(magic_setup, turn, second, keep, mulligans, bottom, best_mulligan, mulligans_taken,
                       commander, keep_first)
};

struct yugioh_setup {
  int turn = 0;
  bool second = false;
  EXODDS_PRINTS_FIELDS(yugioh_setup, turn, second)
};

namespace detail {

steps with_turn_draws(steps opening, int turn, bool draws_on_first_turn);

condition keep_after(const magic_setup& setup, int taken);

/// What follows the draw of a hand, given the mulligans taken and the steps of one more, if one is allowed.
steps london_mulligan(const magic_setup& setup, int taken, const steps& one_more);

} // namespace detail

steps pokemon(const pokemon_setup& setup = {});

/// With the London mulligan.
steps magic(const magic_setup& setup = {});

steps yugioh(const yugioh_setup& setup = {});

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/presets.ipp>
#endif
