#pragma once

#include "support.hpp"

/// The mean of `next(position)` over every way to draw that many cards, or all that there are. A position has
/// the counts `deck` and `hand`.
template <class Position, class Next>
exact mean_of_draws(const Position& now, int cards, const Next& next) {
  int left = 0;
  for (const int copies : now.deck) left += copies;
  if (cards == 0 || left == 0) return next(now);
  exact sum = 0;
  for (std::size_t kind = 0; kind < now.deck.size(); ++kind) {
    Position after = now;
    ++after.hand[kind];
    if (after.deck[kind]-- != 0) sum += mean_of_draws(after, cards - 1, next) * now.deck[kind];
  }
  return sum / left;
}
