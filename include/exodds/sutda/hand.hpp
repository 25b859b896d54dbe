#pragma once

#include <exodds/core/odds.hpp>
#include <exodds/sutda/card.hpp>
#include <exodds/sutda/detail/hand_names.hpp>
#include <exodds/sutda/plain_hands.hpp>

#include <array>
#include <map>
#include <string>
#include <vector>

namespace exodds::sutda {

namespace detail {

/// The lower card first.
constexpr std::array<card, 2> two_cards(cards held) {
  if (held.size() != 2)
    throw bad_input(concat("a hand is 2 cards, but ", quote(to_string(held)), " is ", held.size()));
  return {*held.begin(), *++held.begin()};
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

/// The 190 pairs that one seat can be dealt, equally likely.
inline distribution<cards> all_pairs() {
  std::vector<cards> pairs;
  for (const card low : all_cards)
    for (const card high : all_cards)
      if (low < high) pairs.push_back({low, high});
  return uniform(pairs);
}

inline std::string to_string(hand held, language in = language::english) {
  const detail::spellings names = detail::spellings_of(held);
  return in == language::english ? names.id : names.korean;
}

/// Reads an id (`9-ttaeng`), Korean (`구땡`, `9땡`) or the other romanisation (`Ddaeng-9`).
inline hand parse_hand(std::string_view text) {
  static const std::map<std::string, hand> by_spelling = detail::hands_by_spelling();
  if (const auto found = by_spelling.find(detail::bare(text)); found != by_spelling.end())
    return found->second;
  std::vector<std::string> ids;
  ids.reserve(all_hands.size());
  for (const hand held : all_hands) ids.push_back(to_string(held));
  throw detail::unknown_name("hand", text, ids);
}

} // namespace exodds::sutda

template <>
inline constexpr bool exodds::shares_a_deck<exodds::sutda::hand> = true;
template <>
inline constexpr bool exodds::shares_a_deck<exodds::sutda::cards> = true;
