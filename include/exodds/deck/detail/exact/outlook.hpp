#pragma once

// Liveness analysis, as a compiler does it: going backwards from the question, each step notes what the rest
// of the scenario can still observe. The engine forgets everything else, which is what keeps its tables
// small.

#include <exodds/deck/decklist.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Positions in the deck list, in order of preference.
using card_order = std::vector<std::size_t>;

/// A label for each card name. Cards with one label are not told apart.
using partition = std::vector<std::size_t>;

/// The coarsest partition that tells apart whatever either of these does. Labels count up from 0.
inline partition refined(const partition& a, const partition& b) {
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> labels;
  partition both(a.size());
  for (std::size_t i = 0; i < a.size(); ++i)
    both[i] = labels.try_emplace({a[i], b[i]}, labels.size()).first->second;
  return both;
}

/// Zones are rows of a state. The pool holds unseen cards whose zone is not yet decided.
inline constexpr std::size_t pool_row = 0, deck_row = 1, hand_row = 2, bottom_row = SIZE_MAX;

/// A count of some cards in one zone.
struct reading {
  card_order cards;
  std::size_t zone;
};

/// What can still be observed from some point on.
struct outlook {
  partition classes;
  std::vector<bool> zones_read;
  std::int64_t draws = 0;   ///< The most cards still to come off the top.
  bool sees_bottom = false; ///< By a shuffle or a count, however few are drawn.

  [[nodiscard]] bool sees_nothing() const {
    return std::find(zones_read.begin(), zones_read.end(), true) == zones_read.end();
  }

  void note_zone(std::size_t zone) {
    zones_read[zone == bottom_row ? deck_row : zone] = true;
    sees_bottom = sees_bottom || zone == deck_row || zone == bottom_row;
  }

  /// `needs` gains whatever the step itself must tell apart.
  void note_reading(const reading& read, partition& needs) {
    partition inside(needs.size());
    for (const std::size_t card : read.cards) inside[card] = 1;
    tell_apart(inside, needs);
    note_zone(read.zone);
  }

  /// An order of preference matters only where neighbours in it can be told apart later.
  void note_order(const card_order& order, partition& needs) {
    partition runs(needs.size());
    std::size_t run = 0;
    for (std::size_t i = 0; i < order.size(); ++i) {
      if (i == 0 || classes[order[i]] != classes[order[i - 1]]) ++run;
      runs[order[i]] = run;
    }
    tell_apart(runs, needs);
  }

  /// For a point from which either future can follow.
  void note_alternative(const outlook& other) {
    classes = refined(classes, other.classes);
    for (std::size_t zone = 0; zone < zones_read.size(); ++zone)
      if (other.zones_read[zone]) zones_read[zone] = true;
    draws = (std::max)(draws, other.draws);
    sees_bottom = sees_bottom || other.sees_bottom;
  }

  void tell_apart(const partition& labels, partition& needs) {
    classes = refined(classes, labels);
    needs = refined(needs, labels);
  }
};

} // namespace exodds::deck::detail
