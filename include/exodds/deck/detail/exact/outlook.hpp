#pragma once

// Liveness analysis, as a compiler does it: going backwards from the question, each step notes what the rest
// of the scenario can still observe. The engine forgets everything else, which is what keeps its tables
// small.

#include <exodds/deck/detail/tree/resolver.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// What can still be observed from some point on.
struct outlook {
  outlook() = default;
  /// At the end, when nothing can.
  outlook(std::size_t cards, std::size_t zones)
      : classes(cards), zones_read(zones), zone_classes_(zones, std::make_shared<const partition>(cards)) {}

  partition classes;
  std::vector<bool> zones_read;
  std::int64_t draws = 0;   ///< The most cards still to come off the top.
  bool sees_bottom = false; ///< By a shuffle or a count, however few are drawn.

  /// What is told apart among the cards now in one zone, there or wherever they may go. No finer than
  /// `classes`.
  [[nodiscard]] const partition& classes_in(std::size_t zone) const { return *zone_classes_[row_of(zone)]; }

  [[nodiscard]] bool sees_nothing() const {
    return std::find(zones_read.begin(), zones_read.end(), true) == zones_read.end();
  }

  void note_zone(std::size_t zone) {
    zones_read[row_of(zone)] = true;
    sees_bottom = sees_bottom || zone == deck_row || zone == bottom_row;
  }

  /// `needs` gains whatever the step itself must tell apart.
  void note_reading(const reading& read, partition& needs) {
    partition inside(needs.size());
    for (const std::size_t card : read.cards) inside[card] = 1;
    tell_apart(inside, needs);
    refine_zone(read.zone, inside);
    note_zone(read.zone);
  }

  /// Any card may move between these zones.
  void note_flow(std::size_t from, std::size_t to) { refine_zone(from, classes_in(to)); }

  /// Only these may.
  void note_flow(const reading& from, std::size_t to) {
    partition labels(classes.size());
    for (const std::size_t card : from.cards) labels[card] = classes_in(to)[card] + 1;
    refine_zone(from.zone, labels);
  }

  /// The reading's cards are in order of preference.
  void note_order(const reading& order, partition& needs) {
    refine_zone(order.zone, runs_in(order.cards, classes_in(order.zone)));
    tell_apart(runs_in(order.cards, classes), needs);
  }

  /// For a point from which either future can follow.
  void note_alternative(const outlook& other) {
    classes = refined(classes, other.classes);
    for (std::size_t zone = 0; zone < zones_read.size(); ++zone) {
      if (other.zones_read[zone]) zones_read[zone] = true;
      if (other.zone_classes_[zone] != zone_classes_[zone]) refine_zone(zone, other.classes_in(zone));
    }
    draws = (std::max)(draws, other.draws);
    sees_bottom = sees_bottom || other.sees_bottom;
  }

private:
  static std::size_t row_of(std::size_t zone) {
    return zone == bottom_row || zone == top_row ? deck_row : zone;
  }

  void tell_apart(const partition& labels, partition& needs) {
    classes = refined(classes, labels);
    needs = refined(needs, labels);
  }

  void refine_zone(std::size_t zone, const partition& labels) {
    partition finer = refined(classes_in(zone), labels);
    if (finer != classes_in(zone))
      zone_classes_[row_of(zone)] = std::make_shared<const partition>(std::move(finer));
  }

  std::vector<std::shared_ptr<const partition>> zone_classes_; // shared, since a step changes few of them
};

} // namespace exodds::deck::detail
