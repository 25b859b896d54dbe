#pragma once

// Lets decks that differ in a few cards be played on the same shuffles (common random numbers).
//
// A shuffle orders slots, not cards. Each copy of a kind has a slot, and a card that one deck has in place of
// another takes that one's slot. So two such games stay alike until that slot is seen.

#include <exodds/play/detail/rows.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// For each kind, the slots of its copies. A deck with fewer copies left fills the first of them.
struct deck_slots {
  std::vector<std::vector<std::uint16_t>> of_kind;
  std::size_t size = 0;

  explicit deck_slots(const std::vector<int>& copies) : of_kind(copies.size()) {
    for (std::size_t kind = 0; kind < copies.size(); ++kind)
      for (int copy = 0; copy < copies[kind]; ++copy)
        of_kind[kind].push_back(static_cast<std::uint16_t>(size++));
  }

  friend bool operator==(const deck_slots&, const deck_slots&) = default;

  /// The same slots for other numbers of copies.
  [[nodiscard]] deck_slots changed_to(const std::vector<int>& copies) const {
    deck_slots changed = *this;
    std::vector<std::uint16_t> freed;
    for (std::size_t kind = 0; kind < copies.size(); ++kind)
      for (auto& slots = changed.of_kind[kind]; std::ssize(slots) > copies[kind]; slots.erase(slots.begin()))
        freed.push_back(slots.front());
    for (std::size_t kind = 0; kind < copies.size(); ++kind) {
      for (auto& slots = changed.of_kind[kind]; std::ssize(slots) < copies[kind]; freed.pop_back()) {
        if (freed.empty()) freed.push_back(static_cast<std::uint16_t>(changed.size++));
        slots.insert(slots.begin(), freed.back());
      }
    }
    return changed;
  }
};

} // namespace exodds::deck::detail
