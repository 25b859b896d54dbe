#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/rational.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace exodds {

EXODDS_INLINE void rational::reduce() {
  if (denominator_ == 0) throw bad_input(numerator_.str() + "/0 divides by zero");
  if (denominator_ < 0) {
    numerator_ = -numerator_;
    denominator_ = -denominator_;
  }
  const integer shared = detail::common_divisor(numerator_, denominator_);
  if (shared == 1) return;
  numerator_ = detail::exact_quotient(std::move(numerator_), shared);
  denominator_ = detail::exact_quotient(std::move(denominator_), shared);
}

EXODDS_INLINE rational rational::negated() const { return {reduced, -numerator_, denominator_}; }

EXODDS_INLINE rational rational::plus(const rational& other) const {
  const integer shared = detail::common_divisor(denominator_, other.denominator_);
  const integer rest = detail::exact_quotient(denominator_, shared);
  const integer top =
      numerator_ * detail::exact_quotient(other.denominator_, shared) + other.numerator_ * rest;
  const integer cancel = detail::common_divisor(top, shared);
  return {reduced, detail::exact_quotient(top, cancel),
          rest * detail::exact_quotient(other.denominator_, cancel)};
}

EXODDS_INLINE rational rational::times(const rational& other) const {
  const rational left{numerator_, other.denominator_};
  const rational right{other.numerator_, denominator_};
  return {reduced, left.numerator_ * right.numerator_, left.denominator_ * right.denominator_};
}

EXODDS_INLINE rational rational::over(const rational& other) const {
  if (other.numerator_ == 0) throw bad_input(text() + " divided by zero");
  return times({reduced, other.denominator_ * other.numerator_.sign(), abs(other.numerator_)});
}

EXODDS_INLINE int rational::compare(const rational& other) const {
  if (denominator_ == other.denominator_) return numerator_.compare(other.numerator_);
  return (numerator_ * other.denominator_).compare(other.numerator_ * denominator_);
}

EXODDS_INLINE std::string rational::text() const {
  return denominator_ == 1 ? numerator_.str() : numerator_.str() + '/' + denominator_.str();
}

EXODDS_LAZY boost::multiprecision::cpp_rational to_cpp_rational(const rational& value) {
  using boost::multiprecision::cpp_int;
  return {cpp_int(value.numerator()), cpp_int(value.denominator())};
}

EXODDS_INLINE rational parse_rational(std::string_view text) {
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

EXODDS_LAZY integer floor_of(const rational& value) {
  return (value.numerator() - (value < 0 ? value.denominator() - 1 : integer())) / value.denominator();
}

} // namespace detail

} // namespace exodds
