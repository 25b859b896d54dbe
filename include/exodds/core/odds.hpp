#pragma once

#include <exodds/core/combine.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/printing.hpp>

#include <ostream>
#include <string>

namespace exodds {

inline std::string to_string(verdict result) {
  return result == verdict::win ? "win" : result == verdict::draw ? "draw" : "lose";
}
EXODDS_PRINTS_AS_STRING(verdict)

/// The chances of one side in a contest. They add up to 1.
struct odds {
  rational win;
  rational draw;
  rational lose;

  friend bool operator==(const odds&, const odds&) = default;
  friend std::ostream& operator<<(std::ostream& out, const odds& chances) {
    return out << "win " << chances.win << ", draw " << chances.draw << ", lose " << chances.lose;
  }
};

EXODDS_LAZY odds to_odds(const distribution<verdict>& verdicts);

/// The verdict for `mine` when the greater value wins.
template <outcome T>
constexpr verdict higher_wins(const T& mine, const T& theirs) {
  return theirs < mine ? verdict::win : mine < theirs ? verdict::lose : verdict::draw;
}

/// An outcome that two sides can draw without affecting one another.
template <class T>
concept independent_outcome = outcome<T> && !shares_a_deck<T>;

namespace detail {

template <class A, class B>
odds compared(const distribution<A>& mine, const distribution<B>& theirs) {
  integer wins, draws, below;
  auto other = theirs.begin();
  for (const auto& [value, weight] : mine) {
    for (; other != theirs.end() && less<B, A>((*other).value, value); ++other) below += (*other).weight;
    wins += weight * below;
    if (other != theirs.end() && !less<A, B>(value, (*other).value)) draws += weight * (*other).weight;
  }
  const integer total = mine.total() * theirs.total();
  return {{wins, total}, {draws, total}, {total - wins - draws, total}};
}

} // namespace detail

/// Two independent draws, the greater winning. For hands from one deck use `deal(...).versus`.
template <independent_outcome T>
odds versus(const distribution<T>& mine, const distribution<T>& theirs) {
  return detail::compared(mine, theirs);
}

/// Two independent draws, settled by `decide(mine, theirs)`.
template <independent_outcome A, independent_outcome B, judge<A, B> Judge>
odds versus(const distribution<A>& mine, const distribution<B>& theirs, Judge decide,
            const budget& limits = {}) {
  return to_odds(combine(mine, theirs, decide, limits));
}

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/core/odds.ipp>
#endif
