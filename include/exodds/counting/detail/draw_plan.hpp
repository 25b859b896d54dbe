#pragma once

// Dice pools and card deals, seen one face at a time.
//
// A *source* is a set of like dice, or a hand to deal. Nested dice, such as d4s, d6s and d8s, are one source
// too, since they are alike on the faces that they share. A *cell* says how much of each source is used so
// far, as one mixed-radix number. A *move* puts some of each source on the current face, and leads to a later
// cell. For 3d6 the cells are 0 to 3 dice used; from cell 1 the moves put 0, 1 or 2 dice on the face.
// Invariant: each path from cell 0 to the full cell is one distinct sorted roll, and the product of its
// moves' ways is that roll's weight. `face_moves.hpp` lists the moves, `enumerate.hpp` walks every path, and
// `fold.hpp` merges them.

#include <exodds/counting/choose.hpp>
#include <exodds/counting/detail/linear_powers.hpp>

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
  draw_plan(std::size_t faces, std::size_t hands, std::vector<source> sources,
            std::vector<std::int64_t> copies, const work_meter& meter)
      : faces_(faces), sources_(std::move(sources)), copies_(std::move(copies)), hand_sizes_(hands),
        cards_from_(faces + 1) {
    // For the passes over every face, here and in the caller.
    meter.spend(cost(faces) * sources_.size() * 100);
    cost cells = 1;
    for (const source& from : sources_) {
      cell_steps_.push_back(static_cast<std::uint32_t>(cells.value()));
      cells = cells * (cost(from.size) + 1);
      meter.store(cells, 32);
      hand_sizes_[from.hand] += from.size;
    }
    cells_ = static_cast<std::uint32_t>(cells.value());
    for (const int size : hand_sizes_) {
      key_steps_.push_back(keys_);
      keys_ *= static_cast<std::uint32_t>(size) + 1;
    }
    for (std::size_t face = copies_.size(); face-- > 0;)
      cards_from_[face] = cards_from_[face + 1] + copies_[face];
    for (const source& from : sources_) {
      std::vector<integer>& tail = weight_from_.emplace_back(faces + 1);
      for (std::size_t face = from.weights.size(); face-- > 0;)
        tail[face] = tail[face + 1] + from.weights[face];
    }
    total_ = completions(0, empty_cell, meter);
  }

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
  integer completions(std::size_t face, std::uint32_t cell, const work_meter& meter) const {
    integer ways = 1;
    std::int64_t cards = cards_from_[face];
    for (std::size_t s = 0; s < sources_.size(); ++s) {
      const int lacking = sources_[s].size - used(cell, s);
      if (!sources_[s].absent.empty()) {
        ways *= nested_completions(s, face, used(cell, s), meter);
        continue;
      }
      ways *= choose(is_deal() ? cards : sources_[s].size, lacking, meter);
      if (!is_deal())
        ways *= bounded_power(weight_from_[s][face], static_cast<std::uint64_t>(lacking), meter);
      cards -= lacking;
    }
    return ways;
  }

private:
  friend class face_moves;

  [[nodiscard]] bool is_deal() const { return !copies_.empty(); }
  [[nodiscard]] int used(std::uint32_t cell, std::size_t s) const {
    return static_cast<int>(cell / cell_steps_[s] % (static_cast<std::uint32_t>(sources_[s].size) + 1));
  }

  /// Where dice join, a path has said which of them are used. Where they leave, it has said only how many.
  [[nodiscard]] integer nested_completions(std::size_t s, std::size_t face, int used,
                                           const work_meter& meter) const {
    const source& from = sources_[s];
    const std::vector<integer>& tail = weight_from_[s];
    std::vector<linear_power> groups;
    if (from.joins()) groups.push_back({0, tail[face], from.size - from.absent_at(face) - used});
    for (std::size_t later = face; later < faces_; ++later) {
      const int change = from.absent_at(later + 1) - from.absent_at(later);
      if (change < 0) groups.push_back({0, tail[later + 1], -change});
      if (change > 0) groups.push_back({1, tail[face] - tail[later + 1], change});
    }
    const int unnamed = from.joins() ? 0 : used - from.absent_at(face);
    return first_coefficients(groups, static_cast<std::size_t>(unnamed) + 1, meter).back();
  }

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
