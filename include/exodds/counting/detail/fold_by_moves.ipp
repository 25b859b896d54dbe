#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/fixed_width.hpp>
#include <exodds/counting/detail/face_moves.hpp>
#include <exodds/counting/detail/fold_by_dice.hpp>
#include <exodds/counting/detail/fold_by_moves.hpp>
#include <exodds/counting/detail/fold_layer.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace exodds::detail {

template <class = on_demand>
class fold_by_moves {
public:
  fold_by_moves(const draw_plan& plan, fold_states& states, const work_meter& meter)
      : plan_(&plan), states_(&states), meter_(&meter), width_(limb_count(plan.total())),
        now_(plan.cells(), width_, meter), next_(now_), successors_(plan.keys()) {}

  void run() {
    next_.include(0, 0);
    next_[next_.reach(0, draw_plan::empty_cell)].front() = 1;
    for (std::size_t face = 0; face <= plan_->faces(); ++face) {
      const std::size_t count = states_->next_face();
      if (count == 0) return;
      std::swap(now_, next_);
      next_.clear();
      completions_.clear();
      for (std::size_t state = 0; state < count; ++state) {
        meter_->spend(plan_->cells() + 20);
        if (face == plan_->faces() || states_->is_settled(state)) {
          finish(state, face);
          continue;
        }
        if (!moves_ || (moves_face_ != face && !moves_->serves(face))) moves_.emplace(*plan_, face, *meter_);
        moves_face_ = face;
        with_width(width_, [&](auto width) { this->spread(width, state, face); });
      }
    }
  }

private:
  /// What `step` gave for a key. It does not depend on the dice left.
  struct successor {
    std::uint64_t valid_for = 0;
    std::uint32_t number = 0;
  };

  void finish(std::size_t state, std::size_t face) {
    const std::span<const std::uint32_t> rows = now_.first_rows(state);
    if (face == plan_->faces()) return states_->finish(state, now_[rows.back()]);
    completions_.resize(rows.size());
    limb_buffer finished(width_);
    for (std::uint32_t cell = 0; cell < rows.size(); ++cell) {
      if (rows[cell] == fold_layer::not_reached) continue;
      if (completions_[cell].is_zero()) completions_[cell] = plan_->completions(face, cell, *meter_);
      meter_->spend(width_ * limb_count(completions_[cell]) / 2 + 5);
      add_product(finished, significant(now_[rows[cell]]), completions_[cell]);
    }
    states_->finish(state, finished);
  }

  template <std::size_t Width>
  void spread(fixed_width<Width> width, std::size_t state, std::size_t face) {
    constexpr std::uint64_t work_between_checks = 100'000;
    const std::uint64_t visit = ++visits_, distant = far_work(now_.rows());
    const std::span<const std::uint32_t> rows = now_.first_rows(state);
    std::uint64_t work = 0;
    for (std::uint32_t cell = 0; cell < rows.size(); ++cell) {
      if (rows[cell] == fold_layer::not_reached) continue;
      const limb_view weight = now_[rows[cell]];
      const multiplicand reached(width, weight);
      std::uint64_t limbs = 0;
      const std::span<const face_moves::move> moves = moves_->from(cell);
      for (const face_moves::move& move : moves) {
        successor& known = successors_[move.key];
        if (known.valid_for != visit) {
          known = {visit, states_->step(state, face, move.key)};
          if (next_.lacks(known.number)) next_.include(known.number, states_->bytes());
          work += 2 * states_->step_work + distant;
        }
        reached.add_to(next_[next_.reach(known.number, move.cell)], moves_->ways(move));
        limbs += move.length;
      }
      work += (6 + distant / 2) * moves.size() + significant(weight).size() * limbs * 5 / 4;
      if (work > work_between_checks) meter_->spend(std::exchange(work, 0));
    }
    meter_->spend(work);
  }

  const draw_plan* plan_;
  fold_states* states_;
  const work_meter* meter_;
  std::size_t width_;
  fold_layer now_, next_;
  std::optional<face_moves> moves_;
  std::size_t moves_face_ = 0; // the last that they served
  std::vector<successor> successors_;
  std::uint64_t visits_ = 0;
  std::vector<integer> completions_; // by cell, or 0 until one is needed
};

EXODDS_LAZY void run_fold_evaluator(const draw_plan& plan, fold_states& states, const work_meter& meter) {
  if (fold_by_dice<>::suits(plan))
    fold_by_dice(plan, states, meter).run();
  else
    fold_by_moves(plan, states, meter).run();
}

} // namespace exodds::detail
