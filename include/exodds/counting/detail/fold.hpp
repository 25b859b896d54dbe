#pragma once

// Runs a fold evaluator over a pool or a deal, by dynamic programming over the faces (Liu's "icepool"
// algorithm).
//
// After each face, all partial rolls with the same evaluator state and the same cell of the `draw_plan` have
// the same future, so their weights are added and go on as one. Invariant: the weight at (state, cell) counts
// the ways to use that cell's dice on the faces so far and reach that state. A settled state leaves early,
// times the ways to complete it. Cost: faces x states x moves multiplications, where listing rolls is
// exponential.

#include <exodds/core/distribution.hpp>
#include <exodds/counting/detail/face_moves.hpp>
#include <exodds/counting/fold_evaluator.hpp>

#include <cassert>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace exodds::detail {

/// The weight of each (state, cell) after some faces. States are numbered, so the inner loop does no hashing.
template <class State>
class fold_layer {
public:
  fold_layer(const draw_plan& plan, const work_meter& meter, std::size_t expected_states = 0)
      : cells_(plan.cells()), weights_(limb_count(plan.total())), meter_(&meter) {
    if (expected_states > 16) states_.reserve(expected_states);
  }

  std::uint32_t intern(const State& state) {
    const std::uint32_t number = states_.intern(state);
    if (rows_.size() <= std::size_t{number} * cells_) {
      meter_->store(2 * states_.size(), 0);
      meter_->allocate(2 * (cost(states_.size()) * cells_ * sizeof(std::uint32_t) + states_.bytes()));
      rows_.resize(2 * states_.size() * cells_, not_reached);
    }
    return number;
  }

  /// The running weight, valid until the next call.
  limb_span weight(std::uint32_t state, std::uint32_t cell) {
    assert(state < states_.size() && cell < cells_);
    std::uint32_t& row = rows_[std::size_t{state} * cells_ + cell];
    if (row != not_reached) return weights_[row];
    row = static_cast<std::uint32_t>(weights_.size());
    if (row >= rows_allowed_) allow_more_rows();
    return weights_.append();
  }

  [[nodiscard]] decltype(auto) states() const { return states_.values(); }

  /// Calls `visit(cell, weight)` for each cell that `state` has reached.
  template <class Visit>
  void for_each_cell(std::size_t state, Visit visit) const {
    const std::uint32_t* rows = rows_.data() + state * cells_;
    for (std::uint32_t cell = 0; cell < cells_; ++cell)
      if (rows[cell] != not_reached) visit(cell, significant(weights_[rows[cell]]));
  }

private:
  static constexpr std::uint32_t not_reached = UINT32_MAX;

  /// Asks the budget for several rows at a time, since this is the inner loop.
  void allow_more_rows() {
    rows_allowed_ += rows_allowed_ / 64 + 1;
    meter_->store(rows_allowed_, weights_.row_bytes());
  }

  std::uint32_t cells_;
  interner<State> states_;
  std::vector<std::uint32_t> rows_; // the row of weights_ for each (state, cell)
  weight_table weights_;
  std::size_t rows_allowed_ = 0;
  const work_meter* meter_;
};

/// Runs a fold evaluator over the faces, in the order given, merging equal states after each.
template <class Face, class Fold, std::size_t... Hand>
auto fold_faces(const draw_plan& plan, const std::vector<Face>& faces, const Fold& fold,
                const work_meter& meter, std::index_sequence<Hand...> /*hands*/) {
  using state = decltype(start_state(fold, plan.hand_size(Hand)...));
  using result = decltype(finish_state(fold, std::declval<state>()));
  struct successor {
    std::uint64_t valid_for = 0;
    std::uint32_t number = 0;
  };

  distribution_builder<result> results(meter);
  std::vector<limb> finished(limb_count(plan.total()));
  fold_layer<state> layer(plan, meter);
  const std::uint32_t start = layer.intern(start_state(fold, plan.hand_size(Hand)...));
  const limb_span start_weight = layer.weight(start, draw_plan::empty_cell);
  start_weight[0] = 1;
  std::optional<face_moves> moves;
  // Cache of step() for the current state: it does not depend on the dice left.
  std::vector<successor> successors(plan.keys());
  std::uint64_t visit = 0;
  constexpr std::uint64_t work_between_checks = 100'000;

  for (std::size_t face = 0; face <= faces.size() && !layer.states().empty(); ++face) {
    const bool at_end = face == faces.size();
    if (!at_end && !(moves && moves->serves(face))) moves.emplace(plan, face, meter);
    const auto& states = layer.states();
    fold_layer<state> next(plan, meter, at_end ? 0 : states.size());
    std::vector<integer> completions(at_end || settles<Fold, state> ? plan.cells() : 0);

    for (std::size_t i = 0; i < states.size(); ++i) {
      const state& current = states[i];
      ++visit;
      meter.spend(plan.cells());
      if (at_end || is_settled(fold, current)) {
        assign(finished, {});
        layer.for_each_cell(i, [&](std::uint32_t cell, limb_view reached) {
          if (completions[cell] == 0) completions[cell] = plan.completions(face, cell, meter);
          add_product(finished, reached, completions[cell]);
        });
        results.add(finish_state(fold, current), weight_view(limb_view(finished)));
        continue;
      }
      std::uint64_t work = 0;
      layer.for_each_cell(i, [&](std::uint32_t cell, limb_view reached) {
        for (const face_moves::move& move : moves->from(cell)) {
          successor& known = successors[move.key];
          if (known.valid_for != visit) {
            known = {visit, next.intern(fold.step(current, faces[face], plan.count_in(move.key, Hand)...))};
            work += lookup_work<state>;
          }
          add_product(next.weight(known.number, move.cell), reached, moves->ways(move));
          work += 4 + reached.size() * move.length;
        }
        if (work > work_between_checks) meter.spend(std::exchange(work, 0));
      });
      meter.spend(work);
    }
    layer = std::move(next);
  }
  return results.build();
}

} // namespace exodds::detail
