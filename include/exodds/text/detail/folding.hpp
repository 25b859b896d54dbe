#pragma once

// The part of Unicode's case folding and composition that the headers know without its tables.

#include <exodds/text/detail/unicode.hpp>

#include <string_view>

namespace exodds::detail {

/// Korean and Japanese keyboards can type ASCII at double width.
constexpr char32_t half_width(char32_t c) {
  return c >= 0xFF01 && c <= 0xFF5E ? c - 0xFF01 + '!' : c == 0x3000 ? ' ' : c;
}

/// Lower case for Latin-1, Greek and Cyrillic capitals; one apostrophe; one space.
constexpr char32_t fold_character(char32_t c) {
  c = half_width(c);
  if (c == 0x2019 || c == 0x2018 || c == 0x2BC || c == 0xB4 || c == '`') return '\'';
  if (c == 0xA0 || c == 0x202F || c == '\t') return ' ';
  const bool capital = (c >= 'A' && c <= 'Z') || (c >= 0xC0 && c <= 0xDE && c != 0xD7) ||
                       (c >= 0x391 && c <= 0x3A9) || (c >= 0x410 && c <= 0x42F);
  return capital ? c + 0x20 : c == not_utf8 ? replacement_character : c;
}

/// A kana with its dakuten or handakuten, or 0 if it takes none.
constexpr char32_t voiced_kana(char32_t kana, bool is_handakuten) {
  constexpr std::u32string_view take_both = U"はひふへほハヒフヘホ";
  constexpr std::u32string_view take_dakuten =
      U"かきくけこさしすせそたちつてとカキクケコサシスセソタチツテト";
  if (take_both.find(kana) != take_both.npos) return kana + (is_handakuten ? 2 : 1);
  if (is_handakuten) return 0;
  if (take_dakuten.find(kana) != take_dakuten.npos) return kana + 1;
  return kana == U'う' ? U'ゔ' : kana == U'ウ' ? U'ヴ' : 0;
}

/// The one character for a letter and the mark or jamo after it, or 0. macOS saves them apart.
constexpr char32_t composed(char32_t letter, char32_t mark) {
  if (letter >= 0x1100 && letter <= 0x1112 && mark >= 0x1161 && mark <= 0x1175)
    return 0xAC00 + ((letter - 0x1100) * 21 + (mark - 0x1161)) * 28;
  if (letter >= 0xAC00 && letter <= 0xD7A3 && (letter - 0xAC00) % 28 == 0 && mark >= 0x11A8 && mark <= 0x11C2)
    return letter + (mark - 0x11A7);
  if (mark == 0x3099 || mark == 0x309A) return voiced_kana(letter, mark == 0x309A);
  constexpr std::u32string_view marks = U"\u0300\u0301\u0302\u0303\u0308\u0327";
  constexpr std::u32string_view letters = U"aeiounc";
  constexpr std::u32string_view both = U"àáâãä-èéê-ë-ìíî-ï-òóôõö-ùúû-ü----ñ-------ç";
  if (mark < 0x300 || marks.find(mark) == marks.npos || letters.find(letter) == letters.npos) return 0;
  const char32_t found = both[letters.find(letter) * marks.size() + marks.find(mark)];
  return found == '-' ? 0 : found;
}

} // namespace exodds::detail
