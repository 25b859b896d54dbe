#pragma once

// Users' text stays text in every format, and comes out as valid UTF-8.

#include <exodds/core/detail/text.hpp>

#include <string>
#include <string_view>

namespace exodds::report::detail {

using namespace exodds::detail;

/// `escape(c)` gives a character's replacement, or nothing to keep it.
template <class Escape>
std::string escaped(std::string_view text, Escape escape) {
  std::string result;
  while (!text.empty()) {
    const char32_t read = pop_character(text);
    const char32_t c = read == not_utf8 || read == 0xFFFE || read == 0xFFFF ? 0xFFFD : read;
    const std::string replacement = escape(c);
    if (replacement.empty()) append_character(result, c);
    result += replacement;
  }
  return result;
}

/// One line, with nothing that a terminal would act on.
inline std::string printable(std::string_view text) {
  return escaped(text, [](char32_t c) { return c < ' ' || (c >= 0x7F && c < 0xA0) ? " " : ""; });
}

inline std::string json_string(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  return '"' +
         escaped(text,
                 [&](char32_t c) {
                   if (c < ' ') return concat("\\u00", hex[c / 16], hex[c % 16]);
                   return c == '"' || c == '\\' ? concat('\\', static_cast<char>(c)) : "";
                 }) +
         '"';
}

inline std::string xml_text(std::string_view text) {
  return escaped(printable(text), [](char32_t c) {
    return c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : c == '"' ? "&quot;" : "";
  });
}

inline std::string markdown_text(std::string_view text) {
  return escaped(printable(text), [](char32_t c) {
    const bool markup = std::u32string_view(U"\\`*_[]<>|&~#$").find(c) != std::u32string_view::npos;
    return markup ? concat('\\', static_cast<char>(c)) : "";
  });
}

/// A leading apostrophe stops a spreadsheet from running the text as a formula.
inline std::string csv_text(std::string_view text) {
  std::string field = printable(text);
  if (const std::string_view start = trim(field); start.find_first_of("=+-@") == 0) field = '\'' + field;
  return field.find_first_of(",\";") == std::string::npos
             ? field
             : concat('"', replace_all(field, "\"", "\"\""), '"');
}

/// Terminal columns: Hangul, kana, ideographs and emoji take two, and combining marks none.
inline std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const char32_t c = pop_character(text);
    const auto in = [&](char32_t low, char32_t high) { return low <= c && c <= high; };
    if (in(0x300, 0x36F) || in(0x1160, 0x11FF) || in(0x200B, 0x200F) || in(0x3099, 0x309A) ||
        in(0xFE00, 0xFE0F))
      continue;
    const bool wide = in(0x1100, 0x115F) || in(0x2E80, 0xA4CF) || in(0xAC00, 0xD7A3) || in(0xF900, 0xFAFF) ||
                      in(0xFE30, 0xFE6F) || in(0xFF00, 0xFF60) || in(0xFFE0, 0xFFE6) ||
                      in(0x1F300, 0x1FAFF) || in(0x20000, 0x3FFFD);
    width += wide ? 2 : 1;
  }
  return width;
}

} // namespace exodds::report::detail
