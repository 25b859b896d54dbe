#pragma once

// Dice pools and card deals, seen one face at a time.
//
// A *source* is a set of like dice, or a hand to deal. Nested dice, such as d4s, d6s and d8s, are one source
// too, since they are alike on the faces that they share. A *cell* says how much of each source is used so
// far, as one mixed-radix number. A *move* puts some of each source on the current face, and leads to a later
// cell. For 3d6 the cells are 0 to 3 dice used; from cell 1 the moves put 0, 1 or 2 dice on the face.
// Invariant: each path from cell 0 to the full cell is one distinct sorted roll, and the product of its
// moves' ways is that roll's weight. `face_moves.hpp` lists the moves, `enumerate.hpp` walks every path, and
// `fold_by_moves.hpp` merges them.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/work.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace exodds::detail {

struct source {
  std::size_t hand;                  ///< The evaluator's argument that it feeds.
  int size;                          ///< Dice or cards in it.
  std::vector<integer> weights = {}; ///< By face, for dice.
  /// By face, for nested dice: how many stop short of it. It falls as dice join in, or rises as they leave.
  std::vector<int> absent = {};

  [[nodiscard]] bool joins() const { return !absent.empty() && absent.front() > absent.back(); }
  [[nodiscard]] int absent_at(std::size_t face) const {
    return absent.empty() ? 0 : face < absent.size() ? absent[face] : joins() ? 0 : size;
  }
};

class draw_plan {
public:
  static constexpr std::uint32_t empty_cell = 0;

  /// `copies` has the cards of each face for a deal, and is empty for dice.
  EXODDS_LAZY draw_plan(std::size_t faces, std::size_t hands, std::vector<source> sources,
                        std::vector<std::int64_t> copies, const work_meter& meter);

  [[nodiscard]] std::size_t faces() const { return faces_; }
  [[nodiscard]] std::uint32_t cells() const { return cells_; }
  [[nodiscard]] std::uint32_t full_cell() const { return cells_ - 1; }
  [[nodiscard]] std::uint32_t keys() const { return keys_; }
  [[nodiscard]] const integer& total() const { return total_; }
  [[nodiscard]] int hand_size(std::size_t hand) const { return hand_sizes_[hand]; }

  /// A move's key holds how many it gives to each hand.
  [[nodiscard]] int count_in(std::uint32_t key, std::size_t hand) const {
    if (hand_sizes_.size() == 1) return static_cast<int>(key);
    return static_cast<int>(key / key_steps_[hand] % (static_cast<std::uint32_t>(hand_sizes_[hand]) + 1));
  }

  /// The ways to fill what `cell` lacks from `face` and the faces after it.
  EXODDS_LAZY integer completions(std::size_t face, std::uint32_t cell, const work_meter& meter) const;

  [[nodiscard]] bool is_deal() const { return !copies_.empty(); }
  [[nodiscard]] std::size_t hands() const { return hand_sizes_.size(); }
  [[nodiscard]] const std::vector<source>& sources() const { return sources_; }
  /// What one more of a source adds to a cell.
  [[nodiscard]] std::uint32_t cell_step(std::size_t s) const { return cell_steps_[s]; }
  [[nodiscard]] int used(std::uint32_t cell, std::size_t s) const {
    return static_cast<int>(cell / cell_steps_[s] % (static_cast<std::uint32_t>(sources_[s].size) + 1));
  }
  /// Whether a source of dice has no later face.
  [[nodiscard]] bool is_last(std::size_t s, std::size_t face) const {
    return weight_from_[s][face + 1].is_zero();
  }

private:
  friend class face_moves;

  /// Where dice join, a path has said which of them are used. Where they leave, it has said only how many.
  EXODDS_LAZY [[nodiscard]] integer nested_completions(std::size_t s, std::size_t face, int used,
                                                       const work_meter& meter) const;

  std::size_t faces_;
  std::vector<source> sources_;
  std::vector<std::int64_t> copies_;
  std::vector<int> hand_sizes_;
  std::vector<std::int64_t> cards_from_;
  std::vector<std::vector<integer>> weight_from_;
  std::vector<std::uint32_t> cell_steps_, key_steps_;
  std::uint32_t cells_ = 1;
  std::uint32_t keys_ = 1;
  integer total_;
};

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/draw_plan.ipp>
#endif
