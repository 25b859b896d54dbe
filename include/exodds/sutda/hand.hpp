#pragma once

#include <exodds/core/concepts.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/sutda/card.hpp>
#include <exodds/sutda/detail/hand_names.hpp>
#include <exodds/sutda/plain_hands.hpp>

#include <array>
#include <string>
#include <vector>

namespace exodds::sutda {

namespace detail {

/// The lower card first.
constexpr std::array<card, 2> two_cards(cards held) {
  if (held.size() != 2) fail("a hand is 2 cards, but " + stating(quote(to_string(held)), held.size()));
  const cards ascending = cards::from_bits(held.bits());
  return {*ascending.begin(), *++ascending.begin()};
}

/// The 190, in ascending order of the lower card and then the higher.
inline std::vector<cards> every_pair() {
  std::vector<cards> pairs;
  for (const card low : all_cards)
    for (const card high : all_cards)
      if (low < high) pairs.push_back({low, high});
  return pairs;
}

constexpr hand ttaeng_of(int month) { return static_cast<hand>(static_cast<int>(hand::ttaeng1) + month - 1); }

} // namespace detail

/// The plain hand that two cards make.
constexpr hand classify(cards held) {
  const auto [low, high] = detail::two_cards(held);
  if (low.kind() == 'G' && high.kind() == 'G')
    return low.month() == 3 ? hand::gwang_ttaeng38 : hand::gwang_ttaeng;
  if (low.month() == high.month()) return detail::ttaeng_of(low.month());
  switch (100 * low.month() + high.month()) {
  case 102: return hand::alli;
  case 104: return hand::doksa;
  case 109: return hand::gupping;
  case 110: return hand::jangpping;
  case 410: return hand::jangsa;
  case 406: return hand::seryuk;
  default: return static_cast<hand>((low.month() + high.month()) % 10);
  }
}

inline std::string to_string(hand held, language in = language::english) {
  const detail::spellings names = detail::spellings_of(held);
  return in == language::english ? names.id : names.korean;
}
EXODDS_PRINTS_AS_STRING(hand)

} // namespace exodds::sutda

template <>
inline constexpr bool exodds::shares_a_deck<exodds::sutda::hand> = true;
template <>
inline constexpr bool exodds::shares_a_deck<exodds::sutda::cards> = true;
