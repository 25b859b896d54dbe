#pragma once

// Lets decks that differ in a few cards be played on the same shuffles (common random numbers).
//
// A shuffle orders slots, not cards. Each copy of a kind has a slot, and a card that one deck has in place of
// another takes that one's slot. So two such games stay alike until that slot is seen.

#include <exodds/play/detail/rows.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Where one deck differs from another of its size.
struct slot_changes {
  block_list slots, kinds;
};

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

  /// Nothing, if their sizes differ.
  [[nodiscard]] std::optional<slot_changes> changes_from(const deck_slots& other) const {
    slot_changes found;
    std::ptrdiff_t more_cards = 0;
    for (std::size_t kind = 0; kind < of_kind.size(); ++kind) {
      const std::ptrdiff_t more = std::ssize(of_kind[kind]) - std::ssize(other.of_kind[kind]);
      more_cards += more;
      if (more != 0) found.kinds.push_back(kind);
      if (more > 0)
        found.slots.insert(found.slots.end(), of_kind[kind].begin(), of_kind[kind].begin() + more);
    }
    return more_cards == 0 ? std::optional(found) : std::nullopt;
  }
};

} // namespace exodds::deck::detail
