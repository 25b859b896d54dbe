#pragma once

// Ready-made fold evaluators, for pools and deals alike.

#include <exodds/counting/detail/keep_shortcuts.hpp>
#include <exodds/counting/detail/pattern_folds.hpp>
#include <exodds/counting/detail/set_sizes.hpp>
#include <exodds/counting/pool.hpp>
#include <exodds/counting/sums.hpp>

#include <algorithm>
#include <climits>
#include <concepts>
#include <functional>
#include <utility>
#include <vector>

namespace exodds {

/// The sum of the highest `count` dice, or of all when there are fewer.
inline auto keep_highest(int count) {
  return detail::keep_fold{{}, detail::kept_part::highest, detail::to_keep(count)};
}
inline auto keep_lowest(int count) {
  return detail::keep_fold{{}, detail::kept_part::lowest, detail::to_keep(count)};
}
/// As many dice must be dropped above as below.
template <class = detail::on_demand>
auto keep_middle(int count) {
  return detail::keep_fold{
      {}, detail::kept_part::middle, detail::to_keep(count), false, detail::keep_by_fold};
}

/// The sum of the other dice, which is 0 if there are none.
inline auto drop_lowest(int count) {
  return detail::keep_fold{{}, detail::kept_part::highest, detail::to_drop(count), true};
}
inline auto drop_highest(int count) {
  return detail::keep_fold{{}, detail::kept_part::lowest, detail::to_drop(count), true};
}
inline auto drop_ends(int lowest, int highest) {
  return detail::drop_ends_fold{{}, detail::to_drop(lowest), detail::to_drop(highest)};
}

/// One die of the sorted hand, counted from 1.
inline auto nth_highest(int position) { return detail::nth_fold{{}, detail::from_one(position)}; }
inline auto nth_lowest(int position) { return detail::nth_fold{{}, -detail::from_one(position)}; }

/// The sum of the dice at these positions, where 1 is the highest and -1 the lowest. A repeat counts again.
inline auto keep_positions(std::vector<int> positions) {
  if (std::find(positions.begin(), positions.end(), 0) != positions.end())
    throw bad_input("a position is 0, but 1 is the highest die and -1 the lowest");
  return detail::positions_fold{std::move(positions)};
}

/// How many dice show a face for which `succeeds` holds.
template <std::copy_constructible Test>
auto count_successes(Test succeeds) {
  return detail::success_fold<Test>{std::move(succeeds)};
}

/// The most dice that show one face.
inline auto largest_set() { return detail::set_fold{}; }

/// How many dice show each face that `least` or more show, as a `std::vector<int>` with the largest first.
inline auto set_sizes(int least = 2) {
  detail::require_range("the least size of a set", least, 1, INT_MAX);
  return detail::set_sizes_fold{least};
}

/// For two hands, sorted and paired from the top: the number of pairs for which `holds(first, second)`. It
/// must be a comparison such as `std::greater_equal{}`. Dice with no partner count for nothing.
template <std::predicate<int, int> Comparison = std::greater<>>
auto compare_pairs(Comparison holds = {}) {
  return detail::pairs_fold{std::invoke(holds, 1, 0), std::invoke(holds, 0, 0), std::invoke(holds, 0, 1)};
}

/// The most consecutive numbers that all show.
inline auto longest_run() { return detail::run_fold{}; }

/// Two fold evaluators on the same roll. The result is a `std::pair` of theirs.
template <std::copy_constructible First, std::copy_constructible Second>
requires(detail::goes_lowest_first<First> == detail::goes_lowest_first<Second>) auto jointly(First first,
                                                                                             Second second) {
  return detail::joint_fold<First, Second>{std::move(first), std::move(second)};
}

} // namespace exodds
