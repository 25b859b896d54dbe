#pragma once

// Every way that players write a hand.

#include <exodds/sutda/hand.hpp>
#include <exodds/text/names.hpp>

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::sutda::detail {

/// Spellings differ in their spaces and punctuation, as in `1·3 광땡`.
inline std::string bare(std::string_view name) {
  std::string text = fold(name);
  for (const std::string_view mark : {"-", " ", ",", ".", "·", "ㆍ"}) text = replace_all(text, mark, "");
  return text;
}

inline std::map<std::string, hand> by_bare_name(const std::vector<std::pair<hand, std::string_view>>& lists) {
  std::map<std::string, hand> hands;
  for (const auto& [held, names] : lists)
    for (const std::string_view name : split(names, " ")) hands.emplace(bare(name), held);
  return hands;
}

/// Names for only some of the pairs that make a plain hand.
inline std::map<std::string, hand> narrower_names() {
  return by_bare_name(
      {{hand::gwang_ttaeng, "13광땡 18광땡 일삼광땡 일팔광땡 13-gwang-ttaeng 18-gwang-ttaeng"},
       {hand::kkeut3, "구사 멍구사 멍텅구리구사 gusa mung-gusa"},
       {hand::kkeut1, "암행어사 amhaeng-eosa"},
       {hand::mangtong, "땡잡이 ttaengjabi"}});
}

/// What players also write.
inline std::map<std::string, hand> nicknames() {
  return by_bare_name({{hand::ttaeng10, "십땡"},
                       {hand::ttaeng1, "일땡"},
                       {hand::seryuk, "쎄륙"},
                       {hand::gabo, "9끗 구끗 아홉끗 가보 9-kkeut Gget-9"},
                       {hand::kkeut8, "팔끗 여덟끗"},
                       {hand::kkeut7, "칠끗 일곱끗"},
                       {hand::kkeut6, "육끗 여섯끗"},
                       {hand::kkeut5, "오끗 다섯끗"},
                       {hand::kkeut4, "사끗 네끗"},
                       {hand::kkeut3, "삼끗 세끗"},
                       {hand::kkeut2, "이끗 두끗"},
                       {hand::kkeut1, "일끗 한끗"},
                       {hand::mangtong, "0끗 영끗 0-kkeut Gget-0"}});
}

inline std::map<std::string, hand> hands_by_spelling() {
  std::map<std::string, hand> hands;
  for (const hand held : all_hands) {
    const auto [id, korean, other] = spellings_of(held);
    const std::string numbered = replace_all(replace_all(id, "gwang", "광"), "ttaeng", "땡");
    for (const std::string& name : {id, korean, other, numbered}) hands.emplace(bare(name), held);
  }
  hands.merge(nicknames());
  hands.merge(narrower_names());
  return hands;
}

/// `others` are the caller's own names, which a slip may be nearer to.
inline hand hand_named(std::string_view text, std::vector<std::string> others = {}) {
  static const std::map<std::string, hand> by_spelling = hands_by_spelling();
  if (const auto found = by_spelling.find(bare(text)); found != by_spelling.end()) return found->second;
  for (const hand held : all_hands) others.push_back(to_string(held));
  throw unknown_name("hand", text, others);
}

} // namespace exodds::sutda::detail
