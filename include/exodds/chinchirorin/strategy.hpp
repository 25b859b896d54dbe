#pragma once

// Free rethrows: the player sees the banker's hand and, while throws remain, may throw again after anything
// but 1-2-3 or a spill.

#include <exodds/chinchirorin/round.hpp>
#include <exodds/core/detail/printing.hpp>

#include <vector>

namespace exodds::chinchirorin {

/// What to keep against one hand of the banker's. Anything else that may be thrown again should be.
struct advice {
  score banker;
  int throws_left;
  std::vector<score> keep; ///< Strongest first.
  EXODDS_PRINTS_FIELDS(advice, banker, throws_left, keep)
};

struct strategy {
  std::vector<advice> policy; ///< For each hand of the banker's that does not settle at once.
  round_result result;        ///< For a player who follows it.
  EXODDS_PRINTS_FIELDS(strategy, policy, result)
};

/// Best play under free rethrows. When keeping and throwing are equally good, the advice is to keep.
strategy best_strategy(const rules& in_force, const matchup& sides = {}, const budget& limits = {});

} // namespace exodds::chinchirorin

#ifndef EXODDS_COMPILED
#include <exodds/chinchirorin/strategy.ipp>
#endif
