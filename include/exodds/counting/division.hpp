#pragma once

// Whole-number division between independent distributions. C++'s `/` rounds toward zero and most games round
// down, so the rounding is always stated.

#include <exodds/core/detail/printing.hpp>
#include <exodds/counting/detail/convolution.hpp>

#include <concepts>

namespace exodds {

/// `nearest` takes a half away from zero.
enum class rounding { down, up, toward_zero, nearest };
EXODDS_PRINTS_ENUMERATORS(rounding, down, up, toward_zero, nearest)

namespace detail {

/// What to add to C++'s own quotient, given its remainder.
template <std::signed_integral T>
constexpr T rounding_step(T rest, T divisor, rounding way) {
  if (rest == 0 || way == rounding::toward_zero) return 0;
  const T away = (rest < 0) == (divisor < 0) ? 1 : -1;
  if (way != rounding::nearest) return (away > 0) == (way == rounding::up) ? away : 0;
  const T further = divisor - away * rest;
  return (divisor > 0 ? away * rest >= further : away * rest <= further) ? away : 0;
}

template <class T>
void require_divisor(const distribution<T>& divisor) {
  if (divisor.weight(0) != 0)
    throw bad_input(
        concat("the divisor is 0 with probability ", divisor.probability(0), "; rule that out with 'given'"));
}

} // namespace detail

template <std::signed_integral A, std::signed_integral B>
auto divide(const distribution<A>& a, const distribution<B>& b, rounding way, const budget& limits = {}) {
  using result = decltype(A{} / B{});
  detail::require_divisor(b);
  if (b.weight(-1) != 0) narrow<result>(-integer(a.lowest()));
  return detail::combine_in_range<result>(
      a, b,
      [way](result x, result y) -> result { return x / y + detail::rounding_step<result>(x % y, y, way); },
      limits);
}

/// What is left after `divide`. With `rounding::down` it has the divisor's sign, as in mathematics.
template <std::signed_integral A, std::signed_integral B>
auto remainder_of(const distribution<A>& a, const distribution<B>& b, rounding way,
                  const budget& limits = {}) {
  using result = decltype(A{} / B{});
  detail::require_divisor(b);
  const auto left = [way](result x, result y) -> result {
    const result rest = y == -1 ? 0 : x % y, step = detail::rounding_step(rest, y, way);
    return step == 0 ? rest : step > 0 ? rest - y : rest + y;
  };
  return combine(a, b, left, limits);
}

template <std::signed_integral A, std::signed_integral B>
auto divide(const distribution<A>& a, B b, rounding way, const budget& limits = {}) {
  return divide(a, certain(b), way, limits);
}

template <std::signed_integral A, std::signed_integral B>
auto remainder_of(const distribution<A>& a, B b, rounding way, const budget& limits = {}) {
  return remainder_of(a, certain(b), way, limits);
}

} // namespace exodds
