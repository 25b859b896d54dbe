#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/integer_math.hpp>
#include <exodds/core/detail/sorted_weights.hpp>
#include <exodds/counting/detail/chain_ends.hpp>
#include <exodds/counting/detail/elimination.hpp>
#include <exodds/counting/detail/loops.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace exodds::detail {

/// The rows of a loop for `elimination`. After its states come a column for steps, and one for each state of
/// the whole chain. `places` is for scratch, and is all 0 before and after.
template <class = on_demand>
std::vector<flow_row> flows_within(std::span<const std::uint32_t> loop, const chain_graph& graph,
                                   std::vector<std::uint32_t>& places, const work_meter& meter) {
  for (std::uint32_t place = 0; place < loop.size(); ++place) places[loop[place]] = place + 1;
  std::vector<flow_row> rows;
  rows.reserve(loop.size() + 1);
  cost bits = 0;
  for (const std::uint32_t state : loop) {
    const std::span<const std::uint32_t> targets = graph.targets_of(state);
    const chain_graph::ways ways = graph.ways_of(state);
    const integer total = to_integer(ways.total);
    flow_row flows{{rows.size(), -total}, {loop.size(), total}};
    for (std::size_t way = 0; way < targets.size(); ++way) {
      const std::size_t target = targets[way];
      if (target == state)
        flows.front().amount += to_integer(ways.weight(way));
      else
        flows.push_back({places[target] != 0 ? places[target] - 1 : loop.size() + 1 + target,
                         to_integer(ways.weight(way))});
    }
    std::sort(flows.begin(), flows.end(), [](const flow& a, const flow& b) { return a.column < b.column; });
    rows.push_back(std::move(flows));
    bits = bits + (bit_length(total) - 1);
  }
  for (const std::uint32_t state : loop) places[state] = 0;
  meter.foresee(least_loop_work(loop.size(), bits / loop.size()));
  return rows;
}

template <class = on_demand>
class chain_solver {
public:
  chain_solver(const chain_graph& graph, const work_meter& meter)
      : graph_(&graph), meter_(&meter), arrived_(graph.size()), places_(graph.size()) {
    arrived_[0].weight = 1;
  }

  solved_chain solve() && {
    loop_list loops = loops_in_order(*graph_);
    std::vector<std::uint32_t> ends;
    std::vector<chain_trap> traps;
    for (std::size_t i = 0; i < loops.size(); ++i) {
      const std::span<std::uint32_t> loop = loops[i];
      // Ordered states, such as sums of money, mostly lead to their neighbours, which keeps the band narrow.
      if (loop.size() > 1) graph_->sort(loop);
      if (graph_->is_end(loop.front()))
        ends.push_back(loop.front());
      else if (!has_exit(loop))
        traps.push_back(trap_of(loop));
      else if (loop.size() == 1)
        pass_on(loop.front());
      else
        pass_through(loop);
    }
    meter_->spend(gcd_work(total_));
    return {in_lowest_terms(std::move(ends)), rational(current(steps_), total_), std::move(traps)};
  }

private:
  struct chance {
    integer weight;
    std::size_t growths = 0; ///< Those of the total that the weight has taken up.
  };

  /// One factor of the total, and its product with those after it, as far as that has been needed.
  struct growth {
    integer factor, product;
    std::size_t reaches;
  };

  integer& current(chance& held) {
    if (held.growths != growths_.size()) catch_up(held);
    return held.weight;
  }

  void catch_up(chance& held) {
    const std::size_t first = std::exchange(held.growths, growths_.size());
    if (held.weight.is_zero()) return;
    growth& missed = growths_[first];
    while (missed.reaches < growths_.size()) {
      const growth& next = growths_[missed.reaches++];
      meter_->spend(limb_count(missed.product) * limb_count(next.factor) + 10);
      missed.product *= next.factor;
    }
    meter_->spend(limb_count(held.weight) * limb_count(missed.product) + 10);
    held.weight *= missed.product;
  }

  /// Makes the total that many times larger.
  void grow(const integer& factor) {
    if (factor == 1) return;
    meter_->spend(cost(limb_count(total_)) * limb_count(factor));
    total_ *= factor;
    meter_->allocate(cost(growths_.size()) * (sizeof(growth) + bytes_in(total_) / 16));
    growths_.push_back({factor, factor, growths_.size() + 1});
  }

  integer& weight_to_add_to(std::size_t state) {
    if (arrived_[state].weight.is_zero()) meter_->allocate(cost(++waiting_) * 2 * bytes_in(total_));
    return current(arrived_[state]);
  }

  integer take(std::size_t state) {
    if (!arrived_[state].weight.is_zero() && state != 0) --waiting_;
    return std::move(current(arrived_[state]));
  }

  bool has_exit(std::span<const std::uint32_t> loop) {
    if (loop.size() < graph_->targets_of(loop.front()).size()) return true;
    for (const std::uint32_t state : loop) places_[state] = 1;
    const bool found = std::any_of(loop.begin(), loop.end(), [&](std::uint32_t state) {
      const std::span<const std::uint32_t> targets = graph_->targets_of(state);
      return std::any_of(targets.begin(), targets.end(),
                         [&](std::uint32_t target) { return places_[target] == 0; });
    });
    for (const std::uint32_t state : loop) places_[state] = 0;
    return found;
  }

  chain_trap trap_of(std::span<const std::uint32_t> loop) {
    integer weight;
    for (const std::uint32_t state : loop) weight += take(state);
    meter_->spend(gcd_work(total_));
    return {{loop.begin(), loop.end()}, rational(weight, total_)};
  }

  /// For a state that leads back to itself at most.
  void pass_on(std::uint32_t state) {
    const std::span<const std::uint32_t> targets = graph_->targets_of(state);
    const chain_graph::ways ways = graph_->ways_of(state);
    meter_->spend(cost(targets.size() + 10) * (limb_count(total_) * ways.total.size() + 15));
    integer leaving = to_integer(ways.total);
    for (std::size_t way = 0; way < targets.size(); ++way)
      if (targets[way] == state) leaving -= to_integer(ways.weight(way));
    integer share = take(state);
    const integer shared = common_divisor(share, leaving);
    share = exact_quotient(std::move(share), shared);
    grow(exact_quotient(std::move(leaving), shared));
    add_product_to(current(steps_), limbs_of(share), ways.total);
    for (std::size_t way = 0; way < targets.size(); ++way)
      if (targets[way] != state)
        add_product_to(weight_to_add_to(targets[way]), limbs_of(share), ways.weight(way));
  }

  void pass_through(std::span<const std::uint32_t> loop) {
    std::vector<flow_row> rows = flows_within(loop, *graph_, places_, *meter_);
    // What enters may be far longer than the loop's own numbers, so a single entry is set aside.
    flow_row entry;
    integer entering;
    for (std::size_t place = 0; place < loop.size(); ++place)
      if (integer weight = take(loop[place]); !weight.is_zero()) entry.push_back({place, std::move(weight)});
    if (entry.size() == 1) entering = std::exchange(entry.front().amount, 1);
    rows.push_back(std::move(entry));

    auto [leaving, scale] = elimination(std::move(rows), *meter_).solve();
    integer shared = scale;
    for (flow& exit : leaving) {
      if (!entering.is_zero()) exit.amount *= entering;
      meter_->spend(cost(limb_count(exit.amount) + 12) * (limb_count(scale) + 12) * 4);
      if (shared != 1) shared = common_divisor(exit.amount, shared);
    }
    grow(exact_quotient(std::move(scale), shared));
    for (auto& [column, amount] : leaving)
      (column == loop.size() ? current(steps_) : weight_to_add_to(column - loop.size() - 1)) +=
          exact_quotient(std::move(amount), shared);
  }

  weighted_states in_lowest_terms(std::vector<std::uint32_t> ends) {
    graph_->sort(ends);
    integer shared = total_;
    for (const std::uint32_t state : ends) {
      const integer& weight = current(arrived_[state]);
      if (shared == 1) continue;
      meter_->spend(cost(limb_count(total_) + 4) * (limb_count(shared) + 4) * 2);
      shared = common_divisor(weight, shared);
    }
    integer total = exact_quotient(total_, shared);
    weight_table weights(limb_count(total), ends.size());
    for (std::size_t i = 0; i < ends.size(); ++i)
      assign(weights[i], limbs_of(exact_quotient(std::move(arrived_[ends[i]].weight), shared)));
    return {std::move(ends), std::move(weights), std::move(total)};
  }

  const chain_graph* graph_;
  const work_meter* meter_;
  integer total_ = 1;
  std::vector<growth> growths_;
  std::vector<chance> arrived_;
  std::size_t waiting_ = 0; // states at which something has arrived
  chance steps_;
  std::vector<std::uint32_t> places_;
};

EXODDS_LAZY solved_chain solve_chain(chain_graph& graph, const work_meter& meter) {
  for (std::size_t state = 0; state < graph.size(); ++state) graph.explore(state);
  return chain_solver(graph, meter).solve();
}

EXODDS_LAZY weighted_states shares_within(const chain_trap& trap, const chain_graph& graph,
                                          const work_meter& meter) {
  if (trap.states.size() == 1) return {trap.states, ones(1), 1};
  // The visits between two to the last state, which is the method of Grassmann, Taksar and Heyman.
  meter.spend(graph.size() / 8);
  std::vector<std::uint32_t> places(graph.size());
  std::vector<flow_row> rows = flows_within(trap.states, graph, places, meter);
  for (flow_row& row : rows) row.pop_back(); // the steps
  std::vector<integer> visits = elimination(std::move(rows), meter).visits();
  integer total;
  for (std::size_t i = 0; i < visits.size(); ++i)
    total += visits[i] *= to_integer(graph.ways_of(trap.states[i]).total);
  weight_table weights(limb_count(total), visits.size());
  for (std::size_t i = 0; i < visits.size(); ++i) assign(weights[i], limbs_of(visits[i]));
  return {trap.states, std::move(weights), std::move(total)};
}

} // namespace exodds::detail
