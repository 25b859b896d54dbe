#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/integer_math.hpp>
#include <exodds/core/integer.hpp>
#include <exodds/core/small_rational.hpp>

#include <compare>
#include <concepts>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

namespace exodds {

/// An exact fraction in lowest terms, with a positive denominator. It cannot be made from floating point.
class rational {
public:
  rational() = default;
  template <std::integral Whole>
  rational(Whole value) : numerator_(value) {}
  rational(integer value) : numerator_(std::move(value)) {}
  rational(small_rational value) : numerator_(value.numerator()), denominator_(value.denominator()) {}
  template <std::floating_point Inexact>
  rational(Inexact) = delete; // not exact: for 0.3, write rational(3, 10) or parse_rational("0.3")

  rational(integer numerator, integer denominator)
      : numerator_(std::move(numerator)), denominator_(std::move(denominator)) {
    reduce();
  }
  /// For the library's own use, where it knows that the terms have no common factor.
  rational(detail::already_reduced /*unused*/, integer numerator, integer denominator)
      : numerator_(std::move(numerator)), denominator_(std::move(denominator)) {}

  // A template, so that nothing converts to a cpp_rational on its way here.
  template <std::same_as<boost::multiprecision::cpp_rational> Boost>
  explicit rational(const Boost& value)
      : numerator_(boost::multiprecision::numerator(value)),
        denominator_(boost::multiprecision::denominator(value)) {}

  [[nodiscard]] const integer& numerator() const { return numerator_; }
  [[nodiscard]] const integer& denominator() const { return denominator_; }

  friend rational operator-(const rational& a) { return a.negated(); }
  friend rational operator+(const rational& a, const rational& b) { return a.plus(b); }
  friend rational operator-(const rational& a, const rational& b) { return a.plus(-b); }
  friend rational operator*(const rational& a, const rational& b) { return a.times(b); }
  friend rational operator/(const rational& a, const rational& b) { return a.over(b); }

  rational& operator+=(const rational& other) { return *this = *this + other; }
  rational& operator-=(const rational& other) { return *this = *this - other; }
  rational& operator*=(const rational& other) { return *this = *this * other; }
  rational& operator/=(const rational& other) { return *this = *this / other; }

  friend bool operator==(const rational& a, const rational& b) {
    return a.numerator_.compare(b.numerator_) == 0 && a.denominator_.compare(b.denominator_) == 0;
  }
  friend std::strong_ordering operator<=>(const rational& a, const rational& b) { return a.compare(b) <=> 0; }

  /// `5/72`, or `3` for a whole number.
  friend std::string to_string(const rational& value) { return value.text(); }
  friend std::ostream& operator<<(std::ostream& out, const rational& value) {
    return out << to_string(value);
  }

private:
  static constexpr detail::already_reduced reduced{};

  void reduce();
  [[nodiscard]] rational negated() const;
  // Both operations cancel before they multiply, so that each gcd is of the smallest numbers possible.
  [[nodiscard]] rational plus(const rational& other) const;
  [[nodiscard]] rational times(const rational& other) const;
  [[nodiscard]] rational over(const rational& other) const;
  [[nodiscard]] int compare(const rational& other) const;
  [[nodiscard]] std::string text() const;
  integer numerator_;
  integer denominator_ = 1;
};

EXODDS_LAZY boost::multiprecision::cpp_rational to_cpp_rational(const rational& value);

/// Reads `3/8`, `0.375` or `37.5%` exactly, and nothing else.
rational parse_rational(std::string_view text);

namespace detail {
EXODDS_LAZY integer floor_of(const rational& value);
} // namespace detail

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/core/rational.ipp>
#endif
