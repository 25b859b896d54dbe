#pragma once

#include <exodds/sutda/detail/card_kinds.hpp>
#include <exodds/sutda/plain_hands.hpp>

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::sutda::detail {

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

/// Spellings differ in their spaces and punctuation, as in `1·3 광땡`.
inline std::string bare(std::string_view name) {
  std::string text = fold(name);
  for (const std::string_view mark : {"-", " ", ",", ".", "·", "ㆍ"}) text = replace_all(text, mark, "");
  return text;
}

/// What players also write. A special hand is read as the plain hand that its cards make.
inline std::vector<std::pair<hand, std::string_view>> nicknames() {
  return {{hand::gwang_ttaeng, "13광땡 18광땡 일삼광땡 일팔광땡 13-gwang-ttaeng 18-gwang-ttaeng"},
          {hand::ttaeng10, "십땡"},
          {hand::ttaeng1, "일땡"},
          {hand::seryuk, "쎄륙"},
          {hand::gabo, "9끗 구끗 아홉끗 가보 9-kkeut Gget-9"},
          {hand::kkeut8, "팔끗 여덟끗"},
          {hand::kkeut7, "칠끗 일곱끗"},
          {hand::kkeut6, "육끗 여섯끗"},
          {hand::kkeut5, "오끗 다섯끗"},
          {hand::kkeut4, "사끗 네끗"},
          {hand::kkeut3, "삼끗 세끗 구사 멍구사 멍텅구리구사 gusa mung-gusa"},
          {hand::kkeut2, "이끗 두끗"},
          {hand::kkeut1, "일끗 한끗 암행어사 amhaeng-eosa"},
          {hand::mangtong, "0끗 영끗 0-kkeut Gget-0 땡잡이 ttaengjabi"}};
}

inline std::map<std::string, hand> hands_by_spelling() {
  std::map<std::string, hand> hands;
  for (const hand held : all_hands) {
    const auto [id, korean, other] = spellings_of(held);
    const std::string numbered = replace_all(replace_all(id, "gwang", "광"), "ttaeng", "땡");
    for (const std::string& name : {id, korean, other, numbered}) hands.emplace(bare(name), held);
  }
  for (const auto& [held, names] : nicknames())
    for (const std::string_view name : split(names, " ")) hands.emplace(bare(name), held);
  return hands;
}

} // namespace exodds::sutda::detail
