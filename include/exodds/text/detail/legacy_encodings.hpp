#pragma once

#include <exodds/core/errors.hpp>
#include <exodds/text/detail/unicode.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace exodds::detail {

/// The five bytes that Windows leaves undefined keep their own codes, so that unlike bytes stay unlike.
inline std::string from_windows_1252(std::string_view bytes) {
  static constexpr std::array<char16_t, 32> from_0x80{
      0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
      0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
      0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
  std::string text;
  for (const char c : bytes) {
    const auto byte = static_cast<unsigned char>(c);
    append_character(text, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80U] : char16_t{byte});
  }
  return text;
}

/// Moves every whole character of UTF-16 `bytes` to the end of `text`, as UTF-8.
inline void take_utf16(std::string& bytes, bool big_endian, std::string& text) {
  namespace utf = boost::locale::utf;
  std::u16string units;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const unsigned first = static_cast<unsigned char>(bytes[i]);
    const unsigned second = static_cast<unsigned char>(bytes[i + 1]);
    units += static_cast<char16_t>(big_endian ? first << 8U | second : second << 8U | first);
  }
  auto done = units.cbegin();
  for (auto next = done; next != units.cend(); done = next) {
    const utf::code_point code = utf::utf_traits<char16_t>::decode(next, units.cend());
    if (code == utf::incomplete) break;
    if (code == utf::illegal) throw bad_input("the UTF-16 text has a broken character");
    append_character(text, code);
  }
  bytes.erase(0, 2 * static_cast<std::size_t>(done - units.cbegin()));
}

} // namespace exodds::detail
