#include "unicode.hpp"

#include <exodds/text/names.hpp>

#include <utf8proc.h>

#include <cstdlib>
#include <memory>
#include <new>

namespace commands {

std::string fold_name(std::string_view name) {
  // Apostrophes first, since NFKC takes one of them apart. That also leaves valid UTF-8.
  const std::string plain = exodds::text::fold(name);
  constexpr auto steps = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                                        UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(plain.data()),
                                               std::ssize(plain), &mapped, steps);
  const std::unique_ptr<void, decltype(&std::free)> owner(mapped, &std::free);
  if (length < 0) throw std::bad_alloc();
  return exodds::text::fold({reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(length)});
}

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

} // namespace commands
