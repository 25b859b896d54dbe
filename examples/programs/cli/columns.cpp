#include "columns.hpp"

#include <exodds/text/printable.hpp>
#include <exodds/text/strings.hpp>

#include <utf8proc.h>

#include <algorithm>

namespace cli {

std::size_t terminal_width(std::string_view text) {
  constexpr utf8proc_int32_t emoji_style = 0xFE0F;
  std::size_t width = 0;
  std::size_t cluster_width = 0;
  utf8proc_int32_t previous = ' ';
  utf8proc_int32_t state = 0;
  while (!text.empty()) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    if (length <= 0) code = 0xFFFD;
    if (utf8proc_grapheme_break_stateful(previous, code, &state)) cluster_width = 0;
    // However many characters are joined into one emoji, flag or syllable, it takes two columns at most.
    const auto own = static_cast<std::size_t>(code == emoji_style ? 1 : utf8proc_charwidth(code));
    const std::size_t added = std::min(own, 2 - cluster_width);
    cluster_width += added;
    width += added;
    previous = code;
  }
  return width;
}

std::string marked_excerpt(const exodds::location& place) {
  constexpr std::size_t reach = 50; // characters either side
  if (place.excerpt.empty()) return "";
  std::string before = place.column > reach + 1 ? "..." : "", after;
  std::size_t column = 0;
  for (const char byte : place.excerpt) {
    column += exodds::text::is_continuation(byte) ? 0U : 1U;
    if (column + reach >= place.column && column <= place.column + reach)
      (column < place.column ? before : after) += byte;
  }
  if (column > place.column + reach) after += "...";
  before = exodds::text::printable(before);
  return exodds::text::concat("  ", before, exodds::text::printable(after), "\n  ",
                              std::string(terminal_width(before), ' '), "^\n");
}

} // namespace cli
