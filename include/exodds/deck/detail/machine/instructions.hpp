#pragma once

// Steps as a flat program, which the best-play solver and the game player both run.
//
// Names are resolved to kinds: classes of cards that nothing in the program tells apart. Only the
// instructions of chance, and `put_op`, touch hidden cards. All others work on face-up rows, so they mean the
// same to both.

#include <exodds/deck/detail/machine/table.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

/// A count of some kinds in one zone.
struct tally {
  std::size_t zone;
  block_list kinds;
};

struct table_test {
  std::function<bool(const table&)> holds = nullptr; ///< Null for no test.
  std::vector<tally> tallies = {};
};

// Instructions of chance.

/// Cards from the top of the deck, or at random from any other row.
struct deal_op {
  std::size_t from, to;
  int cards;
  bool fills = false; ///< `cards` is how many `to` must hold afterwards.
  /// If the next steps take up to `most_taken` of these kinds and shuffle the rest back.
  std::optional<block_list> wanted = std::nullopt;
  int most_taken = 0;

  [[nodiscard]] int cards_due(const table& now) const {
    return fills ? (std::max)(0, cards - cards_in(now[to])) : cards;
  }
};

/// Picks up the whole deck, or a face-down pile, and sees it.
struct search_op {
  std::size_t from, to;
};

struct redraw_op {
  int cards;
  table_test keep;
  std::string text;
  location place;
};

struct flip_op {
  rational heads;
  std::uint64_t threshold; ///< The same out of 2^63, for games that are played out.
  std::size_t tails_target = 0;
};

/// Turns a hidden row face up where it lies, for the question to read.
struct uncover_op {
  std::size_t row;
};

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

struct mark_op {
  std::size_t from, to;
  int change;
  block_list kinds;

  void apply(table& now) const {
    for (const std::size_t kind : kinds)
      now[to][kind] = static_cast<cell>(std::clamp(now[to][kind] + change, 0, int{now[from][kind]}));
  }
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
  std::vector<table_test> guards = {};
};

/// Declarations that differ only in their cards are one option.
struct play_option {
  bool is_card;
  std::string name;
  block_list kinds;
  std::size_t to;
  std::uint64_t tag; ///< Its bit, or 0.
  table_test test;
  location place;
  std::size_t target = 0; ///< Its effect, which ends with a jump back.
  bool deals = false;     ///< Its effect draws or looks.
};

struct play_op {
  std::vector<play_option> options;
  std::size_t exit = 0;
  bool settles_score =
      false; ///< If the player stops here and at each later `play`, the score stays as it is.
};

/// A part of the question that can be met by degrees.
struct milestone {
  tally counted;
  int wanted;
  bool is_needed; ///< The question cannot hold without it.
};

/// The question: a test that scores 1 or 0, or else its one tally.
struct score_op {
  table_test asked;
  int highest;
  std::vector<milestone> milestones = {};

  [[nodiscard]] int score(const table& now) const {
    if (asked.holds) return asked.holds(now) ? 1 : 0;
    return now.count(asked.tallies.front().zone, asked.tallies.front().kinds);
  }
};

using instruction =
    std::variant<deal_op, search_op, redraw_op, flip_op, uncover_op, take_op, policy_op, put_op, mark_op,
                 branch_op, jump_op, choose_op, either_op, play_op, score_op>;

struct program {
  std::vector<instruction> code;
  partition kind_of;              ///< For each name in the deck list.
  std::vector<int> copies;        ///< Of each kind.
  std::vector<std::string> zones; ///< The name of each row.
  std::vector<bool> is_hidden;    ///< For each row.
  std::vector<bool> holds_marks;  ///< For each row.
  std::size_t tags = 0;

  [[nodiscard]] bool hides(std::size_t row) const { return row == top_row || is_hidden[row]; }
  /// A face-up row for the deck or pile that is being searched. It is empty between steps.
  [[nodiscard]] std::size_t searched_row() const { return zones.size() - 1; }
  [[nodiscard]] const score_op& goal() const { return std::get<score_op>(code.back()); }
  [[nodiscard]] table empty_table() const { return {zones.size(), copies.size()}; }
  [[nodiscard]] bool is_over(const table& now) const { return now.next + 1 == code.size(); }

  /// Whether the player can have the highest score by playing nothing more.
  [[nodiscard]] bool wins_by_stopping(const table& now) const {
    const auto* playing = std::get_if<play_op>(&code[now.next]);
    return playing != nullptr && playing->settles_score && goal().score(now) == goal().highest;
  }
};

[[noreturn]] inline void refuse_endless(const redraw_op& op) {
  throw located(op.place, impossible(concat("redrawing until ", quote(op.text), " may never end")));
}

[[noreturn]] inline void refuse_endless(const play_option& option) {
  throw located(option.place,
                impossible(concat(option.is_card ? "the card " : "the action ", quote(option.name),
                                  " can be played again and again, so 'play' may never end; give it a 'once' "
                                  "tag, or an 'if' that stops it")));
}

} // namespace exodds::deck::detail
