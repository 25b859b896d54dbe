#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/text/detail/typed_numbers.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace exodds::detail {

EXODDS_INLINE std::string plain_digits(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char32_t c = half_width(pop_character(text));
    const bool is_dash = (c >= 0x2010 && c <= 0x2015) || c == 0x2212 || c == 0x30FC;
    append_character(plain, is_dash ? U'-' : c == not_utf8 ? replacement_character : c);
  }
  return plain;
}

EXODDS_INLINE bool looks_like_a_date(std::string_view text) {
  if (all_digits(text)) return text.size() == 5 && text >= "36892" && text <= "39082"; // 2001 to 2006
  std::size_t numbers = 0;
  std::size_t longest = 0;
  for (std::size_t i = 0, length = 0; i < text.size(); ++i) {
    length = is_digit(text[i]) ? length + 1 : 0;
    numbers += length == 1 ? 1 : 0;
    longest = (std::max)(longest, length);
  }
  const bool has_month_name = std::count_if(text.begin(), text.end(), is_letter) >= 3;
  const bool has_year = longest == 4 || text.find('0') != std::string_view::npos;
  return (numbers >= 3 && has_year) || (numbers == 2 && has_month_name);
}

EXODDS_INLINE std::optional<whole_number> read_whole_number(std::string_view text) {
  const std::size_t exponent_mark = text.find_first_of("eE");
  const std::string_view mantissa = text.substr(0, exponent_mark);
  const std::size_t point = mantissa.find_first_of(".,");
  const std::string_view units = mantissa.substr(0, point);
  std::string fraction(point == std::string_view::npos ? "" : mantissa.substr(point + 1));
  if (!all_digits(units) || (point != std::string_view::npos && !all_digits(fraction))) return std::nullopt;
  std::size_t shift = 0;
  if (exponent_mark != std::string_view::npos) {
    std::string_view exponent = text.substr(exponent_mark + 1);
    if (exponent.starts_with('+')) exponent.remove_prefix(1);
    if (!all_digits(exponent) || exponent.size() > 3) return std::nullopt;
    shift = std::stoul(std::string(exponent));
  } else if (fraction.size() > 2) {
    return std::nullopt;
  }
  if (fraction.find_first_not_of('0', shift) != std::string::npos) return std::nullopt;
  const bool lacks_digits = fraction.size() < shift;
  fraction.resize(shift, '0');
  return whole_number{std::string(units) + fraction, lacks_digits};
}

} // namespace exodds::detail
