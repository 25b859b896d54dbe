#pragma once

// Calls an evaluator on every distinct sorted hand, by a depth-first walk of a `draw_plan`.
//
// The hand is built in place, one face at a time. Invariant: `weights_[depth]` is the product of the ways of
// the moves that built it so far. The paths are counted first, so a walk that is too long is refused before
// it starts. Cost: one call, one multiplication and one look-up for each distinct hand.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/distribution.hpp>
#include <exodds/counting/detail/face_moves.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <tuple>
#include <type_traits>
#include <vector>

namespace exodds::detail {

/// Works out every move that can be reached, and refuses the walk at once if it has too many paths.
EXODDS_LAZY std::vector<face_moves> plan_every_path(const draw_plan& plan, cost work_per_path,
                                                    const work_meter& meter);

/// std::vector<bool> has no contiguous storage to show an evaluator.
template <class Face>
struct hand_buffer {
  std::conditional_t<std::same_as<Face, bool>, std::unique_ptr<bool[]>, std::vector<Face>> items;
  std::span<Face> view;

  void assign(std::size_t size, const Face& filler) {
    if constexpr (std::same_as<Face, bool>)
      items = std::make_unique<bool[]>(size);
    else
      items.assign(size, filler);
    view = {&items[0], size};
  }
};

/// Streams every sorted hand, or set of hands, through an evaluator. Stores only the results.
template <class Face, std::size_t Hands, class Evaluator, class Result>
class enumeration {
public:
  enumeration(const draw_plan& plan, const std::vector<Face>& faces, Evaluator& evaluate,
              const work_meter& meter)
      : plan_(&plan), faces_(&faces), evaluate_(&evaluate), meter_(&meter), results_(meter),
        path_work_(10 + limb_count(plan.total())),
        moves_(plan_every_path(plan, path_work_ + lookup_work<Result>, meter)),
        weights_(limb_count(plan.total()), 0) {
    std::size_t drawn = 0;
    for (std::size_t hand = 0; hand < Hands; ++hand) {
      const auto size = static_cast<std::size_t>(plan.hand_size(hand));
      if (size != 0) hands_[hand].assign(size, {faces.front()});
      drawn += size;
    }
    weights_ = weight_table(weights_.width(), (std::min)(drawn, faces.size()) + 1);
    const limb_span empty_path = weights_[0];
    empty_path[0] = 1;
  }

  distribution<Result> run() {
    walk(0, 0, 0, {});
    return results_.build();
  }

private:
  void walk(std::size_t face, std::uint32_t cell, std::size_t depth,
            const std::array<std::size_t, Hands>& filled) {
    if (cell == plan_->full_cell()) return visit(weights_[depth]);
    // Passing over a face goes round this loop, so the depth of the calls follows the hand, not the deck.
    for (bool may_pass = true; may_pass; ++face) {
      may_pass = false;
      const std::span<const face_moves::move> moves = moves_[face].from(cell);
      // The most on this face comes first, so that hands arrive in order and results often need no sorting.
      for (std::size_t left = moves.size(); left > 0;) {
        const face_moves::move& move = moves[--left];
        if (move.key == 0) {
          may_pass = true;
          continue;
        }
        std::array<std::size_t, Hands> now_filled = filled;
        for (std::size_t hand = 0; hand < Hands; ++hand)
          for (int n = plan_->count_in(move.key, hand); n > 0; --n)
            hands_[hand].view[now_filled[hand]++] = (*faces_)[face];
        const limb_span weight = weights_[depth + 1];
        if (weight.size() == 1)
          weight[0] = 0;
        else
          assign(weight, {});
        add_product(weight, weights_[depth], moves_[face].ways(move));
        walk(face + 1, move.cell, depth + 1, now_filled);
      }
    }
  }

  void visit(limb_view weight) {
    meter_->spend(path_work_);
    const auto call = [&](const auto&... hands) -> Result {
      return std::invoke(*evaluate_, std::span<const Face>(hands.view)...);
    };
    results_.add(std::apply(call, hands_), weight_view(weight));
  }

  const draw_plan* plan_;
  const std::vector<Face>* faces_;
  Evaluator* evaluate_;
  const work_meter* meter_;
  distribution_builder<Result> results_;
  cost path_work_;
  std::vector<face_moves> moves_;
  weight_table weights_; // the weight of the path so far, at each depth
  std::array<hand_buffer<Face>, Hands> hands_;
};

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/enumerate.ipp>
#endif
