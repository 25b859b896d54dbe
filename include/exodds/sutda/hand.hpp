#pragma once

#include <exodds/core/detail/enumerators.hpp>
#include <exodds/core/odds.hpp>
#include <exodds/sutda/card.hpp>

#include <array>
#include <map>
#include <string>
#include <vector>

namespace exodds::sutda {

/// The 28 plain hands, weakest first.
enum class hand {
  mangtong,
  kkeut1,
  kkeut2,
  kkeut3,
  kkeut4,
  kkeut5,
  kkeut6,
  kkeut7,
  kkeut8,
  gabo,
  seryuk,
  jangsa,
  jangpping,
  gupping,
  doksa,
  alli,
  ttaeng1,
  ttaeng2,
  ttaeng3,
  ttaeng4,
  ttaeng5,
  ttaeng6,
  ttaeng7,
  ttaeng8,
  ttaeng9,
  ttaeng10,
  gwang_ttaeng,
  gwang_ttaeng38
};

/// Strongest first.
inline constexpr std::array<hand, 28> all_hands = exodds::detail::greatest_first<hand, 28>();

namespace detail {

/// The lower card first.
constexpr std::array<card, 2> two_cards(cards held) {
  if (held.size() != 2)
    throw bad_input(concat("a hand is 2 cards, but ", quote(to_string(held)), " is ", held.size()));
  return {*held.begin(), *++held.begin()};
}

constexpr hand ttaeng_of(int month) { return static_cast<hand>(static_cast<int>(hand::ttaeng1) + month - 1); }

struct spellings {
  std::string id, korean, other;
};

inline spellings spellings_of(hand held) {
  switch (held) {
  case hand::gwang_ttaeng38: return {"38-gwang-ttaeng", "삼팔광땡", "3-8 Guang-Ddaeng"};
  case hand::gwang_ttaeng: return {"gwang-ttaeng", "광땡", "Guang-Ddaeng"};
  case hand::alli: return {"alli", "알리", "Ali"};
  case hand::doksa: return {"doksa", "독사", "Dok-Sa"};
  case hand::gupping: return {"gupping", "구삥", "Gu-Bbing"};
  case hand::jangpping: return {"jangpping", "장삥", "Jang-Bbing"};
  case hand::jangsa: return {"jangsa", "장사", "Jang-Sa"};
  case hand::seryuk: return {"seryuk", "세륙", "Sae-Luk"};
  case hand::gabo: return {"gabo", "갑오", "Gab-Oh"};
  case hand::mangtong: return {"mangtong", "망통", "Mang-Tong"};
  default: break;
  }
  const int number = static_cast<int>(held);
  if (held < hand::gabo) return {concat(number, "-kkeut"), concat(number, "끗"), concat("Gget-", number)};
  static constexpr std::array<std::string_view, 10> months{"삥", "이", "삼", "사", "오",
                                                           "육", "칠", "팔", "구", "장"};
  const int month = number - static_cast<int>(hand::alli);
  return {concat(month, "-ttaeng"), concat(months.at(static_cast<std::size_t>(month - 1)), "땡"),
          concat("Ddaeng-", month)};
}

/// Spellings differ in their hyphens and spaces.
inline std::string bare(std::string_view name) {
  return replace_all(replace_all(fold(name), "-", ""), " ", "");
}

inline std::map<std::string, hand> hands_by_spelling() {
  std::map<std::string, hand> hands;
  for (const hand held : all_hands) {
    const auto [id, korean, other] = spellings_of(held);
    const std::string numbered = replace_all(replace_all(id, "gwang", "광"), "ttaeng", "땡");
    for (const std::string& name : {id, korean, other, numbered}) hands.emplace(bare(name), held);
  }
  return hands;
}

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
