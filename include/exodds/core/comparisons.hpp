#pragma once

// Comparing two independent draws, or a draw and a plain value, gives a distribution of `bool`. `==` says
// whether two distributions are the same, so the draws have `are_equal`.

#include <exodds/core/odds.hpp>

#include <concepts>

namespace exodds {

namespace detail {

/// Told by its type alone. Asking whether any type has `<` could lead back here, as for an optional
/// distribution.
template <class Value, class T>
concept plain_value_for = std::same_as<Value, T> || std::integral<Value> || std::same_as<Value, integer> ||
    std::same_as<Value, rational>;

template <class A, class B>
inline constexpr bool comparable_draws = false;

template <independent_outcome A, independent_outcome B>
inline constexpr bool comparable_draws<distribution<A>, distribution<B>> = comparable_to<A, B>;

template <class T, plain_value_for<T> Value>
inline constexpr bool comparable_draws<distribution<T>, Value> = comparable_to<Value, T>;

template <class T, plain_value_for<T> Value>
inline constexpr bool comparable_draws<Value, distribution<T>> = comparable_to<Value, T>;

template <class A, class B>
odds odds_of(const A& a, const B& b) {
  if constexpr (!is_distribution<A>)
    return compared(certain(a), b);
  else if constexpr (!is_distribution<B>)
    return compared(a, certain(b));
  else
    return compared(a, b);
}

} // namespace detail

template <class A, class B>
requires detail::comparable_draws<A, B> distribution<bool>
operator>(const A& a, const B& b) { return coin(detail::odds_of(a, b).win); }

template <class A, class B>
requires detail::comparable_draws<A, B> distribution<bool>
operator<(const A& a, const B& b) { return coin(detail::odds_of(a, b).lose); }

template <class A, class B>
requires detail::comparable_draws<A, B> distribution<bool>
operator>=(const A& a, const B& b) { return coin(1 - detail::odds_of(a, b).lose); }

template <class A, class B>
requires detail::comparable_draws<A, B> distribution<bool>
operator<=(const A& a, const B& b) { return coin(1 - detail::odds_of(a, b).win); }

template <class A, class B>
requires detail::comparable_draws<A, B> distribution<bool> are_equal(const A& a, const B& b) {
  return coin(detail::odds_of(a, b).draw);
}

template <outcome T, detail::plain_value_for<T> Value>
bool operator==(const distribution<T>& a,
                const Value& b) = delete; // write are_equal(a, b) or a.probability(b)

} // namespace exodds
