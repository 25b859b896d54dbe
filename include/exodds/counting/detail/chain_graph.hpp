#pragma once

// Where an absorbing Markov chain on numbered states ends, and after how many steps.
//
// Tarjan's algorithm finds the strongly connected components, here called loops, and they are taken in
// topological order. All the probability that will ever enter a loop has then arrived, and Gaussian
// elimination on that loop alone passes it on to the exits. Invariant: `arrived_` and `trapped_` add up to 1.
// Cost: linear in the edges, plus one elimination for each loop, so a state on no loop costs almost nothing.

#include <exodds/core/rational.hpp>
#include <exodds/counting/detail/elimination.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace exodds::detail {

/// Each state's weights to the states that follow it. An end state has none.
using chain_graph = std::vector<flow_row>;

/// Tarjan's algorithm without recursion. Each loop comes before those it leads to.
template <class = on_demand>
std::vector<std::vector<std::size_t>> loops_in_order(const chain_graph& graph, std::size_t start) {
  constexpr std::size_t unvisited = 0;
  constexpr std::size_t closed = SIZE_MAX;
  struct frame {
    std::size_t state, next_edge, discovery;
  };
  std::vector<std::vector<std::size_t>> loops;
  std::vector<std::size_t> low_link(graph.size(), unvisited);
  std::vector<std::size_t> open;
  std::vector<frame> path;
  const auto enter = [&](std::size_t state) {
    open.push_back(state);
    low_link[state] = open.size();
    path.push_back({state, 0, open.size()});
  };
  enter(start);
  while (!path.empty()) {
    frame& top = path.back();
    if (top.next_edge < graph[top.state].size()) {
      const std::size_t target = graph[top.state][top.next_edge].column;
      if (low_link[target] == unvisited) {
        enter(target);
        continue;
      }
      low_link[top.state] = (std::min)(low_link[top.state], low_link[target]);
      ++top.next_edge;
      continue;
    }
    if (low_link[top.state] == top.discovery) {
      loops.emplace_back(open.begin() + static_cast<std::ptrdiff_t>(top.discovery - 1), open.end());
      open.resize(top.discovery - 1);
      for (const std::size_t state : loops.back()) low_link[state] = closed;
    }
    path.pop_back();
  }
  std::reverse(loops.begin(), loops.end());
  return loops;
}

/// The least work to solve a loop of `states`, each of whose total weights has `bits` bits.
inline cost least_loop_work(cost states, cost bits) {
  const cost width = states * bits / (2 * limb_bits);
  return states * width * width * 4;
}

template <class = on_demand>
class chain_solver {
public:
  chain_solver(const chain_graph& graph, std::size_t start, const work_meter& meter)
      : graph_(&graph), arrived_(graph.size()), meter_(&meter) {
    arrived_[start] = 1;
    for (std::vector<std::size_t>& loop : loops_in_order(graph, start)) {
      if (graph[loop.front()].empty()) continue;
      // Ordered states, such as sums of money, mostly lead to their neighbours, which keeps the band narrow.
      std::sort(loop.begin(), loop.end());
      pass_through(loop);
    }
  }

  [[nodiscard]] const rational& chance_of_end(std::size_t state) const { return arrived_[state]; }
  [[nodiscard]] const rational& steps() const { return steps_; }
  /// A state from which no end can be reached, if there is one.
  [[nodiscard]] std::optional<std::size_t> trap() const { return trap_; }
  [[nodiscard]] const rational& chance_of_trap() const { return trapped_; }

private:
  void pass_through(const std::vector<std::size_t>& loop) {
    const std::size_t steps_column = loop.size();
    const std::size_t first_exit = steps_column + 1;
    std::vector<flow_row> rows;
    bool has_exit = false;
    cost bits = 0;
    integer entry_scale = 1;
    for (const std::size_t state : loop) {
      std::map<std::size_t, integer> row;
      for (const auto& [target, weight] : (*graph_)[state]) {
        const auto found = std::lower_bound(loop.begin(), loop.end(), target);
        const bool inside = found != loop.end() && *found == target;
        has_exit = has_exit || !inside;
        row[inside ? static_cast<std::size_t>(found - loop.begin()) : first_exit + target] += weight;
        row[rows.size()] -= weight;
        row[steps_column] += weight;
      }
      bits = bits + (bit_length(row[steps_column]) - 1);
      flow_row& flows = rows.emplace_back();
      for (auto& [column, amount] : row) flows.push_back({column, std::move(amount)});
      entry_scale = common_multiple(entry_scale, arrived_[state].denominator());
    }
    if (!has_exit) {
      trap_ = loop.front();
      for (const std::size_t state : loop) trapped_ += arrived_[state];
      return;
    }
    meter_->foresee(least_loop_work(loop.size(), bits / loop.size()));
    flow_row& entry = rows.emplace_back();
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const rational chance = std::exchange(arrived_[loop[i]], {});
      if (chance != 0)
        entry.push_back({i, chance.numerator() * exact_quotient(entry_scale, chance.denominator())});
    }
    const auto [leaving, scale] = elimination(std::move(rows), *meter_).solve();
    const integer total = scale * entry_scale;
    for (const auto& [column, amount] : leaving) {
      meter_->spend(cost(limb_count(total) + 8) * (limb_count(total) + 8) * 16);
      (column == steps_column ? steps_ : arrived_[column - first_exit]) += rational(amount, total);
    }
  }

  const chain_graph* graph_;
  std::vector<rational> arrived_;
  rational steps_;
  rational trapped_;
  std::optional<std::size_t> trap_;
  const work_meter* meter_;
};

} // namespace exodds::detail
