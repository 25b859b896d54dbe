#pragma once

#include <exodds/core/detail/integer_math.hpp>
#include <exodds/core/integer.hpp>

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
  template <std::floating_point Inexact>
  rational(Inexact) = delete;

  rational(integer numerator, integer denominator)
      : numerator_(std::move(numerator)), denominator_(std::move(denominator)) {
    if (denominator_ == 0) throw bad_input(numerator_.str() + "/0 divides by zero");
    if (denominator_ < 0) {
      numerator_ = -numerator_;
      denominator_ = -denominator_;
    }
    const integer shared = detail::common_divisor(numerator_, denominator_);
    if (shared == 1) return;
    const detail::exact_divisor divisor(shared);
    divisor.divide(numerator_);
    divisor.divide(denominator_);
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

  friend rational operator-(const rational& a) { return {reduced, -a.numerator_, a.denominator_}; }

  // Both operations cancel before they multiply, so that each gcd is of the smallest numbers possible.
  friend rational operator+(const rational& a, const rational& b) {
    const integer shared = detail::common_divisor(a.denominator_, b.denominator_);
    const integer a_rest = detail::exact_quotient(a.denominator_, shared);
    const integer top = a.numerator_ * detail::exact_quotient(b.denominator_, shared) + b.numerator_ * a_rest;
    const integer cancel = detail::common_divisor(top, shared);
    return {reduced, detail::exact_quotient(top, cancel),
            a_rest * detail::exact_quotient(b.denominator_, cancel)};
  }

  friend rational operator*(const rational& a, const rational& b) {
    const rational left{a.numerator_, b.denominator_};
    const rational right{b.numerator_, a.denominator_};
    return {reduced, left.numerator_ * right.numerator_, left.denominator_ * right.denominator_};
  }

  friend rational operator-(const rational& a, const rational& b) { return a + -b; }

  friend rational operator/(const rational& a, const rational& b) {
    if (b.numerator_ == 0) throw bad_input(to_string(a) + " divided by zero");
    return a * rational{reduced, b.denominator_ * b.numerator_.sign(), abs(b.numerator_)};
  }

  rational& operator+=(const rational& other) { return *this = *this + other; }
  rational& operator-=(const rational& other) { return *this = *this - other; }
  rational& operator*=(const rational& other) { return *this = *this * other; }
  rational& operator/=(const rational& other) { return *this = *this / other; }

  friend bool operator==(const rational& a, const rational& b) {
    return a.numerator_ == b.numerator_ && a.denominator_ == b.denominator_;
  }

  friend std::strong_ordering operator<=>(const rational& a, const rational& b) {
    if (a.denominator_ == b.denominator_) return a.numerator_.compare(b.numerator_) <=> 0;
    return (a.numerator_ * b.denominator_).compare(b.numerator_ * a.denominator_) <=> 0;
  }

  /// `5/72`, or `3` for a whole number.
  friend std::string to_string(const rational& value) {
    return value.denominator_ == 1 ? value.numerator_.str()
                                   : value.numerator_.str() + '/' + value.denominator_.str();
  }

  friend std::ostream& operator<<(std::ostream& out, const rational& value) {
    return out << to_string(value);
  }

private:
  static constexpr detail::already_reduced reduced{};
  integer numerator_;
  integer denominator_ = 1;
};

inline boost::multiprecision::cpp_rational to_cpp_rational(const rational& value) {
  using boost::multiprecision::cpp_int;
  return {cpp_int(value.numerator()), cpp_int(value.denominator())};
}

/// Reads `3/8`, `0.375` or `37.5%` exactly, and nothing else.
inline rational parse_rational(std::string_view text) {
  const auto refuse = [&](std::string_view why) { return bad_input(detail::quote(text).append(why)); };
  constexpr std::string_view not_a_number = " is not a number; write it like 3/8, 0.375 or 37.5%";
  std::string_view rest = detail::trim(text);
  const int sign = rest.starts_with('-') ? -1 : 1;
  if (rest.starts_with('-') || rest.starts_with('+')) rest.remove_prefix(1);
  const int scale = rest.ends_with('%') ? 100 : 1;
  if (scale != 1) rest = detail::trim(rest.substr(0, rest.size() - 1));

  const std::size_t mark = rest.find_first_of("./");
  const std::string_view left = rest.substr(0, mark);
  const std::string_view right = mark == std::string_view::npos ? "" : rest.substr(mark + 1);
  if (mark != std::string_view::npos && rest[mark] == '/') {
    if (!detail::all_digits(left) || !detail::all_digits(right)) throw refuse(not_a_number);
    const integer denominator = parse_integer(right);
    if (denominator == 0) throw refuse(" divides by zero");
    return {sign * parse_integer(left), denominator * scale};
  }
  const std::string digits = std::string(left).append(right);
  if (!detail::all_digits(digits) || rest.ends_with('.')) throw refuse(not_a_number);
  const integer numerator = sign * parse_integer(digits);
  return {numerator, detail::power(10, right.size()) * scale};
}

namespace detail {
inline integer floor_of(const rational& value) {
  return (value.numerator() - (value < 0 ? value.denominator() - 1 : integer())) / value.denominator();
}
} // namespace detail

} // namespace exodds
