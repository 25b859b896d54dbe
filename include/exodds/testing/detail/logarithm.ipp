#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/testing/detail/logarithm.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace exodds::testing::detail {

EXODDS_INLINE double log10_of(const integer& value) {
  const std::size_t dropped = bit_length(value) > 62 ? bit_length(value) - 62 : 0;
  return std::log10(static_cast<double>(narrow<std::uint64_t>(value >> dropped))) +
         static_cast<double>(dropped) * std::log10(2.0);
}

EXODDS_INLINE rough_log::rough_log(const rational& positive) {
  const double top = log10_of(positive.numerator());
  const double bottom = log10_of(positive.denominator());
  value = top - bottom;
  error = 1e-14 * (top + bottom + 1);
}

EXODDS_INLINE void rough_log::operator+=(const rough_log& other) {
  value += other.value;
  error += other.error + 1e-15 * std::abs(value);
}

EXODDS_INLINE bool rough_log::is_surely_below(const rough_log& other) const {
  return value + error < other.value - other.error;
}

} // namespace exodds::testing::detail
