#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/limbs.hpp>

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstddef>

namespace exodds::detail {

EXODDS_INLINE integer to_integer(limb_view value) {
  value = significant(value);
  if (value.size() <= 1) return value.empty() ? limb{0} : value[0];
  integer result;
  const auto size = static_cast<unsigned>(value.size());
  result.backend().resize(size, size);
  std::copy(value.begin(), value.end(), result.backend().limbs());
  return result;
}

EXODDS_INLINE void add_product_to(integer& target, limb_view a, limb_view b) {
  assert(target >= 0);
  if (a.size() < b.size()) std::swap(a, b);
  auto& digits = target.backend();
  const std::size_t before = digits.size();
  if (before <= 2 && a.size() <= 2 && b.size() == 1) {
    // Boost holds two limbs without allocating, so a third is asked for only if it is needed.
    const double_limb low = double_limb{a[0]} * b[0] + digits.limbs()[0];
    const double_limb high = double_limb{a.size() == 2 ? a[1] : 0} * b[0] +
                             (before == 2 ? digits.limbs()[1] : 0) + (low >> limb_bits);
    if (high >> limb_bits == 0) {
      const unsigned length = high == 0 ? 1 : 2;
      digits.resize(length, length);
      digits.limbs()[0] = static_cast<limb>(low);
      if (high != 0) digits.limbs()[1] = static_cast<limb>(high);
      return;
    }
  }
  const auto size = static_cast<unsigned>((std::max)(before, a.size() + b.size()) + 1);
  digits.resize(size, size);
  const limb_span sum(digits.limbs(), size);
  std::fill(sum.begin() + static_cast<std::ptrdiff_t>(before), sum.end(), limb{0});
  for (std::size_t i = 0; i < b.size(); ++i) add_multiple(sum.subspan(i), a, b[i]);
  digits.normalize();
}

inline void shift_down(limb_span value, std::size_t bits) {
  if (bits == 0 || value.empty()) return;
  const std::size_t whole = (std::min)(bits / limb_bits, value.size()), part = bits % limb_bits;
  if (whole != 0) assign(value, limb_view(value).subspan(whole));
  if (part == 0) return;
  for (std::size_t i = 0; i + 1 < value.size(); ++i)
    value[i] = value[i] >> part | value[i + 1] << (limb_bits - part);
  value.back() >>= part;
}

EXODDS_INLINE exact_divisor::exact_divisor(const integer& divisor) {
  assert(divisor > 0);
  if (limb_count(divisor) == 1) {
    twos_ = static_cast<std::size_t>(std::countr_zero(limbs_of(divisor)[0]));
    odd_ = limbs_of(divisor)[0] >> twos_;
  } else {
    twos_ = lsb(divisor);
    odd_ = divisor >> twos_;
  }
  inverse_ = inverse_of(limbs_of(odd_)[0]);
}

EXODDS_INLINE void exact_divisor::divide(limb_span value) const {
  value = value.first(significant(value).size());
  shift_down(value, twos_);
  const limb_view odd = limbs_of(odd_);
  if (odd.size() == 1) {
    if (odd[0] != 1) divide_by_limb(value, odd[0]);
    return;
  }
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
