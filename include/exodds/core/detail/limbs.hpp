#pragma once

// Arithmetic on flat runs of limbs, least significant first. A limb is Boost's: 64 bits where the compiler
// has a 128-bit type, and 32 elsewhere. Results wrap at the length of the destination, so a sum may pass
// through negative values as long as its final value fits. Only `core` and `counting/detail` use this.

#include <exodds/core/integer.hpp>

#include <algorithm>
#include <cstddef>
#include <limits>
#include <numeric>
#include <span>
#include <utility>

namespace exodds::detail {

using limb = boost::multiprecision::limb_type;
using double_limb = boost::multiprecision::double_limb_type;
using limb_span = std::span<limb>;
using limb_view = std::span<const limb>;
inline constexpr std::size_t limb_bits = std::numeric_limits<limb>::digits;

/// The magnitude of `value`, valid while `value` lives unchanged.
inline limb_view limbs_of(const integer& value) { return {value.backend().limbs(), value.backend().size()}; }
inline std::size_t limb_count(const integer& value) { return value.backend().size(); }

/// Without its leading zeros.
inline limb_view significant(limb_view value) {
  std::size_t size = value.size();
  while (size != 0 && value[size - 1] == 0) --size;
  return value.first(size);
}

integer to_integer(limb_view value);

inline void assign(limb_span target, limb_view value) {
  const std::size_t shared = (std::min)(target.size(), value.size());
  std::fill(std::copy_n(value.begin(), shared, target.begin()), target.end(), limb{0});
}

/// target += value * factor. Returns the carry out of the target's last limb.
inline limb add_multiple(limb_span target, limb_view value, limb factor) {
  const std::size_t shared = (std::min)(target.size(), value.size());
  limb carry = 0;
  std::size_t i = 0;
  for (; i < shared; ++i) {
    const double_limb product = double_limb{value[i]} * factor;
    limb low = static_cast<limb>(product);
    limb high = static_cast<limb>(product >> limb_bits);
    const limb old = target[i];
    low += old;
    high += low < old ? 1 : 0;
    low += carry;
    carry = high + (low < carry ? 1 : 0);
    target[i] = low;
  }
  for (; carry != 0 && i < target.size(); ++i) {
    target[i] += carry;
    carry = target[i] < carry ? 1 : 0;
  }
  return carry;
}

/// target -= value * factor
BOOST_FORCEINLINE void subtract_multiple(limb_span target, limb_view value, limb factor) {
  const std::size_t shared = (std::min)(target.size(), value.size());
  limb borrow = 0;
  std::size_t i = 0;
  for (; i < shared; ++i) {
    const double_limb product = double_limb{value[i]} * factor;
    limb low = static_cast<limb>(product);
    limb high = static_cast<limb>(product >> limb_bits);
    low += borrow;
    high += low < borrow ? 1 : 0;
    const limb old = target[i];
    borrow = high + (old < low ? 1 : 0);
    target[i] = old - low;
  }
  for (; borrow != 0 && i < target.size(); ++i) {
    const limb old = target[i];
    target[i] = old - borrow;
    borrow = old < borrow ? 1 : 0;
  }
}

/// target += value ^ flip, over the value's length, with a carry in and out. The value may start a little
/// before the target, and then sees the sums.
BOOST_FORCEINLINE limb add_with_carry(limb* target, limb_view value, limb flip, limb carry) {
  std::size_t i = 0;
#if defined(__x86_64__) && defined(__SIZEOF_INT128__)
  // Only so does a compiler keep the carry in its flag, which is over twice as fast.
  for (; i + 4 <= value.size(); i += 4) {
    auto flag = static_cast<unsigned char>(carry);
    for (std::size_t j = i; j < i + 4; ++j) {
      unsigned long long sum = 0;
      flag = __builtin_ia32_addcarryx_u64(flag, target[j], value[j] ^ flip, &sum);
      target[j] = sum;
    }
    carry = flag;
  }
#endif
  for (; i < value.size(); ++i) {
    const limb own = target[i] + (value[i] ^ flip);
    const limb sum = own + carry;
    carry = static_cast<limb>(own < target[i]) | static_cast<limb>(sum < own);
    target[i] = sum;
  }
  return carry;
}

/// target += value
inline void add(limb_span target, limb_view value) {
  std::size_t done = (std::min)(target.size(), value.size());
  for (limb carry = add_with_carry(target.data(), value.first(done), 0, 0);
       carry != 0 && done < target.size();)
    carry = ++target[done++] == 0 ? 1 : 0;
}

/// target -= value
inline void subtract_limbs(limb_span target, limb_view value) {
  std::size_t done = (std::min)(target.size(), value.size());
  for (limb carry = add_with_carry(target.data(), value.first(done), ~limb{0}, 1);
       carry == 0 && done < target.size();)
    carry = target[done++]-- == 0 ? 0 : 1;
}

/// target += a * b. Fastest when `b` is the shorter.
BOOST_FORCEINLINE void add_product(limb_span target, limb_view a, limb_view b) {
  if (target.size() == 1) {
    if (!a.empty() && !b.empty()) target[0] += a[0] * b[0];
    return;
  }
  if (b.size() == 1) return void(add_multiple(target, a, b[0]));
  const std::size_t rows = (std::min)(b.size(), target.size());
  for (std::size_t i = 0; i < rows; ++i) add_multiple(target.subspan(i), a, b[i]);
}

/// target += a * factor, for a factor of either sign.
inline void add_product(limb_span target, limb_view a, const integer& factor) {
  const limb_view b = limbs_of(factor);
  if (b.size() == 1 && b[0] == 1) return factor.backend().sign() ? subtract_limbs(target, a) : add(target, a);
  if (!factor.backend().sign()) return add_product(target, a, b);
  const std::size_t rows = (std::min)(b.size(), target.size());
  for (std::size_t i = 0; i < rows; ++i) subtract_multiple(target.subspan(i), a, b[i]);
}

/// target += a * b, for a target that is not negative. It keeps its memory, where Boost's operators do not.
void add_product_to(integer& target, limb_view a, limb_view b);

inline limb limb_gcd(limb a, limb b) {
  if (a < b) std::swap(a, b);
  return b <= 1 ? (b == 0 ? a : 1) : std::gcd(a % b, b);
}

/// The limb that gives 1 when multiplied by `odd`.
inline limb inverse_of(limb odd) {
  limb inverse = (3 * odd) ^ 2U; // right to 5 bits, and each Newton step doubles that
  for (int step = 0; step < 4; ++step) inverse *= limb{2} - odd * inverse;
  return inverse;
}

/// Divides by a positive number that is known to go evenly. Working from the low end needs only
/// multiplications (Hensel division), which is several times faster than long division.
class exact_divisor {
public:
  explicit exact_divisor(const integer& divisor);

  void divide(limb_span value) const;

  void divide(integer& value) const;

private:
  void divide_by_limb(limb_span value, limb odd) const;

  std::size_t twos_;
  integer odd_;
  limb inverse_;
};

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/core/detail/limbs.ipp>
#endif
