#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/integer_math.hpp>
#include <exodds/core/detail/lehmer_gcd.hpp>

#include <cstdint>

namespace exodds::detail {

EXODDS_INLINE integer power(integer base, std::uint64_t exponent) {
  if (limb_count(base) == 1 && base > 0 && exponent <= limb_bits &&
      bit_length(base) * exponent <= limb_bits) {
    limb small = 1;
    while (exponent-- > 0) small *= limbs_of(base)[0];
    return small;
  }
  integer result = 1;
  for (; exponent != 0; exponent >>= 1U) {
    if ((exponent & 1U) != 0) result *= base;
    if (exponent > 1) base *= base;
  }
  return result;
}

EXODDS_INLINE integer exact_quotient(integer value, const integer& divisor) {
  if (limb_count(value) == 1 && limb_count(divisor) == 1)
    value.backend().limbs()[0] /= limbs_of(divisor)[0];
  else if (divisor != 1)
    exact_divisor(divisor).divide(value);
  return value;
}

EXODDS_INLINE integer common_divisor(const integer& a, const integer& b) {
  if (limb_count(a) == 1 && limb_count(b) == 1) return limb_gcd(limbs_of(a)[0], limbs_of(b)[0]);
  if (limb_count(b) != 1 || b.is_zero()) return lehmer_gcd(a, b);
  const limb divisor = limbs_of(b)[0];
  limb rest = 0;
  for (std::size_t i = limb_count(a); i-- > 0;)
    rest = static_cast<limb>((double_limb{rest} << limb_bits | limbs_of(a)[i]) % divisor);
  return limb_gcd(divisor, rest);
}

EXODDS_INLINE integer common_multiple(const integer& a, const integer& b) {
  return a == b ? a : a * exact_quotient(b, common_divisor(a, b));
}

} // namespace exodds::detail
