#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace exodds::detail {

/// Whether a byte of UTF-8 goes on from the one before it.
constexpr bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

/// A user's text for a message: quoted, cut short, and on one line.
inline std::string quote(std::string_view text) {
  constexpr std::size_t most_characters = 60;
  std::string quoted = "'";
  std::size_t characters = 0;
  for (const char byte : text) {
    characters += is_continuation(byte) ? 0U : 1U;
    if (characters > most_characters || quoted.size() > 4 * most_characters) return quoted + "...'";
    if (static_cast<unsigned char>(byte) < ' ')
      quoted += "\uFFFD";
    else
      quoted += byte;
  }
  return quoted + '\'';
}

} // namespace exodds::detail
