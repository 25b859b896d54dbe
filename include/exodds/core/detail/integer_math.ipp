#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/integer_math.hpp>
#include <exodds/core/detail/lehmer_gcd.hpp>

#include <cstdint>

namespace exodds::detail {

EXODDS_INLINE integer power(integer base, std::uint64_t exponent) {
  integer result = 1;
  for (; exponent != 0; exponent >>= 1U) {
    if ((exponent & 1U) != 0) result *= base;
    if (exponent > 1) base *= base;
  }
  return result;
}

EXODDS_INLINE integer exact_quotient(integer value, const integer& divisor) {
  if (divisor != 1) exact_divisor(divisor).divide(value);
  return value;
}

EXODDS_INLINE integer common_divisor(const integer& a, const integer& b) { return lehmer_gcd(a, b); }

EXODDS_INLINE integer common_multiple(const integer& a, const integer& b) {
  return a == b ? a : a * exact_quotient(b, common_divisor(a, b));
}

} // namespace exodds::detail
