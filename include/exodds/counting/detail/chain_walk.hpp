#pragma once

// A chain, one step at a time.
//
// The step function is called once for each state, and its result kept. Invariant: the weights of the states
// that play can be in, with those that have ended, add up to `total()`. Cost: one multiplication by a short
// number for each way out of each such state, at each step.

#include <exodds/core/distribution.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <utility>
#include <vector>

namespace exodds::detail {

/// States for which `is_end` holds leave the walk.
template <class State, class Step, class IsEnd>
class chain_walk {
public:
  chain_walk(const distribution<State>& start, Step& step, IsEnd& is_end, const work_meter& meter)
      : step_(&step), is_end_(&is_end), meter_(&meter), total_(start.total()), weights_(limb_count(total_)) {
    for (std::size_t i = 0; i < start.size(); ++i) {
      const std::uint32_t number = number_of(start.outcomes()[i]);
      if (nodes_[number].is_end) continue;
      current_.push_back(number);
      assign(weights_.append(), limbs_of(start.weight_at(i)));
    }
  }

  [[nodiscard]] const integer& total() const { return total_; }
  [[nodiscard]] integer going_on() const { return weights_.sum(0, weights_.size()); }
  [[nodiscard]] bool has_ended() const { return current_.empty(); }
  [[nodiscard]] std::size_t states_seen() const { return nodes_.size(); }

  /// Returns the factor by which the total grew.
  integer advance() {
    integer factor = 1;
    const std::vector<integer> scales = scales_to(factor);
    total_ *= factor;
    ++round_;
    weight_table& next = spare_;
    next.reset(limb_count(total_));
    std::vector<std::uint32_t> reached;
    for (std::size_t row = 0; row < current_.size(); ++row) {
      const node& from = nodes_[current_[row]];
      const limb_view weight = significant(std::as_const(weights_)[row]);
      const integer& scale = scales[from.total];
      const bool is_scaled = scale != 1;
      meter_->spend(cost(from.last_edge - from.first_edge) * (weight.size() * limb_count(factor) + 15));
      for (std::size_t i = from.first_edge; i < from.last_edge; ++i) {
        node& target = nodes_[edges_[i].target];
        if (target.is_end) continue;
        if (std::exchange(target.round, round_) != round_) {
          target.row = static_cast<std::uint32_t>(reached.size());
          reached.push_back(edges_[i].target);
          if (reached.size() % 16 == 1) meter_->store(reached.size(), 2 * next.row_bytes());
          next.append();
        }
        if (is_scaled)
          add_product(next[target.row], weight, edges_[i].weight * scale);
        else
          add_product(next[target.row], weight, limbs_of(edges_[i].weight));
      }
    }
    current_ = std::move(reached);
    std::swap(weights_, next);
    return factor;
  }

  [[nodiscard]] distribution<State> states() const {
    std::vector<State> values;
    values.reserve(current_.size());
    for (const std::uint32_t number : current_) values.push_back(states_[number]);
    return distribution<State>(sort_and_merge(std::move(values), weights_));
  }

private:
  struct edge {
    std::uint32_t target;
    integer weight;
  };

  struct node {
    bool is_end;
    std::size_t first_edge = 0, last_edge = 0; // equal until the step is known
    std::size_t total = 0;                     // of the edges, as a position in `totals_`
    std::uint64_t round = 0;                   // the last in which it was reached
    std::uint32_t row = 0;                     // in that round
  };

  std::uint32_t number_of(const State& state) {
    const std::uint32_t number = numbers_.intern(state);
    if (number < nodes_.size()) return number;
    meter_->store(nodes_.size() + 1, 0);
    meter_->allocate(cost(nodes_.size()) * sizeof(node) + 2 * numbers_.bytes() + edge_bytes_);
    nodes_.push_back({std::invoke(*is_end_, state)});
    states_.push_back(state);
    return number;
  }

  void find_edges(std::uint32_t number) {
    const distribution<State> next = std::invoke(*step_, State(states_[number]));
    meter_->spend(cost(next.size()) * (lookup_work<State> + 100) + 500);
    meter_->allocate(edge_bytes_ = edge_bytes_ + cost(next.size()) * (sizeof(edge) + bytes_in(next.total())));
    nodes_[number].first_edge = edges_.size();
    for (const auto& [target, weight] : next) edges_.push_back({number_of(target), weight});
    nodes_[number].last_edge = edges_.size();
    const auto [found, is_new] = total_numbers_.try_emplace(next.total(), totals_.size());
    if (is_new) totals_.push_back(next.total());
    nodes_[number].total = found->second;
  }

  /// Makes `common` a multiple of each current state's total, and returns what each total must be multiplied
  /// by.
  std::vector<integer> scales_to(integer& common) {
    for (const std::uint32_t number : current_)
      if (nodes_[number].first_edge == nodes_[number].last_edge) find_edges(number);
    meter_->spend(cost(totals_.size()) * 10 + 200);
    std::vector<integer> scales(totals_.size());
    for (const std::uint32_t number : current_) {
      const std::size_t total = nodes_[number].total;
      if (scales[total] != 0) continue;
      meter_->spend(cost(limb_count(common) + 10) * (limb_count(totals_[total]) + 10) * 4);
      common = common_multiple(common, totals_[total]);
      scales[total] = 1;
    }
    for (std::size_t total = 0; total < scales.size(); ++total)
      if (scales[total] != 0) scales[total] = exact_quotient(common, totals_[total]);
    return scales;
  }

  Step* step_;
  IsEnd* is_end_;
  const work_meter* meter_;
  interner<State> numbers_;
  std::vector<State> states_;
  std::vector<node> nodes_;
  std::vector<edge> edges_;
  cost edge_bytes_ = 0;
  std::vector<integer> totals_;
  std::map<integer, std::size_t> total_numbers_;
  std::uint64_t round_ = 0;
  integer total_;
  std::vector<std::uint32_t> current_;
  weight_table weights_;  // a row for each of those
  weight_table spare_{1}; // fresh memory would cost more than the arithmetic
};

} // namespace exodds::detail
