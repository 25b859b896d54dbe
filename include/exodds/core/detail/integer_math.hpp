#pragma once

// The arithmetic on whole numbers that the layers above share.

#include <exodds/core/detail/lehmer_gcd.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace exodds::detail {

/// Marks a numerator and a denominator that have no common factor.
struct already_reduced {};

inline std::size_t bit_length(const integer& value) {
  const limb_view limbs = limbs_of(value);
  return (limbs.size() - 1) * limb_bits + static_cast<std::size_t>(std::bit_width(limbs.back()));
}

inline integer power(integer base, std::uint64_t exponent) {
  integer result = 1;
  for (; exponent != 0; exponent >>= 1U) {
    if ((exponent & 1U) != 0) result *= base;
    if (exponent > 1) base *= base;
  }
  return result;
}

/// `divisor` must be positive and go evenly.
inline integer exact_quotient(integer value, const integer& divisor) {
  if (divisor != 1) exact_divisor(divisor).divide(value);
  return value;
}

inline integer common_multiple(const integer& a, const integer& b) {
  return a == b ? a : a * exact_quotient(b, common_divisor(a, b));
}

} // namespace exodds::detail
