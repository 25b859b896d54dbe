#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/limbs.hpp>

#include <algorithm>
#include <cassert>
#include <cstddef>

namespace exodds::detail {

EXODDS_INLINE integer to_integer(limb_view value) {
  value = significant(value);
  integer result;
  if (value.empty()) return result;
  const auto size = static_cast<unsigned>(value.size());
  result.backend().resize(size, size);
  std::copy(value.begin(), value.end(), result.backend().limbs());
  return result;
}

inline void shift_down(limb_span value, std::size_t bits) {
  const std::size_t whole = bits / limb_bits;
  const std::size_t part = bits % limb_bits;
  const auto at = [&](std::size_t i) { return i < value.size() ? value[i] : limb{0}; };
  if (bits == 0) return;
  for (std::size_t i = 0; i < value.size(); ++i)
    value[i] = static_cast<limb>((double_limb{at(i + whole + 1)} << limb_bits | at(i + whole)) >> part);
}

EXODDS_INLINE exact_divisor::exact_divisor(const integer& divisor)
    : twos_(lsb(divisor)), odd_(divisor >> twos_), inverse_(inverse_of(limbs_of(odd_)[0])) {
  assert(divisor > 0);
}

EXODDS_INLINE void exact_divisor::divide(limb_span value) const {
  value = value.first(significant(value).size());
  shift_down(value, twos_);
  const limb_view odd = limbs_of(odd_);
  if (odd.size() == 1) return divide_by_limb(value, odd[0]);
  if (value.size() < odd.size()) return;
  const limb_span quotient = value.first(value.size() - odd.size() + 1);
  for (std::size_t i = 0; i < quotient.size(); ++i) {
    const limb digit = quotient[i] * inverse_;
    subtract_multiple(quotient.subspan(i), odd, digit);
    quotient[i] = digit;
  }
  assign(value.subspan(quotient.size()), {});
}

EXODDS_INLINE void exact_divisor::divide(integer& value) const {
  divide(limb_span{value.backend().limbs(), value.backend().size()});
  value.backend().normalize();
}

EXODDS_INLINE void exact_divisor::divide_by_limb(limb_span value, limb odd) const {
  limb borrow = 0;
  for (limb& digit : value) {
    const limb under = digit < borrow ? 1 : 0;
    digit = (digit - borrow) * inverse_;
    borrow = static_cast<limb>(double_limb{digit} * odd >> limb_bits) + under;
  }
}

} // namespace exodds::detail
