#pragma once

// A chain, one step at a time, over only the states that play can then be in.
//
// Invariant: the weights of those states, with those that have ended, add up to the total. Cost: one
// multiplication by a short number for each way out of each such state, at each step.

#include <exodds/core/concepts.hpp>
#include <exodds/core/detail/integer_math.hpp>
#include <exodds/counting/detail/chain_graph.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace exodds::detail {

/// Ends leave the walk.
template <class = on_demand>
class chain_walk {
public:
  chain_walk(chain_graph& graph, weighted_states start, const work_meter& meter)
      : graph_(&graph), meter_(&meter), now_(std::move(start)) {}

  [[nodiscard]] integer going_on() const { return now_.weights.sum(0, now_.states.size()); }
  [[nodiscard]] bool has_ended() const { return now_.states.empty(); }
  weighted_states states() && { return std::move(now_); }

  /// Returns the factor by which the total grew.
  integer advance() {
    integer factor = common_total();
    now_.total *= factor;
    next_.reset(limb_count(now_.total));
    rows_.resize(graph_->size(), not_reached);
    reached_.clear();
    for (std::size_t row = 0; row < now_.states.size(); ++row) {
      const std::span<const std::uint32_t> targets = graph_->targets_of(now_.states[row]);
      const chain_graph::ways ways = graph_->ways_of(now_.states[row]);
      const limb_view weight = significant(std::as_const(now_.weights)[row]);
      meter_->spend(cost(targets.size()) * (weight.size() * limb_count(factor) + 15));
      if (limb_count(factor) == 1) {
        const limb scale = limbs_of(factor)[0] / ways.total[0];
        for (std::size_t way = 0; way < targets.size(); ++way)
          if (!graph_->is_end(targets[way]))
            add_multiple(row_of(targets[way]), weight, ways.weight(way)[0] * scale);
      } else {
        const integer scaled = to_integer(weight) * exact_quotient(factor, to_integer(ways.total));
        for (std::size_t way = 0; way < targets.size(); ++way)
          if (!graph_->is_end(targets[way]))
            add_product(row_of(targets[way]), limbs_of(scaled), significant(ways.weight(way)));
      }
    }
    for (const std::uint32_t state : reached_) rows_[state] = not_reached;
    now_.states.swap(reached_);
    std::swap(now_.weights, next_);
    return factor;
  }

private:
  static constexpr std::uint32_t not_reached = UINT32_MAX;

  limb_span row_of(std::uint32_t state) {
    if (rows_[state] != not_reached) return next_[rows_[state]];
    rows_[state] = static_cast<std::uint32_t>(reached_.size());
    reached_.push_back(state);
    if (reached_.size() % 16 == 1) meter_->store(reached_.size(), 2 * next_.row_bytes());
    return next_.append();
  }

  /// The least multiple of each current state's total.
  integer common_total() {
    meter_->spend(200);
    integer common = 1;
    for (const std::uint32_t state : now_.states) {
      graph_->explore(state);
      const limb_view total = graph_->ways_of(state).total;
      if (total.size() == 1 && limb_count(common) == 1 && limbs_of(common)[0] % total[0] == 0) continue;
      meter_->spend(cost(limb_count(common) + 10) * (total.size() + 4) * 4);
      common = common_multiple(common, to_integer(total));
    }
    return common;
  }

  chain_graph* graph_;
  const work_meter* meter_;
  weighted_states now_;
  weight_table next_{1}; // fresh memory would cost more than the arithmetic
  std::vector<std::uint32_t> reached_, rows_;
};

} // namespace exodds::detail
