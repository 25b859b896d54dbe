#pragma once

#include "support.hpp"

#include <functional>

/// Calls `visit(faces, weight)` for every ordered roll of the dice.
inline void for_every_roll(const std::vector<distribution<int>>& dice,
                           const std::function<void(const std::vector<int>&, const exact&)>& visit,
                           std::vector<int> so_far = {}, const exact& chance = 1) {
  if (so_far.size() == dice.size()) return visit(so_far, chance);
  so_far.push_back(0);
  for (const auto& [face, share] : chances_of(dice[so_far.size() - 1])) {
    so_far.back() = face;
    for_every_roll(dice, visit, so_far, chance * share);
  }
}
