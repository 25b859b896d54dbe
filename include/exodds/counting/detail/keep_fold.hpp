#pragma once

// The folds that add up some places of a sorted hand.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/evaluate.hpp>

#include <algorithm>
#include <compare>
#include <concepts>
#include <cstdint>
#include <vector>

namespace exodds::detail {

int to_keep(int count);
int to_drop(int count);

int from_one(int position);

/// Skips some dice from the top, and adds up the next few. Each fold that uses it has a `start` of its own.
struct window_fold {
  static constexpr bool is_ready_made = true;
  struct state {
    int to_skip, to_keep;
    std::int64_t sum;
    auto operator<=>(const state&) const = default;
  };

  [[nodiscard]] static state step(state so_far, std::same_as<int> auto face, int dice) {
    const int skipped = (std::min)(so_far.to_skip, dice);
    const int kept = (std::min)(so_far.to_keep, dice - skipped);
    return {so_far.to_skip - skipped, so_far.to_keep - kept, so_far.sum + std::int64_t{face} * kept};
  }

  [[nodiscard]] static bool settled(state so_far) { return so_far.to_keep == 0; }
  [[nodiscard]] static int finish(state so_far) { return narrow<int>(so_far.sum); }
};

enum class kept_part { highest, middle, lowest };

/// One type for the three parts, so that a program can choose among them as it runs.
struct keep_fold : window_fold {
  kept_part part;
  int count;
  bool counts_dropped = false; ///< `count` is of the dice at the other end.
  /// For the middle, which has no shortcut. As a pointer, it is compiled only where the middle is kept.
  distribution<int> (*by_fold)(const keep_fold&, const std::vector<like_dice<int>>&, const budget&) = nullptr;

  [[nodiscard]] int kept_of(int size) const {
    return counts_dropped ? (std::max)(size - count, 0) : (std::min)(count, size);
  }

  EXODDS_LAZY [[nodiscard]] state start(int size) const;
};

EXODDS_LAZY distribution<int> keep_by_fold(const keep_fold& keep, const std::vector<like_dice<int>>& dice,
                                           const budget& limits);

struct drop_ends_fold : window_fold {
  int lowest, highest;

  [[nodiscard]] state start(int size) const {
    return {highest, (std::max)((std::max)(size - lowest, 0) - highest, 0), 0};
  }
};

/// The number of dice above a position, which counts from 1 at the top or from -1 at the bottom.
inline int dice_above_position(int position, int size) {
  if (position > size || position < -size)
    throw bad_input(concat("a hand of ", size, " has no position ",
                           position < 0 ? -std::int64_t{position} : position, " from the ",
                           position < 0 ? "lowest" : "highest"));
  return position > 0 ? position - 1 : size + position;
}

struct nth_fold : window_fold {
  int position;

  [[nodiscard]] state start(int size) const { return {dice_above_position(position, size), 1, 0}; }
};

struct positions_fold {
  static constexpr bool is_ready_made = true;
  std::vector<int> positions;

  struct state {
    int seen, size;
    std::int64_t sum;
    auto operator<=>(const state&) const = default;
  };

  [[nodiscard]] state start(int size) const {
    for (const int position : positions) (void)dice_above_position(position, size);
    return {0, size, 0};
  }

  /// Once no position is left, it counts the whole hand as seen.
  [[nodiscard]] state step(state so_far, std::same_as<int> auto face, int dice) const {
    bool is_done = true;
    for (const int position : positions) {
      const int above = dice_above_position(position, so_far.size) - so_far.seen;
      if (0 <= above && above < dice) so_far.sum += face;
      is_done = is_done && above < dice;
    }
    return {is_done ? so_far.size : so_far.seen + dice, so_far.size, so_far.sum};
  }

  [[nodiscard]] static bool settled(state so_far) { return so_far.seen == so_far.size; }
  [[nodiscard]] static int finish(state so_far) { return narrow<int>(so_far.sum); }
};

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/keep_fold.ipp>
#endif
