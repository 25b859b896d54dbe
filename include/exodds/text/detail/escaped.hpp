#pragma once

#include <exodds/text/detail/unicode.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace exodds::detail {

/// The invisible marks that reorder the text around them, and so can make one name look like another.
constexpr bool is_direction_mark(char32_t c) {
  return c == 0x061C || c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

constexpr bool is_control(char32_t c) {
  return c < ' ' || (c >= 0x7F && c < 0xA0) || c == 0x2028 || c == 0x2029;
}

/// `escape(c)` gives a character's replacement, or nothing to keep it.
template <class Escape>
std::string escaped(std::string_view text, Escape escape) {
  std::string result;
  while (!text.empty()) {
    const char32_t read = pop_character(text);
    const char32_t c = read == not_utf8 || read == 0xFFFE || read == 0xFFFF ? replacement_character : read;
    if (const std::optional<std::string> replacement = escape(c))
      result += *replacement;
    else
      append_character(result, c);
  }
  return result;
}

} // namespace exodds::detail
