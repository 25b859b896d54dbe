#pragma once

#include <exodds/core/concepts.hpp>

#include <concepts>
#include <cstdint>

namespace exodds {

template <outcome T>
class distribution;

namespace detail {

template <class T>
inline constexpr bool is_distribution = false;
template <class T>
inline constexpr bool is_distribution<distribution<T>> = true;

/// Looking up `2.5` among whole numbers must not quietly look up 2.
template <class Value, class T>
concept comparable_to = !std::floating_point<Value> && requires(const Value& value, const T& other) {
  value < other;
  other < value;
};

/// `<`, right for integers of mixed sign too.
template <class A, class B>
constexpr bool less(const A& a, const B& b) {
  if constexpr (std::signed_integral<A> && std::unsigned_integral<B>)
    return a < 0 || static_cast<std::uintmax_t>(a) < b;
  else if constexpr (std::unsigned_integral<A> && std::signed_integral<B>)
    return b > 0 && a < static_cast<std::uintmax_t>(b);
  else
    return a < b;
}

} // namespace detail

} // namespace exodds
