#pragma once

// How to play, as data. `Value` is `rational` for an exact guide, and `estimate` for a sampled one.

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/rational.hpp>
#include <exodds/play/estimate.hpp>

#include <concepts>
#include <string>
#include <vector>

namespace exodds::deck {

template <class Value>
concept guide_value = std::same_as<Value, rational> || std::same_as<Value, estimate>;

template <guide_value Value>
struct rated_move {
  std::string move;
  Value value;                        ///< Of the question, after this move and with the best play from there.
  std::vector<std::string> then = {}; ///< The best moves that follow it, up to the next matter of chance.
  EXODDS_PRINTS_FIELDS(rated_move, move, value, then)
};

/// A position in which the player makes the game's first decision.
template <guide_value Value>
struct first_decision {
  std::string cards; ///< The hand, and then any other face-up cards that still matter.
  Value chance;      ///< Of meeting it.
  std::vector<rated_move<Value>> moves = {}; ///< Best first.
  EXODDS_PRINTS_FIELDS(first_decision, cards, chance, moves)
};

/// A turn, or the part of one from a draw that no card's effect caused up to the next.
struct sample_turn {
  std::string drawn = {};
  std::vector<std::string> moves = {};
  int turn = 0; ///< 0 is the opening hand. With steps alone, each `play` counts as a turn.
  EXODDS_PRINTS_FIELDS(sample_turn, drawn, moves, turn)
};

/// One shuffled game that an estimate's plan won, with only the moves that it needed.
struct sample_game {
  std::vector<sample_turn> turns;
  EXODDS_PRINTS_FIELDS(sample_game, turns)
};

/// What some games lacked when they ended.
struct failure_cause {
  std::string cause;
  estimate share; ///< Of the games that failed. A game has a cause for each part of the goal that it missed.
  EXODDS_PRINTS_FIELDS(failure_cause, cause, share)
};

template <guide_value Value>
struct play_guide {
  Value value;                                       ///< The chance of a condition, or the mean of a count.
  std::vector<first_decision<Value>> decisions = {}; ///< Likeliest first.
  std::vector<sample_game> samples = {}; ///< Of an estimate with choices: up to three games that succeeded.
  std::vector<failure_cause> failures = {}; ///< Of an estimated chance with choices, commonest first.
  EXODDS_PRINTS_FIELDS(play_guide, value, decisions, samples, failures)
};

} // namespace exodds::deck
