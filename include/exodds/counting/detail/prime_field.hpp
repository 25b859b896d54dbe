#pragma once

// Arithmetic modulo a prime of one limb, and the number-theoretic transform.
//
// Products are by Montgomery's method: `times(a, b)` is a b / R, where R is the base of the limbs. So a
// constant is kept `lifted`, which is times R.

#include <exodds/core/detail/limbs.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <vector>

namespace exodds::detail {

class prime_field {
public:
  /// `modulus` is odd, and below R / 2.
  explicit prime_field(limb modulus)
      : modulus_(modulus), inverse_(inverse_of(modulus)), one_((limb{0} - modulus) % modulus),
        r_squared_(static_cast<limb>(double_limb{one_} * one_ % modulus)) {}

  [[nodiscard]] limb modulus() const { return modulus_; }
  [[nodiscard]] limb minus(limb a, limb b) const { return (std::min)(a - b, a - b + modulus_); }
  [[nodiscard]] limb plus(limb a, limb b) const { return minus(a + b, modulus_); }
  [[nodiscard]] limb times(limb a, limb b) const { return over_r(double_limb{a} * b); }
  [[nodiscard]] limb lifted(limb value) const { return times(value, r_squared_); }

  /// `value` divided by R `width` times, where `width` is at least its length.
  [[nodiscard]] limb residue(limb_view value, std::size_t width) const {
    limb rest = 0;
    for (std::size_t i = 0; i < width; ++i)
      rest = over_r(double_limb{rest} + (i < value.size() ? value[i] : 0));
    return rest;
  }

  /// Of a lifted base, and lifted.
  [[nodiscard]] limb power(limb base, limb exponent) const {
    limb result = one_;
    for (; exponent != 0; exponent >>= 1U, base = times(base, base))
      if ((exponent & 1U) != 0) result = times(result, base);
    return result;
  }

  /// Miller and Rabin's test, which these bases make certain below 2^64.
  [[nodiscard]] bool is_prime() const {
    constexpr std::array<limb, 12> bases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    const int twos = std::countr_zero(modulus_ - 1);
    return std::all_of(bases.begin(), bases.end(), [&](limb base) {
      limb value = power(lifted(base), (modulus_ - 1) >> twos);
      if (value == one_) return true;
      for (int i = 1; i < twos && value != modulus_ - one_; ++i) value = times(value, value);
      return value == modulus_ - one_;
    });
  }

  /// Of that order, which is a power of two that divides the modulus less one. It is lifted.
  [[nodiscard]] limb root_of_unity(std::size_t order) const {
    limb base = 2;
    while (power(lifted(base), modulus_ / 2) == one_) ++base;
    return power(lifted(base), modulus_ / static_cast<limb>(order));
  }

  /// The cyclic product of two polynomials, times their length over R, left in `a` with its powers negated.
  /// The length is a power of two, from 2, that divides the modulus less one.
  void multiply(std::vector<limb>& a, std::vector<limb>& b) const {
    const std::vector<limb> roots = roots_for(a.size());
    for (std::vector<limb>* values : {&a, &b})
      for (std::size_t half = a.size() / 2; half > 0; half /= 2)
        butterflies(*values, half, roots, [field = *this](limb& x, limb& y, limb root) {
          const limb difference = field.minus(x, y);
          x = field.plus(x, y);
          y = field.times(difference, root);
        });
    for (std::size_t i = 0; i < a.size(); ++i) a[i] = times(a[i], b[i]);
    for (std::size_t half = 1; half < a.size(); half *= 2)
      butterflies(a, half, roots, [field = *this](limb& x, limb& y, limb root) {
        const limb turned = field.times(y, root);
        y = field.minus(x, turned);
        x = field.plus(x, turned);
      });
  }

private:
  [[nodiscard]] limb over_r(double_limb value) const {
    const limb multiple = static_cast<limb>(value) * inverse_;
    return minus(static_cast<limb>(value >> limb_bits),
                 static_cast<limb>(double_limb{multiple} * modulus_ >> limb_bits));
  }

  /// From each power of two `half` on, the first `half` powers of a root of unity of twice that order.
  [[nodiscard]] std::vector<limb> roots_for(std::size_t length) const {
    const limb root = root_of_unity(length);
    std::vector<limb> roots(length, one_);
    for (std::size_t i = length / 2 + 1; i < length; ++i) roots[i] = times(roots[i - 1], root);
    for (std::size_t i = length / 2; i-- > 1;) roots[i] = roots[2 * i];
    return roots;
  }

  template <class Butterfly>
  static void butterflies(std::vector<limb>& values, std::size_t half, const std::vector<limb>& roots,
                          Butterfly apply) {
    for (std::size_t block = 0; block < values.size(); block += 2 * half)
      for (std::size_t i = 0; i < half; ++i)
        apply(values[block + i], values[block + half + i], roots[half + i]);
  }

  limb modulus_, inverse_, one_, r_squared_;
};

} // namespace exodds::detail
