#pragma once

#include <exodds/core/odds.hpp>
#include <exodds/counting/detail/evaluate.hpp>

#include <array>
#include <cstddef>
#include <functional>
#include <iterator>
#include <map>
#include <span>
#include <type_traits>

namespace exodds {

/// Hands dealt from one deck, without replacement. Made by `deal`.
template <outcome Card, std::size_t Hands = 1>
class card_deal {
public:
  card_deal(const std::map<Card, int>& copies, std::span<const int, Hands> sizes) {
    std::int64_t cards = 0;
    for (const auto& [card, count] : copies) {
      if (count < 0)
        throw bad_input(
            detail::concat("the deck has ", count, " copies of ", card, ", but cannot have fewer than 0"));
      if (count == 0) continue;
      drawn_.faces.push_back(card);
      drawn_.copies.push_back(count);
      cards += count;
    }
    std::int64_t dealt = 0;
    for (const int size : sizes) {
      detail::require_not_negative("the size of a hand", size);
      drawn_.sources.push_back({drawn_.sources.size(), size});
      dealt += size;
    }
    if (dealt > cards)
      throw bad_input(detail::concat("the hands need ", dealt, " cards, but the deck has ", cards));
  }

  /// The distribution of the evaluator's result. It sees all the hands together, since they depend on one
  /// another.
  template <class Evaluator>
  requires detail::evaluates<Evaluator, Card, Hands>
  [[nodiscard]] auto evaluate(Evaluator function, const budget& limits = {}) const {
    return detail::evaluate(drawn_, function, limits);
  }

  /// The odds of the first hand against the best of the others, when the greater `rank(hand)` wins.
  template <hand_evaluator<Card> Rank>
  requires(Hands > 1) [[nodiscard]] odds versus(Rank rank, const budget& limits = {}) const {
    const auto decide = [&](std::span<const Card> first, auto... others) {
      const auto mine = std::invoke(rank, first);
      return (std::min)({higher_wins(mine, std::invoke(rank, others))...});
    };
    return to_odds(evaluate(decide, limits));
  }

private:
  detail::drawing<Card, Hands> drawn_;
};

namespace detail {

template <class Card>
const std::map<Card, int>& count_copies(const std::map<Card, int>& copies) {
  return copies;
}

template <iterable Cards>
requires outcome<typename Cards::value_type>
auto count_copies(const Cards& cards) {
  std::map<typename Cards::value_type, int> copies;
  for (const auto& card : cards) ++copies[card];
  return copies;
}

struct hand_size {
  template <std::integral Size>
  hand_size(Size size) : cards(narrow<int>(size)) {}
  int cards;
};

template <class Deck>
using card_of = typename std::remove_cvref_t<decltype(count_copies(std::declval<const Deck&>()))>::key_type;

} // namespace detail

/// A container of cards, with repeats or without, or a `std::map` from each card to its copies.
template <class Deck>
concept card_source = requires(const Deck& cards) {
  detail::count_copies(cards);
};

/// One hand of `size` cards.
template <card_source Deck, std::integral Size>
card_deal<detail::card_of<Deck>> deal(const Deck& cards, Size size) {
  return {detail::count_copies(cards), std::array{narrow<int>(size)}};
}

/// Several hands from one deck: `deal(cards, {2, 2})`.
template <card_source Deck, std::integral Size, std::size_t Hands>
card_deal<detail::card_of<Deck>, Hands> deal(const Deck& cards, const Size (&sizes)[Hands]) {
  std::array<int, Hands> narrowed{};
  std::transform(sizes, sizes + Hands, narrowed.begin(), [](Size size) { return narrow<int>(size); });
  return {detail::count_copies(cards), narrowed};
}

/// The same for sizes of mixed types.
template <card_source Deck, std::size_t Hands>
card_deal<detail::card_of<Deck>, Hands> deal(const Deck& cards, const detail::hand_size (&sizes)[Hands]) {
  int narrowed[Hands]{};
  for (std::size_t hand = 0; hand < Hands; ++hand) narrowed[hand] = sizes[hand].cards;
  return deal(cards, narrowed);
}

} // namespace exodds
