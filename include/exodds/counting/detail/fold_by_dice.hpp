#pragma once

// A fold over one hand of unlike dice, which puts them on a face one die at a time.
//
// A move of `fold_by_moves.hpp` says how many of each kind show the face, so the moves multiply with the
// kinds. But the evaluator sees only the count. With a variable for each kind, let L be the sum of each times
// its weight for the face. Then c dice on the face multiply by L^c, which is c short passes. Invariant: the
// weight at (state, cell) is that of `fold_by_moves.hpp`, times the orders in which the cell's kinds can be
// listed. Cost: faces x states x cells x dice x kinds.

#include <exodds/core/concepts.hpp>
#include <exodds/core/detail/fixed_width.hpp>
#include <exodds/core/detail/integer_math.hpp>
#include <exodds/counting/detail/combinations.hpp>
#include <exodds/counting/detail/draw_plan.hpp>
#include <exodds/counting/detail/fold_layer.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace exodds::detail {

template <class = on_demand>
class fold_by_dice {
public:
  static bool suits(const draw_plan& plan) {
    const std::vector<source>& kinds = plan.sources();
    if (plan.is_deal() || plan.hands() != 1 || kinds.size() < 2) return false;
    cost moves = 1;
    for (const source& kind : kinds) {
      if (!kind.absent.empty()) return false;
      moves = moves * ((cost(kind.size) + 1) * (cost(kind.size) + 2) / 2);
    }
    return (cost(plan.cells()) * (plan.hand_size(0) / 2 + 1) * (kinds.size() + 1)).value() <
           (moves * 2).value();
  }

  fold_by_dice(const draw_plan& plan, fold_states& states, const work_meter& meter)
      : plan_(&plan), states_(&states), meter_(&meter), kinds_(plan.sources().size()),
        dice_(static_cast<std::size_t>(plan.hand_size(0))), orders_(orders_of(plan.full_cell())),
        width_(limb_count(plan.total() * orders_)), now_(dice_ + 1, width_, meter), next_(now_),
        levels_(dice_ + 1) {
    meter.store(plan.cells(), 2 * width_ * sizeof(limb) + (kinds_ + 2) * sizeof(std::uint32_t));
    meter.store((cost(dice_) + 1) * dice_ / 2, dice_ / 8 + sizeof(integer));
    meter.spend(cost(plan.cells()) * kinds_ * 30 + cost(dice_) * dice_ * (dice_ / 128 + 20));
    std::vector<std::uint32_t> places(plan.cells());
    for (std::uint32_t cell = 0; cell < plan.cells(); ++cell) {
      std::size_t used = 0;
      for (std::size_t kind = 0; kind < kinds_; ++kind)
        used += static_cast<std::size_t>(plan.used(cell, kind));
      level& own = levels_[used];
      places[cell] = static_cast<std::uint32_t>(own.cells.size());
      own.cells.push_back(cell);
      for (std::size_t kind = 0; kind < kinds_; ++kind)
        own.fewer.push_back(plan.used(cell, kind) == 0 ? none : places[cell - plan.cell_step(kind)]);
    }
    for (std::size_t used = 0; used <= dice_; ++used) {
      levels_[used].binomials.resize(used + 1, 1);
      for (std::size_t some = 1; some < used; ++some)
        levels_[used].binomials[some] =
            levels_[used - 1].binomials[some - 1] + levels_[used - 1].binomials[some];
    }
  }

  void run() {
    next_.include(0, 0);
    next_[next_.reach(0, 0)].front() = 1;
    for (face_ = 0; face_ <= plan_->faces(); ++face_) {
      const std::size_t count = states_->next_face();
      if (count == 0) return;
      std::swap(now_, next_);
      next_.clear();
      prepare_face();
      for (std::size_t state = 0; state < count; ++state) {
        meter_->spend(dice_ + 20);
        if (face_ == plan_->faces() || states_->is_settled(state)) {
          finish(state);
          continue;
        }
        successors_.assign(dice_ + 1, none);
        for (std::size_t used = 0; used <= dice_; ++used) {
          if (now_.first_rows(state)[used] == fold_layer::not_reached) continue;
          if (face_ + 1 == plan_->faces())
            add_completed(next_[next_.reach(successor(state, dice_ - used), dice_)], state, used);
          else
            with_width(width_, [&](auto width) { this->spread(width, state, used); });
        }
      }
    }
  }

private:
  static constexpr std::uint32_t none = UINT32_MAX;

  /// The cells that have used one number of dice.
  struct level {
    std::vector<std::uint32_t> cells;
    std::vector<std::uint32_t> fewer; ///< For each cell and kind, the place of the cell with one less.
    std::vector<integer> binomials;
  };

  [[nodiscard]] integer orders_of(std::uint32_t cell) const {
    integer orders = 1;
    std::int64_t used = 0;
    for (std::size_t kind = 0; kind < kinds_; ++kind)
      orders *= choose(used += plan_->used(cell, kind), plan_->used(cell, kind), *meter_);
    return orders;
  }

  void prepare_face() {
    meter_->spend(cost(plan_->cells()) * 20);
    completions_.assign(plan_->cells(), 0);
    is_dead_end_.assign(plan_->cells(), false);
    for (std::size_t kind = 0; kind < kinds_ && face_ + 1 < plan_->faces(); ++kind)
      for (std::uint32_t cell = 0; cell < plan_->cells() && plan_->is_last(kind, face_); ++cell)
        if (plan_->used(cell, kind) != plan_->sources()[kind].size) is_dead_end_[cell] = true;
  }

  std::uint32_t successor(std::size_t state, std::size_t count) {
    std::uint32_t& known = successors_[count];
    if (known != none) return known;
    meter_->spend(2 * states_->step_work);
    known = states_->step(state, face_, static_cast<std::uint32_t>(count));
    if (next_.lacks(known)) next_.include(known, states_->bytes());
    return known;
  }

  /// Adds the weight of the whole rolls that go on from a state's cells of one level.
  void add_completed(limb_span sum, std::size_t state, std::size_t used) {
    const std::vector<std::uint32_t>& cells = levels_[used].cells;
    meter_->spend(cost(cells.size()) * (width_ * width_ / 2 + 10));
    for (std::size_t place = 0; place < cells.size(); ++place) {
      const limb_view weight = significant(now_[now_.first_rows(state)[used] + place]);
      if (weight.empty()) continue;
      integer& ways = completions_[cells[place]];
      if (ways.is_zero())
        ways = exact_quotient(plan_->completions(face_, cells[place], *meter_) * orders_,
                              orders_of(cells[place]));
      add_product(sum, weight, ways);
    }
  }

  void finish(std::size_t state) {
    limb_buffer sum(width_);
    for (std::size_t used = 0; used <= dice_; ++used)
      if (now_.first_rows(state)[used] != fold_layer::not_reached) add_completed(sum, state, used);
    exact_divisor(orders_).divide(sum);
    states_->finish(state, sum);
  }

  template <std::size_t Width>
  void spread(fixed_width<Width> width, std::size_t state, std::size_t before) {
    rolled_.reset(width_, levels_[before].cells.size());
    for (std::size_t place = 0; place < rolled_.size(); ++place)
      assign(rolled_[place], now_[now_.first_rows(state)[before] + place]);
    for (std::size_t used = before;; ++used) {
      const level& here = levels_[used];
      const limb_view ways = limbs_of(here.binomials[before]);
      meter_->spend(cost(here.cells.size()) * (kinds_ + ways.size()) * (width_ + 2) + 30);
      std::uint32_t first = none;
      for (std::size_t place = 0; place < here.cells.size(); ++place) {
        if (is_dead_end_[here.cells[place]]) continue;
        if (first == none) {
          if (significant(rolled_[place]).empty()) continue;
          first = next_.reach(successor(state, used - before), used, here.cells.size());
        }
        multiplicand(width, rolled_[place]).add_to(next_[first + place], ways);
      }
      if (used == dice_) return;

      const level& more = levels_[used + 1];
      spare_.reset(width_, more.cells.size());
      for (std::size_t kind = 0; kind < kinds_; ++kind) {
        const limb_view weight = limbs_of(plan_->sources()[kind].weights[face_]);
        if (weight.size() > 1) meter_->spend(cost(more.cells.size()) * weight.size() * width_);
        for (std::size_t place = 0; place < more.cells.size(); ++place)
          if (const std::uint32_t from = more.fewer[place * kinds_ + kind]; from != none)
            multiplicand(width, rolled_[from]).add_to(spare_[place], weight);
      }
      std::swap(rolled_, spare_);
    }
  }

  const draw_plan* plan_;
  fold_states* states_;
  const work_meter* meter_;
  std::size_t kinds_, dice_;
  integer orders_; // of the whole hand
  std::size_t width_;
  fold_layer now_, next_; // a place is a level
  std::vector<level> levels_;
  std::size_t face_ = 0;
  std::vector<integer> completions_; // by cell, or 0 until one is needed
  std::vector<bool> is_dead_end_;    // by cell: some kind has dice left, and no later face
  std::vector<std::uint32_t> successors_;
  weight_table rolled_{1}, spare_{1};
};

} // namespace exodds::detail
