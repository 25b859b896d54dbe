#pragma once

// Steps as a flat program, which is a game of its own, and which a game's rules run their cards' effects on.
//
// Names are resolved to kinds: classes of cards that nothing in the program tells apart. Only the
// instructions of chance, and `put_op`, touch hidden cards. All others work on face-up rows.

#include <exodds/deck/detail/tree/rows.hpp>
#include <exodds/play/detail/game.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

// Certain instructions.

struct take_op {
  std::size_t from, to;
  int cards;
  block_list order;
};

struct policy_op {
  std::size_t from, to;
  std::vector<block_list> orders;
  move_policy policy;
};

/// All of a face-up row goes to a hidden place: a pile, `under_row`, `top_row`, or `deck_row` with a shuffle.
struct put_op {
  std::size_t from, to;
};

struct branch_op {
  table_test test;
  std::size_t otherwise = 0;
};

struct jump_op {
  std::size_t target = 0;
};

// Decisions.

/// The player moves cards one at a time.
struct choose_op {
  std::size_t from, to;
  int cards;
  block_list kinds;
  bool is_exact;
  std::string verb, whither; ///< What a guide says before and after a card's name.
};

struct either_op {
  std::vector<std::size_t> targets;
  std::vector<std::string> labels;
};

/// Declarations that differ only in their cards are one option.
struct play_option : move_origin {
  block_list kinds;
  std::size_t to;
  table_test test;
  std::size_t target = 0; ///< Its effect, which ends with a jump back.
};

struct play_op {
  std::vector<play_option> options;
  std::size_t exit = 0;
  bool settles_score =
      false; ///< If the player stops here and at each later `play`, the score stays as it is.
};

/// Something that a game's own rules do. The machine stops at it, and knows only what it may touch.
struct rule_op {
  struct flow {
    std::size_t from, to;
    block_list kinds;
  };
  std::size_t rule = 0; ///< For the game to look up.
  std::vector<tally> reads = {};
  std::vector<flow> flows = {};
  std::vector<std::size_t> targets = {}; ///< Where it may go on, beside the next instruction.
  bool is_decision = false;
  bool frees_tags = false;
};

/// The question: a test that scores 1 or 0, or else its one tally.
struct score_op {
  table_test asked;
};

using instruction =
    std::variant<deal_op, search_op, redraw_op, flip_op, uncover_op, take_op, policy_op, put_op, branch_op,
                 jump_op, choose_op, either_op, play_op, rule_op, score_op>;

/// Where an instruction stands, as a plan sees it. Each `play` has its own copy of every effect, and copies
/// have one role.
struct standing {
  std::size_t stage = 0; ///< The number of `play`s up to it.
  std::size_t role = 0;
};

struct program : game_layout {
  const decklist* cards = nullptr; ///< For their names.
  std::vector<instruction> code;
  std::vector<standing> standings = {}; ///< For each instruction.
  std::size_t roles = 0;
  std::size_t most_blocks = 0; ///< Of any `either`.

  [[nodiscard]] const table_test& asked() const { return std::get<score_op>(code.back()).asked; }
};

} // namespace exodds::deck::detail
