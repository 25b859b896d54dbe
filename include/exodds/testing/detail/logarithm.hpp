#pragma once

#include <exodds/core/rational.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace exodds::testing::detail {

using namespace exodds::detail;

/// Of a positive number of any size, to within 1e-15 times one more than its digits.
inline double log10_of(const integer& value) {
  const std::size_t dropped = bit_length(value) > 62 ? bit_length(value) - 62 : 0;
  return std::log10(static_cast<double>(narrow<std::uint64_t>(value >> dropped))) +
         static_cast<double>(dropped) * std::log10(2.0);
}

/// A logarithm in floating point, with a bound on its error.
struct rough_log {
  double value = 0;
  double error = 0;

  rough_log() = default;
  explicit rough_log(const rational& positive) {
    const double top = log10_of(positive.numerator());
    const double bottom = log10_of(positive.denominator());
    value = top - bottom;
    error = 1e-14 * (top + bottom + 1);
  }

  void operator+=(const rough_log& other) {
    value += other.value;
    error += other.error + 1e-15 * std::abs(value);
  }

  [[nodiscard]] bool is_surely_below(const rough_log& other) const {
    return value + error < other.value - other.error;
  }
};

} // namespace exodds::testing::detail
