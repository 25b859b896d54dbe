#pragma once

#include <exodds/core/decimal.hpp>
#include <exodds/core/detail/compile_mode.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>

namespace exodds {

EXODDS_LAZY std::string to_decimal(const rational& value, int places) {
  detail::require_range("places", places, 0, detail::most_places);
  const integer rounded = detail::round_scaled(value, places);
  return (value.numerator() < 0 && rounded != 0 ? "-" : "") +
         detail::place_point(rounded.str(), static_cast<std::size_t>(places));
}

EXODDS_LAZY std::string to_significant(const rational& value, int digits) {
  detail::require_range("digits", digits, 1, detail::most_places);
  if (value == 0) return "0";
  // Start under the decimal exponent, and raise it until no digit is left over.
  const std::int64_t bits = detail::magnitude(value);
  std::int64_t exponent = bits * 301'029'996 / 1'000'000'000 - 2;
  const auto round = [&] { return detail::round_scaled(value, digits - 1 - exponent).str(); };
  std::string rounded = round();
  while (rounded.size() > static_cast<std::size_t>(digits)) {
    ++exponent;
    rounded = round();
  }
  const std::string sign = value.numerator() < 0 ? "-" : "";
  if (exponent >= -5 && exponent < digits)
    return sign + detail::place_point(rounded, static_cast<std::size_t>(digits - 1 - exponent));
  return detail::concat(sign, detail::place_point(rounded, rounded.size() - 1), 'e', exponent);
}

EXODDS_LAZY std::string to_percent(const rational& value, int places) {
  detail::require_range("places", places, 0, detail::most_places);
  const integer whole = detail::power(10, static_cast<unsigned>(places) + 2);
  const integer rounded = detail::round_scaled(value, places + 2);
  const auto text = [&](const integer& units) {
    return detail::place_point(units.str(), static_cast<std::size_t>(places)) + '%';
  };
  if (value.numerator() < 0) return rounded == 0 ? ">-" + text(1) : '-' + text(rounded);
  if (rounded == 0 && value != 0) return '<' + text(1);
  if (rounded == whole && value != 1) return value < 1 ? '>' + text(whole - 1) : '<' + text(whole + 1);
  return text(rounded);
}

EXODDS_INLINE double to_double(const rational& value) {
  using limits = std::numeric_limits<double>;
  if (value == 0) return 0;
  const std::int64_t magnitude = detail::magnitude(value);
  const double sign = value.numerator() < 0 ? -1 : 1;
  if (magnitude > limits::max_exponent + 1) return sign * limits::infinity();
  // `unit` is the exponent of the last bit kept, which stops falling among the subnormals.
  constexpr std::int64_t lowest_unit = limits::min_exponent - limits::digits;
  for (std::int64_t unit = (std::max)(magnitude - limits::digits, lowest_unit);; ++unit) {
    const integer top = abs(value.numerator()) << static_cast<unsigned>(unit < 0 ? -unit : 0);
    const integer bottom = value.denominator() << static_cast<unsigned>(unit < 0 ? 0 : unit);
    integer mantissa = top / bottom;
    if (detail::bit_length(mantissa) > limits::digits) continue;
    const int past_half = (2 * (top - mantissa * bottom)).compare(bottom);
    if (past_half > 0 || (past_half == 0 && bit_test(mantissa, 0))) ++mantissa;
    return sign *
           std::ldexp(static_cast<double>(mantissa.convert_to<std::uint64_t>()), static_cast<int>(unit));
  }
}

} // namespace exodds
