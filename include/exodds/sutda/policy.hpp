#pragma once

// Which two of three cards a seat plays.

#include <exodds/sutda/showdown.hpp>

#include <array>
#include <functional>

namespace exodds::sutda {

/// Given the rules and three cards, returns two of them.
using policy = std::function<cards(const rules&, cards)>;

namespace detail {

constexpr std::array<cards, 3> pairs_of(cards dealt) {
  if (dealt.size() != 3)
    fail("there must be 3 cards to choose from, but " + stating(quote(to_string(dealt)), dealt.size()));
  std::array<cards, 3> pairs;
  std::size_t next = pairs.size();
  for (const card left_out : cards::from_bits(dealt.bits())) pairs.at(--next) = dealt - cards{left_out};
  return pairs;
}

} // namespace detail

/// The best plain hand. It is never a special.
constexpr cards play_plain(const rules& in_force, cards dealt) {
  const std::array<cards, 3> pairs = detail::pairs_of(dealt);
  return *std::max_element(pairs.begin(), pairs.end(), [&](cards a, cards b) {
    return detail::strength_of(in_force, a) < detail::strength_of(in_force, b);
  });
}

/// A special hand whenever there is one, the first in the order of `special`; otherwise the best plain hand.
constexpr cards play_special_first(const rules& in_force, cards dealt) {
  for (const detail::special_rule& rule : detail::special_rules(in_force))
    for (const cards pair : detail::pairs_of(dealt))
      if (special_of(in_force, pair) == rule.held) return pair;
  return play_plain(in_force, dealt);
}

/// The two cards that a seat shows from all that it was dealt. Throws `bad_input` for too few or too many.
inline cards played_from(const rules& in_force, cards dealt, const policy& play = play_plain) {
  detail::require_whole_hand(in_force, dealt);
  return dealt.size() == 2 ? dealt : play(in_force, dealt);
}

} // namespace exodds::sutda
