#pragma once

// Ready-made fold evaluators, for pools and deals alike.

#include <exodds/counting/detail/keep_fold.hpp>
#include <exodds/counting/detail/pattern_folds.hpp>
#include <exodds/counting/pool.hpp>
#include <exodds/counting/sums.hpp>

#include <concepts>
#include <utility>

namespace exodds {

/// The sum of the highest `count` dice, or of all when there are fewer.
inline auto keep_highest(int count) { return detail::keep(detail::kept_part::highest, count); }
inline auto keep_lowest(int count) { return detail::keep(detail::kept_part::lowest, count); }
/// As many dice must be dropped above as below.
inline auto keep_middle(int count) { return detail::keep(detail::kept_part::middle, count); }

/// How many dice show a face for which `succeeds` holds.
template <std::copy_constructible Test>
auto count_successes(Test succeeds) {
  return detail::success_fold<Test>{std::move(succeeds)};
}

/// The most dice that show one face.
inline auto largest_set() { return detail::set_fold{}; }

/// The most consecutive numbers that all show.
inline auto longest_run() { return detail::run_fold{}; }

/// Two fold evaluators on the same roll. The result is a `std::pair` of theirs.
template <std::copy_constructible First, std::copy_constructible Second>
requires(detail::goes_lowest_first<First> == detail::goes_lowest_first<Second>) auto jointly(First first,
                                                                                             Second second) {
  return detail::joint_fold<First, Second>{std::move(first), std::move(second)};
}

} // namespace exodds
