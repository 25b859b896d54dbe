#pragma once

#include <exodds/text/detail/unicode.hpp>

#include <cstddef>
#include <string_view>

namespace exodds::report::detail {

using namespace exodds::detail;

/// Terminal columns: Hangul, kana, ideographs and emoji take two, and combining marks none.
/// It knows the common ranges only, since the headers have no Unicode tables.
inline std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const char32_t c = pop_character(text);
    const auto in = [&](char32_t low, char32_t high) { return low <= c && c <= high; };
    if (in(0x300, 0x36F) || in(0x1160, 0x11FF) || in(0x200B, 0x200F) || in(0x3099, 0x309A) ||
        in(0xFE00, 0xFE0F) || c == 0xE31 || in(0xE34, 0xE3A) || in(0xE47, 0xE4E))
      continue;
    const bool wide = in(0x1100, 0x115F) || in(0x2E80, 0xA4CF) || in(0xAC00, 0xD7A3) || in(0xF900, 0xFAFF) ||
                      in(0xFE30, 0xFE6F) || in(0xFF00, 0xFF60) || in(0xFFE0, 0xFFE6) ||
                      in(0x1F300, 0x1FAFF) || in(0x20000, 0x3FFFD);
    width += wide ? 2 : 1;
  }
  return width;
}

} // namespace exodds::report::detail
