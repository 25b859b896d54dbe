#pragma once

#include <exodds/sutda/detail/card_kinds.hpp>
#include <exodds/sutda/plain_hands.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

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
  if (held < hand::gabo) {
    const std::string digit = std::to_string(number);
    return {digit + "-kkeut", digit + "끗", "Gget-" + digit};
  }
  static constexpr std::array<std::string_view, 10> months{"삥", "이", "삼", "사", "오",
                                                           "육", "칠", "팔", "구", "장"};
  const int month = number - static_cast<int>(hand::alli);
  const std::string digits = std::to_string(month);
  return {digits + "-ttaeng", std::string(months.at(static_cast<std::size_t>(month - 1))) + "땡",
          "Ddaeng-" + digits};
}

} // namespace exodds::sutda::detail
