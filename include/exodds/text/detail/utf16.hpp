#pragma once

#include <exodds/core/errors.hpp>
#include <exodds/text/detail/unicode.hpp>

#include <cstddef>
#include <string>

namespace exodds::detail {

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
