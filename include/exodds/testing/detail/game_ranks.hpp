#pragma once

// What the audits of a ranker share, for games whose hands are few enough to list.

#include <exodds/testing/conventions.hpp>
#include <exodds/testing/detail/ranking_faults.hpp>

#include <cstdint>
#include <exception>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace exodds::testing::detail {

/// Dice, or the indexes of cards.
using hand_items = std::vector<int>;

/// A game's ranker, with its types erased.
struct game_ranker {
  std::function<std::uint32_t(const hand_items&)> number_of;
  const rank_numbers* numbers;
};

/// Names the case if a game's own code throws.
template <class Call, class Describe>
auto at_case(Call call, Describe describe) {
  try {
    return call();
  } catch (const std::exception& problem) {
    throw bad_input(concat("the audit stopped at ", describe(), ": ", problem.what()));
  }
}

/// Each order of a sorted hand that the code may get, with the number of orders that it stands for.
std::vector<std::pair<hand_items, int>> orders_to_try(hand_items sorted, const conventions& style);

struct ranked_hands {
  std::vector<hand_items> sorted;
  std::vector<ranked_cases>
      rows; ///< One for each of those, with no expected rank yet. The greater rank wins.
  integer total;
};

ranked_hands rank_hands(const std::vector<hand_items>& hands, const game_ranker& ranker,
                        const std::function<std::string(const hand_items&)>& shown, const conventions& style);

/// Adds a note if the ranks in `rows`, which have been marked, would fit better upside down.
void note_reversal(audit_report& report, std::vector<ranked_cases> rows, const conventions& style,
                   const work_meter& meter);

} // namespace exodds::testing::detail

#ifndef EXODDS_COMPILED
#include <exodds/testing/detail/game_ranks.ipp>
#endif
