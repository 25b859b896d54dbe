#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/rounding.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

namespace exodds::detail {

EXODDS_LAZY integer round_scaled(const rational& value, std::int64_t exponent) {
  const integer scale = power(10, static_cast<std::uint64_t>(exponent < 0 ? -exponent : exponent));
  const integer top = abs(value.numerator()) * (exponent < 0 ? integer(1) : scale);
  const integer bottom = value.denominator() * (exponent < 0 ? scale : integer(1));
  return (2 * top + bottom) / (2 * bottom);
}

EXODDS_LAZY std::string place_point(std::string digits, std::size_t places) {
  if (places == 0) return digits;
  if (digits.size() <= places) digits = std::string(places + 1 - digits.size(), '0') + digits;
  return digits.substr(0, digits.size() - places) + '.' + digits.substr(digits.size() - places);
}

EXODDS_LAZY std::int64_t magnitude(const rational& value) {
  return static_cast<std::int64_t>(bit_length(value.numerator())) -
         static_cast<std::int64_t>(bit_length(value.denominator()));
}

} // namespace exodds::detail
