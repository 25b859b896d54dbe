#pragma once

// Liveness analysis, as a compiler does it: going backwards from the question, each step notes what the rest
// of the scenario can still observe. The engine forgets everything else, which is what keeps its tables
// small.

#include <exodds/deck/detail/tree/resolver.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace exodds::deck::detail {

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

  void note_order(const card_order& order, partition& needs) { tell_apart(runs_in(order, classes), needs); }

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
