#pragma once

// Arithmetic on flat runs of machine words, least significant first. Results wrap at the length of the
// destination, so a sum may pass through negative values as long as its final value fits. A word is Boost's
// limb: 64 bits where the compiler has a 128-bit type, and 32 elsewhere.

#include <exodds/core/integer.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>
#include <vector>

namespace exodds::detail {

using word = boost::multiprecision::limb_type;
using double_word = boost::multiprecision::double_limb_type;
using words = std::span<word>;
using const_words = std::span<const word>;
inline constexpr std::size_t word_bits = std::numeric_limits<word>::digits;

/// The magnitude of `value`, valid while `value` lives unchanged.
inline const_words words_of(const integer& value) {
  return {value.backend().limbs(), value.backend().size()};
}
inline std::size_t width_of(const integer& value) { return value.backend().size(); }

inline const_words significant(const_words value) {
  std::size_t size = value.size();
  while (size != 0 && value[size - 1] == 0) --size;
  return value.first(size);
}

inline integer to_integer(const_words value) {
  value = significant(value);
  integer result;
  if (value.empty()) return result;
  const auto size = static_cast<unsigned>(value.size());
  result.backend().resize(size, size);
  std::copy(value.begin(), value.end(), result.backend().limbs());
  return result;
}

inline void assign(words target, const_words value) {
  const std::size_t shared = (std::min)(target.size(), value.size());
  std::fill(std::copy_n(value.begin(), shared, target.begin()), target.end(), word{0});
}

/// target += value * factor
inline void add_multiple(words target, const_words value, word factor) {
  const std::size_t shared = (std::min)(target.size(), value.size());
  word carry = 0;
  std::size_t i = 0;
  for (; i < shared; ++i) {
    const double_word product = double_word{value[i]} * factor;
    word low = static_cast<word>(product);
    word high = static_cast<word>(product >> word_bits);
    const word old = target[i];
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
}

/// target -= value * factor
inline void subtract_multiple(words target, const_words value, word factor) {
  const std::size_t shared = (std::min)(target.size(), value.size());
  word borrow = 0;
  std::size_t i = 0;
  for (; i < shared; ++i) {
    const double_word product = double_word{value[i]} * factor;
    word low = static_cast<word>(product);
    word high = static_cast<word>(product >> word_bits);
    low += borrow;
    high += low < borrow ? 1 : 0;
    const word old = target[i];
    borrow = high + (old < low ? 1 : 0);
    target[i] = old - low;
  }
  for (; borrow != 0 && i < target.size(); ++i) {
    const word old = target[i];
    target[i] = old - borrow;
    borrow = old < borrow ? 1 : 0;
  }
}

inline void add(words target, const_words value) {
  if (target.size() == 1 && !value.empty())
    target[0] += value[0];
  else
    add_multiple(target, value, 1);
}

/// target += a * b. Fastest when `b` is the shorter.
inline void add_product(words target, const_words a, const_words b) {
  if (target.size() == 1) {
    if (!a.empty() && !b.empty()) target[0] += a[0] * b[0];
    return;
  }
  const std::size_t rows = (std::min)(b.size(), target.size());
  for (std::size_t i = 0; i < rows; ++i) add_multiple(target.subspan(i), a, b[i]);
}

/// target += a * factor, for a factor of either sign.
inline void add_product(words target, const_words a, const integer& factor) {
  const const_words b = words_of(factor);
  if (!factor.backend().sign()) return add_product(target, a, b);
  const std::size_t rows = (std::min)(b.size(), target.size());
  for (std::size_t i = 0; i < rows; ++i) subtract_multiple(target.subspan(i), a, b[i]);
}

inline void shift_down(words value, std::size_t bits) {
  const std::size_t whole = bits / word_bits;
  const std::size_t part = bits % word_bits;
  const auto at = [&](std::size_t i) { return i < value.size() ? value[i] : word{0}; };
  if (bits == 0) return;
  for (std::size_t i = 0; i < value.size(); ++i)
    value[i] = static_cast<word>((double_word{at(i + whole + 1)} << word_bits | at(i + whole)) >> part);
}

/// Divides by a positive number that is known to go evenly. Working from the low end needs only
/// multiplications (Hensel division), which is several times faster than long division.
class exact_divisor {
public:
  explicit exact_divisor(const integer& divisor) : twos_(lsb(divisor)), odd_(divisor >> twos_) {
    const word low = words_of(odd_)[0];
    inverse_ = low; // right to 3 bits, and each Newton step doubles that
    for (int step = 0; step < 5; ++step) inverse_ *= word{2} - low * inverse_;
  }

  void divide(words value) const {
    value = value.first(significant(value).size());
    shift_down(value, twos_);
    const const_words odd = words_of(odd_);
    if (odd.size() == 1) return divide_by_word(value, odd[0]);
    if (value.size() < odd.size()) return;
    const words quotient = value.first(value.size() - odd.size() + 1);
    for (std::size_t i = 0; i < quotient.size(); ++i) {
      const word digit = quotient[i] * inverse_;
      subtract_multiple(quotient.subspan(i), odd, digit);
      quotient[i] = digit;
    }
    assign(value.subspan(quotient.size()), {});
  }

  void divide(integer& value) const {
    divide(words{value.backend().limbs(), value.backend().size()});
    value.backend().normalize();
  }

private:
  void divide_by_word(words value, word odd) const {
    word borrow = 0;
    for (word& digit : value) {
      const word under = digit < borrow ? 1 : 0;
      digit = (digit - borrow) * inverse_;
      borrow = static_cast<word>(double_word{digit} * odd >> word_bits) + under;
    }
  }

  std::size_t twos_;
  integer odd_;
  word inverse_ = 0;
};

inline integer exact_quotient(integer value, const integer& divisor) {
  if (divisor != 1) exact_divisor(divisor).divide(value);
  return value;
}

} // namespace exodds::detail
