#pragma once

#include <exodds/core/detail/hide_macros.inc>

#include <boost/locale/utf.hpp>

#include <exodds/core/detail/restore_macros.inc>

#include <iterator>
#include <string>
#include <string_view>

namespace exodds::detail {

using utf8 = boost::locale::utf::utf_traits<char>;

inline constexpr char32_t not_utf8 = 0xFFFFFFFF;
inline constexpr char32_t replacement_character = 0xFFFD;

/// Removes the first character of non-empty UTF-8 text. A broken sequence gives `not_utf8` and loses a byte.
inline char32_t pop_character(std::string_view& text) {
  const char* next = text.data();
  const boost::locale::utf::code_point code = utf8::decode(next, text.data() + text.size());
  const bool valid = boost::locale::utf::is_valid_codepoint(code);
  text.remove_prefix(valid ? static_cast<std::size_t>(next - text.data()) : 1);
  return valid ? code : not_utf8;
}

inline void append_character(std::string& text, char32_t code) {
  utf8::encode(code, std::back_inserter(text));
}

inline bool is_utf8(std::string_view text) {
  while (!text.empty())
    if (pop_character(text) == not_utf8) return false;
  return true;
}

} // namespace exodds::detail
