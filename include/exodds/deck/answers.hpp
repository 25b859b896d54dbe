#pragma once

// Questions that take more than one scenario.

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/scenario.hpp>
#include <exodds/deck/warnings.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck {

/// A chance for each turn, or for each number of copies.
using curve = std::map<int, rational>;

/// Both ends count.
struct interval {
  int first, last;
  EXODDS_PRINTS_FIELDS(interval, first, last)
};

/// A callable from one point of a curve to its chance. If it also takes a `const budget&`, it gets the one
/// that the whole curve shares.
template <class Chance, class Point>
concept curve_point = evaluator<Chance, Point> || evaluator<Chance, Point, budget>;

namespace detail {
template <class Chance, class Point>
rational chance_at(Chance& chance, const Point& point, const budget& shared) {
  if constexpr (evaluator<Chance, Point>)
    return chance(point);
  else
    return chance(point, shared);
}
} // namespace detail

/// `chance(turn)` for each turn.
template <curve_point<int> Chance>
curve by_turn(interval turns, Chance chance, const budget& limits = {}) {
  detail::require_ascending(turns.first, turns.last);
  detail::require_range("the start of a curve", turns.first, 0, detail::most_cards);
  detail::require_range("the end of a curve", turns.last, 0, detail::most_cards);
  const work_meter meter(limits, "the curve");
  curve chances;
  for (int turn = turns.first; turn <= turns.last; ++turn)
    chances[turn] = detail::chance_at(chance, turn, meter);
  return chances;
}

/// `chance(deck)` for each number of copies of one card, swapped for `filler`.
template <curve_point<decklist> Chance>
curve by_copies(const decklist& cards, const std::string& name, interval copies, Chance chance,
                std::string_view filler = "other", const budget& limits = {}) {
  (void)cards.with_copies({name, copies.last}, filler); // refuse before the work, not after it
  const auto with_copies = [&](int count, const budget& shared) {
    return detail::chance_at(chance, cards.with_copies({name, count}, filler), shared);
  };
  return by_turn(copies, with_copies, limits);
}

/// Every point at which the curve is at least `target`. A curve may rise and fall, so they need not be a
/// tail.
std::vector<int> reaching(const curve& chances, const rational& target);

/// The chance that the first `hand_size` cards fail `keep`.
rational mulligan_rate(const decklist& cards, const condition& keep, int hand_size = 7,
                       const budget& limits = {});

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/answers.ipp>
#endif
