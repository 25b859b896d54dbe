#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/language/spelling.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace exodds::deck::detail {

EXODDS_INLINE bool is_keyword(std::string_view word) {
  static constexpr std::array<std::string_view, 20> keywords{
      "and",     "or", "not",  "given",  "in",    "each", "count", "draw", "move", "look",
      "shuffle", "if", "else", "repeat", "until", "from", "to",    "all",  "take", "random"};
  return std::find(keywords.begin(), keywords.end(), fold(word)) != keywords.end();
}

EXODDS_INLINE std::size_t word_length(std::string_view text) {
  std::size_t length = 0;
  for (; length < text.size(); ++length) {
    const char c = text[length];
    const std::string_view rest = text.substr(length);
    const bool beyond_ascii =
        static_cast<unsigned char>(c) >= 0x80U && !rest.starts_with("“") && !rest.starts_with("\xC2\xA0");
    const bool inner = length > 0 && (c == '-' || c == '\'' || (c == '.' && !rest.starts_with("..")));
    if (!is_letter(c) && !is_digit(c) && c != '_' && !beyond_ascii && !inner) break;
  }
  return length;
}

EXODDS_INLINE std::string spell(std::string_view name) {
  if (!name.empty() && word_length(name) == name.size() && !all_digits(name) && !is_keyword(name))
    return std::string(name);
  return concat('"', replace_all(replace_all(name, "\\", "\\\\"), "\"", "\\\""), '"');
}

EXODDS_INLINE std::string write_zone(std::string_view zone) {
  return fold(zone) == "hand" ? "" : " in " + spell(zone);
}

} // namespace exodds::deck::detail
