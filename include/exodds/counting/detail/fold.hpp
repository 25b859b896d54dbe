#pragma once

#include <exodds/core/distribution.hpp>
#include <exodds/counting/detail/draw_plan.hpp>
#include <exodds/counting/fold_evaluator.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace exodds::detail {

/// The weight of each (state, cell) after some faces. States are numbered, so the inner loop does no hashing.
template <class State>
class fold_layer {
public:
  fold_layer(const draw_plan& plan, const meter& usage)
      : cells_(plan.cells()), weights_(width_of(plan.total())), usage_(&usage) {}

  std::uint32_t number_of(const State& state) {
    const std::uint32_t number = states_.number_of(state);
    if (rows_.size() < states_.size() * cells_) {
      usage_->store(2 * states_.size(), interner<State>::bytes_each + cells_ * sizeof(std::uint32_t));
      rows_.resize(2 * states_.size() * cells_);
    }
    return number;
  }

  words at(std::uint32_t state, std::uint32_t cell) {
    std::uint32_t& row = rows_[std::size_t{state} * cells_ + cell];
    if (row != 0) return weights_[row - 1];
    row = static_cast<std::uint32_t>(weights_.size()) + 1;
    usage_->store(row, weights_.row_bytes());
    return weights_.append();
  }

  [[nodiscard]] const std::vector<State>& states() const { return states_.values(); }

  /// Calls `visit(cell, weight)` for each cell that `state` has reached.
  template <class Visit>
  void for_each_cell(std::size_t state, Visit visit) const {
    const std::uint32_t* rows = rows_.data() + state * cells_;
    for (std::uint32_t cell = 0; cell < cells_; ++cell)
      if (rows[cell] != 0) visit(cell, significant(weights_[rows[cell] - 1]));
  }

private:
  std::uint32_t cells_;
  interner<State> states_;
  std::vector<std::uint32_t> rows_; // from 1; 0 is a cell not reached
  weight_table weights_;
  const meter* usage_;
};

/// Runs a fold evaluator over the faces, in the order given, merging equal states after each.
template <class Face, class Fold, std::size_t... Hand>
auto fold_faces(const draw_plan& plan, const std::vector<Face>& faces, const Fold& fold, meter& usage,
                std::index_sequence<Hand...> /*hands*/) {
  using state = decltype(start_state(fold, plan.hand_size(Hand)...));
  using result = decltype(finish_state(fold, std::declval<state>()));
  struct successor {
    std::uint64_t valid_for = 0;
    std::uint32_t number = 0;
  };

  tally<result> results(plan.total(), usage);
  fold_layer<state> layer(plan, usage);
  layer.at(layer.number_of(start_state(fold, plan.hand_size(Hand)...)), 0)[0] = 1;
  std::optional<face_moves> moves;
  std::vector<successor> successors(plan.keys()); // of the state in hand; all of its cells share them
  std::uint64_t visit = 0;

  for (std::size_t face = 0; face <= faces.size(); ++face) {
    const bool at_end = face == faces.size();
    if (!at_end && !(moves && moves->serves(face))) moves.emplace(plan, face, usage);
    fold_layer<state> next(plan, usage);
    std::vector<integer> completions(at_end || settles<Fold, state> ? plan.cells() : 0);

    for (std::size_t i = 0; i < layer.states().size(); ++i) {
      const state& current = layer.states()[i];
      ++visit;
      usage.spend(plan.cells());
      if (at_end || is_settled(fold, current)) {
        const words weight = results[finish_state(fold, current)];
        layer.for_each_cell(i, [&](std::uint32_t cell, const_words reached) {
          if (completions[cell] == 0) completions[cell] = plan.completions(face, cell, usage);
          add_product(weight, reached, completions[cell]);
        });
        continue;
      }
      layer.for_each_cell(i, [&](std::uint32_t cell, const_words reached) {
        std::uint64_t work = 0;
        for (const face_moves::move& move : moves->from(cell)) {
          successor& known = successors[move.key];
          if (known.valid_for != visit) {
            known = {visit,
                     next.number_of(fold.step(current, faces[face], plan.count_in(move.key, Hand)...))};
            work += lookup_work<state>;
          }
          add_product(next.at(known.number, move.cell), reached, moves->ways(move));
          work += 4 + reached.size() * move.word_count;
        }
        usage.spend(work);
      });
    }
    layer = std::move(next);
  }
  return distribution<result>(results.sorted());
}

} // namespace exodds::detail
