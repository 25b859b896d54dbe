#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/answers.hpp>

#include <optional>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE std::vector<int> reaching(const curve& chances, const rational& target) {
  detail::require_probability("the target", target);
  std::vector<int> found;
  for (const auto& [at, chance] : chances)
    if (chance >= target) found.push_back(at);
  return found;
}

EXODDS_INLINE rational mulligan_rate(const decklist& cards, const condition& keep, int hand_size,
                                     const budget& limits) {
  return scenario(cards, {opening_hand(hand_size)}).chance(!keep, std::nullopt, limits);
}

} // namespace exodds::deck
