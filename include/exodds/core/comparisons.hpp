#pragma once

// Comparing two independent draws, or a draw and a plain value, gives a distribution of `bool`. `==` says
// whether two distributions are the same, so the draws have `are_equal`.

#include <exodds/core/odds.hpp>

namespace exodds {

namespace detail {

template <class T>
struct drawn {
  using type = T;
};

template <class T>
struct drawn<distribution<T>> {
  using type = T;
};

template <class A, class B>
concept comparable_draws = (is_distribution<A> || is_distribution<B>)&&independent_outcome<typename drawn<
    A>::type>&& independent_outcome<typename drawn<B>::type>&& comparable_to<typename drawn<A>::type,
                                                                             typename drawn<B>::type>;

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

template <outcome T, outcome Value>
requires detail::comparable_to<Value, T>
bool operator==(const distribution<T>& a,
                const Value& b) = delete; // write are_equal(a, b) or a.probability(b)

} // namespace exodds
