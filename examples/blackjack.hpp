#pragma once

// Blackjack from a fresh shoe of six decks, with hit, stand and double. The dealer stands on every 17 and
// takes a second card only when the player is done. A blackjack pays 3 to 2.

#include <exodds/counting.hpp>

#include <compare>
#include <numeric>

namespace blackjack {

using exodds::distribution;
using exodds::rational;

struct hand {
  std::array<int, 10> counts{}; ///< Of aces, twos and so on up to tens.
  std::strong_ordering operator<=>(const hand&) const = default;

  [[nodiscard]] hand with(std::size_t card) const {
    hand more = *this;
    ++more.counts[card - 1];
    return more;
  }
  [[nodiscard]] int size() const { return std::accumulate(counts.begin(), counts.end(), 0); }
  [[nodiscard]] int total() const {
    int points = 0, value = 0;
    for (const int count : counts) points += ++value * count;
    return counts[0] > 0 && points <= 11 ? points + 10 : points;
  }
  /// A bust is 0, and a blackjack 22.
  [[nodiscard]] int strength() const {
    return total() > 21 ? 0 : total() == 21 && size() == 2 ? 22 : total();
  }
};

/// The hand after one more card, from a shoe that also lacks the `other` hand.
inline distribution<hand> draw(const hand& own, const hand& other) {
  std::vector<std::pair<hand, rational>> next;
  next.reserve(10);
  for (std::size_t card = 1; card <= 10; ++card)
    next.emplace_back(own.with(card), (card == 10 ? 96 : 24) - own.counts[card - 1] - other.counts[card - 1]);
  return exodds::weighted(next);
}

inline rational standing_value(const hand& player, const hand& dealer) {
  const int own = player.strength();
  if (own == 0) return -1;
  const auto ends = exodds::absorb(
                        dealer, [](const hand& now) { return now.total() >= 17; },
                        [&](const hand& now) { return draw(now, player); })
                        .ends.transform(&hand::strength);
  return ends.at_most(own - 1) * (own == 22 ? rational(3, 2) : 1) - ends.at_least(own + 1);
}

enum class action { stand, hit, double_down };

struct seat {
  hand cards;
  bool has_doubled = false;
  std::strong_ordering operator<=>(const seat&) const = default;
};

/// From before the player's first card.
inline exodds::best_policy<action, seat> best_against(std::size_t dealer_card) {
  const hand dealer = hand{}.with(dealer_card);
  return exodds::best_play(seat{}, [&](const seat& now) {
    const auto after_a_card = [&](bool doubles) {
      return draw(now.cards, dealer).transform([&](const hand& cards) { return seat{cards, doubles}; });
    };
    std::vector<exodds::choice<action, seat>> options;
    if (now.cards.size() >= 2)
      options.push_back({action::stand, standing_value(now.cards, dealer) * (now.has_doubled ? 2 : 1)});
    if (now.has_doubled || now.cards.total() >= 21) return options;
    options.push_back({action::hit, 0, after_a_card(false)});
    if (now.cards.size() == 2) options.push_back({action::double_down, 0, after_a_card(true)});
    return options;
  });
}

} // namespace blackjack
