#pragma once

// The sizes of all the sets in a hand.
//
// On fair like dice only the sizes matter, not the faces, so it walks the partitions of the number of dice.
// Invariant: `ways` counts the rolls of the dice used so far that have those sets. Cost: a few
// multiplications for each partition.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/evaluate.hpp>

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

namespace exodds::detail {

struct set_sizes_fold {
  static constexpr bool is_ready_made = true;
  int least;

  [[nodiscard]] static std::vector<int> start() { return {}; }
  [[nodiscard]] std::vector<int> step(std::vector<int> sizes, const auto& /*face*/, int dice) const {
    if (dice >= least) sizes.insert(std::upper_bound(sizes.begin(), sizes.end(), dice, std::greater{}), dice);
    return sizes;
  }
};

/// Of that many fair dice.
EXODDS_LAZY distribution<std::vector<int>> sets_by_partitions(int dice, int faces, int least,
                                                              const budget& limits);

/// Where small sets are left out, many partitions have one result, and the fold is quicker.
template <class Face>
std::optional<distribution<std::vector<int>>>
shortcut(const set_sizes_fold& fold, const std::vector<like_dice<Face>>& dice, const budget& limits) {
  constexpr int most_dice = 200;
  if (dice.size() != 1 || fold.least > 2 || dice.front().count > most_dice) return std::nullopt;
  const distribution<Face>& die = dice.front().die;
  for (const auto& [face, weight] : die)
    if (weight * die.size() != die.total()) return std::nullopt;
  return sets_by_partitions(dice.front().count, static_cast<int>(die.size()), fold.least, limits);
}

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/set_sizes.ipp>
#endif
