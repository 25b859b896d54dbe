#pragma once

// What each game's rule book has: the program of its turns, and the question.

#include <exodds/deck/detail/machine/instructions.hpp>
#include <exodds/turns/detail/option_sieve.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace exodds::deck::detail {

/// The most aims that a plan is told of.
inline constexpr std::size_t most_aims = 3;

/// A gauge is what a test counts, if not a pile. Its zones number these after the rows of any table.
inline constexpr std::size_t first_gauge = 1U << 20U;
inline bool is_gauge_zone(std::size_t zone) { return zone >= first_gauge && zone < top_row; }

template <class Scope>
struct test_in {
  std::function<bool(const Scope&)> test = nullptr; ///< Null always holds.
  std::vector<tally> reads = {};                    ///< With all that is in play as one row.

  [[nodiscard]] bool holds(const Scope& seen) const { return !test || test(seen); }
};

/// `Op` is what the program's `rule_op`s stand for, and `Aim` a part of the question that the rules work
/// towards.
template <class Scope, class Op, class Option, class Aim>
struct turn_book {
  using scope_type = Scope;
  using op_type = Op;
  using option_type = Option;

  program code;
  std::vector<Op> ops = {};
  std::vector<std::vector<Option>> options = {}; ///< For each turn,
  std::vector<option_sieve> sieves = {};         ///< as are these.

  test_in<Scope> question = {};
  tally counted = {}; ///< If the question is a count.
  std::vector<Aim> aims = {};
  std::vector<milestone> other_milestones = {};

  std::size_t board_row = 0, discard_row = 0;
  std::optional<std::size_t> played_row = std::nullopt; ///< It holds marks for the turn.
  std::uint64_t tags_for_the_game = 0;
  int last_turn = 0;

  /// How much of the question is met, out of `whole`. Each aim can earn 1000.
  [[nodiscard]] int progress(std::int64_t earned_by_aims, const Scope& seen, int whole) const {
    std::int64_t earned = earned_by_aims;
    for (const milestone& part : other_milestones)
      earned +=
          1000 * (std::min)(seen.count(part.counted.zone, part.counted.kinds), part.wanted) / part.wanted;
    const std::int64_t parts = std::ssize(aims) + std::ssize(other_milestones);
    return parts == 0 ? 0 : static_cast<int>(earned * whole / (1000 * parts));
  }
};

} // namespace exodds::deck::detail
