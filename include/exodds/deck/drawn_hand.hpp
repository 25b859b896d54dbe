#pragma once

// Questions about an opening hand. It is the least that a deck needs, so it compiles far sooner than
// `deck.hpp`.

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/distribution.hpp>
#include <exodds/deck/condition.hpp>
#include <exodds/deck/count_sum.hpp>
#include <exodds/deck/decklist.hpp>

#include <optional>

namespace exodds::deck {

/// The first cards of a shuffled deck, which are in `hand`, while the others are in `deck`.
class drawn_hand {
public:
  drawn_hand(decklist cards, int size);

  /// Throws `impossible` if `given` can never hold.
  [[nodiscard]] rational chance(const condition& asked, const std::optional<condition>& given = std::nullopt,
                                const budget& limits = {}) const;

  [[nodiscard]] distribution<int> counts(const count& asked,
                                         const std::optional<condition>& given = std::nullopt,
                                         const budget& limits = {}) const;

  EXODDS_PRINTS_FIELDS(drawn_hand, deck_, size_)

private:
  decklist deck_;
  int size_;
};

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/drawn_hand.ipp>
#endif
