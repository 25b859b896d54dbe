#pragma once

#include <exodds/core/detail/fail.hpp>
#include <exodds/core/detail/quote.hpp>

#include <compare>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <numeric>
#include <string>

namespace exodds {

class rational;

/// A fraction that works in `constexpr` code, for rules and payoffs. Its terms are at most 2^31 - 1, so that
/// no product or comparison can overflow; anything larger is refused.
class small_rational {
public:
  constexpr small_rational() = default;
  template <std::signed_integral Whole>
  constexpr small_rational(Whole value) : small_rational(value, 1) {}

  template <std::signed_integral Top, std::signed_integral Bottom>
  constexpr small_rational(Top numerator, Bottom denominator)
      : numerator_(numerator), denominator_(denominator) {
    if (denominator_ == 0) detail::fail(to_string(*this) + " divides by zero");
    if (numerator_ == INT64_MIN || denominator_ == INT64_MIN) refuse(to_string(*this));
    const std::int64_t shared = std::gcd(numerator_, denominator_) * (denominator_ < 0 ? -1 : 1);
    numerator_ /= shared;
    denominator_ /= shared;
    if (numerator_ > largest || numerator_ < -largest || denominator_ > largest) refuse(to_string(*this));
  }

  // A template, so that this header needs no Boost.
  template <std::same_as<rational> Rational>
  explicit small_rational(const Rational& value) {
    if (abs(value.numerator()) > largest || value.denominator() > largest) refuse(to_string(value));
    numerator_ = static_cast<std::int64_t>(value.numerator());
    denominator_ = static_cast<std::int64_t>(value.denominator());
  }

  [[nodiscard]] constexpr std::int64_t numerator() const { return numerator_; }
  [[nodiscard]] constexpr std::int64_t denominator() const { return denominator_; }

  friend constexpr small_rational operator-(small_rational a) { return {-a.numerator_, a.denominator_}; }
  friend constexpr small_rational operator*(small_rational a, small_rational b) {
    return {a.numerator_ * b.numerator_, a.denominator_ * b.denominator_};
  }
  friend constexpr bool operator==(small_rational a, small_rational b) = default;
  friend constexpr std::strong_ordering operator<=>(small_rational a, small_rational b) {
    return a.numerator_ * b.denominator_ <=> b.numerator_ * a.denominator_;
  }
  friend std::string to_string(small_rational value) {
    const std::string top = std::to_string(value.numerator_);
    return value.denominator_ == 1 ? top : top + '/' + std::to_string(value.denominator_);
  }
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                      small_rational value) {
    return out << to_string(value);
  }

private:
  static constexpr std::int64_t largest = INT32_MAX;

  [[noreturn]] static void refuse(const std::string& value) {
    detail::fail<too_large>(detail::quote(value) + " has a term past the limit of " +
                            std::to_string(largest));
  }

  std::int64_t numerator_ = 0;
  std::int64_t denominator_ = 1;
};

} // namespace exodds
