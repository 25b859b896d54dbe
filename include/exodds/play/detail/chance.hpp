#pragma once

// What a game can ask of the hidden cards. The solver and the estimator each carry these out in their own
// way.

#include <exodds/core/rational.hpp>
#include <exodds/play/detail/table.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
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

/// Cards from the top of the deck, or at random from any other row.
struct deal_op {
  std::size_t from, to;
  int cards;
  bool fills = false; ///< `cards` is how many `to` must hold afterwards.
  /// If the next steps take up to `most_taken` of these kinds and shuffle the rest back.
  std::optional<block_list> wanted = std::nullopt;
  int most_taken = 0;
  bool is_from_bottom = false; ///< The next steps must shuffle the deck.
  bool starts_turn = false;    ///< Even if it follows an effect.

  [[nodiscard]] int cards_due(const table& now) const {
    return fills ? (std::max)(0, cards - cards_in(now[to])) : cards;
  }
};

/// Picks up the whole deck, or a face-down pile, and sees it.
struct search_op {
  std::size_t from, to;
  block_list sought = {}; ///< The kinds that the next steps may tell from others.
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

using chance_op =
    std::variant<const deal_op*, const search_op*, const redraw_op*, const flip_op*, const uncover_op*>;

[[noreturn]] inline void refuse_endless(const redraw_op& op) {
  throw located(op.place, impossible(concat("redrawing until ", quote(op.text), " may never end")));
}

} // namespace exodds::deck::detail
