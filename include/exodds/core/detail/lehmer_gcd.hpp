#pragma once

// The greatest common divisor, by Lehmer's method (Knuth, TAOCP vol. 2, 4.5.2, Algorithm L).
//
// Most quotients in Euclid's algorithm are small and depend only on the leading bits. So a run of steps is
// taken on those bits alone and collected in a 2x2 matrix, which is then applied to the full numbers at once.
// Invariant: gcd(x, y) never changes, and x >= y. Cost: O(n^2) limb operations for n limbs. Boost 1.74 works
// a bit at a time, which would take longer than most whole computations here.

#include <exodds/core/detail/limb_buffer.hpp>

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <numeric>
#include <utility>

namespace exodds::detail {

/// The effect of several steps of Euclid's algorithm: (x, y) becomes (a x + b y, c x + d y).
struct euclid_steps {
  std::int64_t a = 1, b = 0, c = 0, d = 1;
};

/// The steps that the leading bits alone decide. Needs x >= y, both of one length, at least two limbs.
inline euclid_steps leading_steps(limb_view x, limb_view y) {
  assert(x.size() == y.size() && x.size() >= 2);
  const std::size_t top = x.size() - 1;
  const auto shift = static_cast<unsigned>(std::bit_width(x[top])) + 2;
  const auto leading = [&](limb_view value) {
    return static_cast<std::int64_t>((double_limb{value[top]} << limb_bits | value[top - 1]) >> shift);
  };
  std::int64_t high = leading(x);
  std::int64_t low = leading(y);
  euclid_steps steps;
  while (low + steps.c != 0 && low + steps.d != 0) {
    const std::int64_t quotient = (high + steps.a) / (low + steps.c);
    if (quotient != (high + steps.b) / (low + steps.d)) break;
    steps = {steps.c, steps.d, steps.a - quotient * steps.c, steps.b - quotient * steps.d};
    high = std::exchange(low, high - quotient * low);
  }
  return steps;
}

/// out = a x + b y, which must not be negative.
inline void set_combination(limb_buffer& out, limb_view x, std::int64_t a, limb_view y, std::int64_t b) {
  if (b > 0) { // the two factors never share a sign
    std::swap(x, y);
    std::swap(a, b);
  }
  out.resize(0);
  out.resize(x.size());
  add_multiple(out, x, static_cast<limb>(a));
  subtract_multiple(out, y, static_cast<limb>(-b));
}

inline integer lehmer_gcd(const integer& first, const integer& second) {
  integer larger = abs(first);
  integer smaller = abs(second);
  if (larger < smaller) larger.swap(smaller);
  std::array<limb_buffer, 4> buffers;
  limb_buffer *x = &buffers[0], *y = &buffers[1], *next_x = &buffers[2], *next_y = &buffers[3];
  while (limb_count(smaller) > 1) {
    x->resize(limb_count(larger));
    y->resize(x->size());
    assign(*x, limbs_of(larger));
    assign(*y, limbs_of(smaller));
    while (x->size() > 1) {
      const euclid_steps steps = leading_steps(*x, *y);
      if (steps.b == 0) break;
      set_combination(*next_x, *x, steps.a, *y, steps.b);
      set_combination(*next_y, *x, steps.c, *y, steps.d);
      std::swap(x, next_x);
      std::swap(y, next_y);
      x->resize(significant(*x).size());
      y->resize(x->size());
    }
    larger = to_integer(*y);
    if (larger == 0) return to_integer(*x);
    smaller = to_integer(*x) % larger;
  }
  if (smaller == 0) return larger;
  larger %= smaller;
  return limb_gcd(limbs_of(larger)[0], limbs_of(smaller)[0]);
}

} // namespace exodds::detail
