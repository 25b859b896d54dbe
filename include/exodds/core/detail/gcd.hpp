#pragma once

// Lehmer's gcd. Boost 1.74 works a bit at a time, which would take longer than most whole computations here.

#include <exodds/core/detail/words.hpp>

#include <bit>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace exodds::detail {

/// The effect of several steps of Euclid's algorithm: (x, y) becomes (a x + b y, c x + d y).
struct euclid_steps {
  std::int64_t a = 1, b = 0, c = 0, d = 1;
};

/// The steps that the leading bits alone decide. Needs x >= y, both of one length, at least two words.
inline euclid_steps leading_steps(const_words x, const_words y) {
  const std::size_t top = x.size() - 1;
  const auto shift = static_cast<unsigned>(std::bit_width(x[top])) + 2;
  const auto leading = [&](const_words value) {
    return static_cast<std::int64_t>((double_word{value[top]} << word_bits | value[top - 1]) >> shift);
  };
  std::int64_t high = leading(x);
  std::int64_t low = leading(y);
  euclid_steps s;
  while (low + s.c != 0 && low + s.d != 0) {
    const std::int64_t q = (high + s.a) / (low + s.c);
    if (q != (high + s.b) / (low + s.d)) break;
    s = {s.c, s.d, s.a - q * s.c, s.b - q * s.d};
    high = std::exchange(low, high - q * low);
  }
  return s;
}

inline void set_combination(std::vector<word>& out, const_words x, std::int64_t a, const_words y,
                            std::int64_t b) {
  if (b > 0) { // the two factors never share a sign
    std::swap(x, y);
    std::swap(a, b);
  }
  out.assign(x.size(), 0);
  add_multiple(out, x, static_cast<word>(a));
  subtract_multiple(out, y, static_cast<word>(-b));
}

inline integer common_divisor(const integer& first, const integer& second) {
  if (width_of(first) == 1 && width_of(second) == 1) return std::gcd(words_of(first)[0], words_of(second)[0]);
  integer larger = abs(first);
  integer smaller = abs(second);
  if (larger < smaller) larger.swap(smaller);
  std::vector<word> x, y, next_x, next_y;
  while (width_of(smaller) > 1) {
    x.assign(words_of(larger).begin(), words_of(larger).end());
    y.assign(words_of(smaller).begin(), words_of(smaller).end());
    y.resize(x.size());
    while (x.size() > 1) {
      const euclid_steps steps = leading_steps(x, y);
      if (steps.b == 0) break;
      set_combination(next_x, x, steps.a, y, steps.b);
      set_combination(next_y, x, steps.c, y, steps.d);
      x.swap(next_x);
      y.swap(next_y);
      x.resize(significant(x).size());
      y.resize(x.size());
    }
    larger = to_integer(y);
    if (larger == 0) return to_integer(x);
    smaller = to_integer(x) % larger;
  }
  if (smaller == 0) return larger;
  larger %= smaller;
  return std::gcd(words_of(larger)[0], words_of(smaller)[0]);
}

inline integer common_multiple(const integer& a, const integer& b) {
  return a == b ? a : a * exact_quotient(b, common_divisor(a, b));
}

} // namespace exodds::detail
