#pragma once

#include <exodds/core/detail/show.hpp>
#include <exodds/core/errors.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::detail {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }
constexpr bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

constexpr bool all_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

/// Trimmed pieces between any of the separators, empty ones included.
inline std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (;;) {
    const std::size_t end = text.find_first_of(separators);
    pieces.push_back(trim(text.substr(0, end)));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

inline std::vector<std::string_view> split_nonempty(std::string_view text, std::string_view separators) {
  auto pieces = split(text, separators);
  std::erase(pieces, std::string_view{});
  return pieces;
}

inline std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

inline constexpr char32_t not_utf8 = 0xFFFFFFFF;

/// Removes the first character of non-empty UTF-8 text. A broken sequence gives `not_utf8` and loses a byte.
constexpr char32_t pop_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80U) return lead;
  const std::size_t more = lead >= 0xF0U ? 3 : lead >= 0xE0U ? 2 : 1;
  if (lead < 0xC2U || lead > 0xF4U || text.size() < more) return not_utf8;
  char32_t code = lead & (0x3FU >> more);
  for (std::size_t i = 0; i < more; ++i) {
    if (!is_continuation(text[i])) return not_utf8;
    code = code << 6U | (static_cast<unsigned char>(text[i]) & 0x3FU);
  }
  const char32_t least = more == 3 ? 0x10000 : more == 2 ? 0x800 : 0x80;
  if (code < least || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return not_utf8;
  text.remove_prefix(more);
  return code;
}

inline void append_character(std::string& text, char32_t code) {
  const unsigned more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(more == 0 ? code : (0xFF80U >> more) | (code >> (6 * more)));
  for (unsigned i = more; i-- > 0;) text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
}

/// Lower case for Latin-1, Greek and Cyrillic capitals; one apostrophe; one space.
constexpr char32_t fold_character(char32_t c) {
  if (c == 0x2019 || c == 0x2018 || c == 0x2BC || c == 0xB4 || c == '`') return '\'';
  if (c == 0xA0 || c == 0x202F || c == 0x3000 || c == '\t') return ' ';
  const bool capital = (c >= 'A' && c <= 'Z') || (c >= 0xC0 && c <= 0xDE && c != 0xD7) ||
                       (c >= 0x391 && c <= 0x3A9) || (c >= 0x410 && c <= 0x42F);
  return capital ? c + 0x20 : c == not_utf8 ? 0xFFFD : c;
}

/// The one character for a letter and the mark or jamo after it, or 0. macOS saves them apart.
constexpr char32_t composed(char32_t letter, char32_t mark) {
  if (letter >= 0x1100 && letter <= 0x1112 && mark >= 0x1161 && mark <= 0x1175)
    return 0xAC00 + ((letter - 0x1100) * 21 + (mark - 0x1161)) * 28;
  if (letter >= 0xAC00 && letter <= 0xD7A3 && (letter - 0xAC00) % 28 == 0 && mark >= 0x11A8 && mark <= 0x11C2)
    return letter + (mark - 0x11A7);
  if (letter >= 0x304B && letter <= 0x30DB && (mark == 0x3099 || mark == 0x309A))
    return letter + (mark - 0x3098);
  constexpr std::u32string_view marks = U"\u0300\u0301\u0302\u0303\u0308\u0327";
  constexpr std::u32string_view letters = U"aeiounc";
  constexpr std::u32string_view both = U"àáâãä-èéê-ë-ìíî-ï-òóôõö-ùúû-ü----ñ-------ç";
  if (mark < 0x300 || marks.find(mark) == marks.npos || letters.find(letter) == letters.npos) return 0;
  const char32_t found = both[letters.find(letter) * marks.size() + marks.find(mark)];
  return found == '-' ? 0 : found;
}

/// The form in which two names are compared.
inline std::string fold(std::string_view name) {
  std::string folded;
  char32_t last = ' ';
  while (!name.empty()) {
    const char32_t c = fold_character(pop_character(name));
    if (c == ' ' && last == ' ') continue;
    const char32_t joined = composed(last, c);
    for (int bytes = joined == 0 ? 0 : last < 0x80 ? 1 : 3; bytes > 0; --bytes) folded.pop_back();
    append_character(folded, last = joined != 0 ? joined : c);
  }
  return std::string(trim(folded));
}

/// User text for a message: quoted, cut short, and free of control characters.
inline std::string quote(std::string_view text) {
  std::string result = "'";
  for (int length = 0; !text.empty() && length < 60; ++length) {
    const char32_t c = pop_character(text);
    append_character(result, c == not_utf8 || c < ' ' ? 0xFFFD : c);
  }
  return result + (text.empty() ? "'" : "...'");
}

inline std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  for (std::size_t j = 0; j < row.size(); ++j) row[j] = j;
  for (const char c : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t best =
          (std::min)((std::min)(row[j], row[j - 1]) + 1, diagonal + (c == b[j - 1] ? 0 : 1));
      diagonal = row[j];
      row[j] = best;
    }
  }
  return row.back();
}

/// The error for a name that is not among `names`: it suggests the nearest, and lists a short set.
template <class Names>
bad_input unknown_name(std::string_view what, std::string_view name, const Names& names) {
  constexpr std::size_t compared = 60;
  const std::string wanted = fold(name).substr(0, compared);
  std::string nearest;
  std::size_t least = std::string::npos;
  for (const auto& candidate : names) {
    const std::string folded = fold(candidate).substr(0, compared);
    const bool part = wanted.size() > 2 && folded.find(wanted) != std::string::npos;
    const std::size_t distance = part ? 1 : edit_distance(wanted, folded);
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  std::string message = concat("unknown ", what, ' ', quote(name));
  if (!nearest.empty()) message += concat("; the nearest is ", quote(nearest));
  if (std::size(names) > 1 && std::size(names) <= 8) message += concat(" (one of: ", join(names, ", "), ')');
  return bad_input{message};
}

/// Position of `name` among `names`, ignoring letter case.
template <class Names>
std::size_t find_name(std::string_view what, std::string_view name, const Names& names) {
  const std::string wanted = fold(name);
  for (std::size_t i = 0; i < std::size(names); ++i)
    if (fold(names[i]) == wanted) return i;
  throw unknown_name(what, name, names);
}

/// Runs `work`, and puts `place()` (a file, a line, a field) before the message of any refusal. The place is
/// worked out only then.
template <std::invocable Place, class Work>
decltype(auto) in_context(Place place, Work&& work) {
  try {
    return work();
  } catch (const bad_input& problem) {
    throw bad_input(concat(place(), ": ", problem.what()));
  } catch (const too_large& problem) {
    throw too_large(concat(place(), ": ", problem.what()));
  }
}

template <class Work>
decltype(auto) in_context(std::string_view place, Work&& work) {
  return in_context([place] { return place; }, work);
}

} // namespace exodds::detail
