#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/tree/hand_walk.hpp>
#include <exodds/deck/drawn_hand.hpp>

#include <optional>
#include <utility>

namespace exodds::deck {

EXODDS_INLINE drawn_hand::drawn_hand(decklist cards, int size) : deck_(std::move(cards)), size_(size) {
  detail::require_not_negative("the size of a hand", size);
  detail::resolver(deck_).require_opening(size);
}

EXODDS_INLINE rational drawn_hand::chance(const condition& asked, const std::optional<condition>& given,
                                          const budget& limits) const {
  detail::hand_walk hands(deck_, size_, given ? given->node() : nullptr, limits);
  return hands.holds(asked.node()).probability(1);
}

EXODDS_INLINE distribution<int> drawn_hand::counts(const count& asked, const std::optional<condition>& given,
                                                   const budget& limits) const {
  return detail::hand_walk(deck_, size_, given ? given->node() : nullptr, limits).counts(asked);
}

} // namespace exodds::deck
