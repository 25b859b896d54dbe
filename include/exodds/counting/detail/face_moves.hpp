#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/draw_plan.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace exodds::detail {

/// The moves at one face, worked out for each cell when it is first reached. Every move can be completed.
class face_moves {
public:
  struct move {
    std::uint32_t cell; ///< Where it leads.
    std::uint32_t key;
    std::uint32_t first_limb, length;
  };

  EXODDS_LAZY face_moves(const draw_plan& plan, std::size_t face, const work_meter& meter);

  /// Whether these moves also serve `face`, as they do from face to face of a fair die.
  EXODDS_LAZY [[nodiscard]] bool serves(std::size_t face) const;

  /// Valid until a cell is first asked for. The move that takes nothing, if there is one, comes first.
  std::span<const move> from(std::uint32_t cell) {
    range& found = ranges_[cell];
    if (found.end == 0) {
      found.begin = static_cast<std::uint32_t>(moves_.size());
      if (plan_->is_deal())
        add_deals(cell);
      else
        add_rolls(cell);
      found.end = static_cast<std::uint32_t>(moves_.size());
    }
    return {moves_.data() + found.begin, found.end - found.begin};
  }

  [[nodiscard]] limb_view ways(const move& chosen) const {
    return {limbs_.data() + chosen.first_limb, chosen.length};
  }
  [[nodiscard]] std::size_t bytes() const {
    return moves_.size() * sizeof(move) + limbs_.size() * sizeof(limb) +
           (ranges_.size() + ways_by_key_.size()) * sizeof(range);
  }

private:
  struct range {
    std::uint32_t begin = 0, end = 0;
  };

  EXODDS_LAZY range store_ways(const integer& ways);

  EXODDS_LAZY void record(const move& complete, range ways);

  // Weights count the orderings of the dice used so far, so they stay short while few are used. Where dice
  // join, they count the ways to pick from those that are left.
  EXODDS_LAZY void add_rolls(std::uint32_t cell);
  template <class Number>
  void add_rolls(std::size_t s, move partial, Number ways);

  EXODDS_LAZY void add_deals(std::uint32_t cell);

  /// `at_least` cards must go on this face, since later faces have too few.
  EXODDS_LAZY void add_deals(std::size_t s, move partial, std::int64_t copies, std::int64_t at_least);

  EXODDS_LAZY range deal_ways(std::uint32_t key);

  const draw_plan* plan_;
  std::size_t face_;
  const work_meter* meter_;
  std::vector<range> ranges_;
  std::vector<range> ways_by_key_;
  std::vector<move> moves_;
  std::vector<limb> limbs_;
};

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/face_moves.ipp>
#endif
