#pragma once

#include <exodds/core/detail/common_denominator.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/chain_graph.hpp>
#include <exodds/counting/detail/elimination.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace exodds::detail {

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

template <class = on_demand>
class chain_solver {
public:
  chain_solver(const chain_graph& graph, std::size_t start, const work_meter& meter)
      : graph_(&graph), found_{std::vector<rational>(graph.size())}, meter_(&meter) {
    found_.arrived[start] = 1;
    for (std::vector<std::size_t>& loop : loops_in_order(graph, start)) {
      if (graph[loop.front()].empty()) continue;
      // Ordered states, such as sums of money, mostly lead to their neighbours, which keeps the band narrow.
      std::sort(loop.begin(), loop.end());
      pass_through(loop);
    }
  }

  solved_chain result() && { return std::move(found_); }

private:
  void pass_through(const std::vector<std::size_t>& loop) {
    const std::size_t steps_column = loop.size();
    const std::size_t first_exit = steps_column + 1;
    std::vector<flow_row> rows;
    bool has_exit = false;
    cost bits = 0;
    common_denominator entry_scale;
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
      entry_scale.include(found_.arrived[state]);
    }
    if (!has_exit) {
      found_.trap = loop.front();
      for (const std::size_t state : loop) found_.trapped += found_.arrived[state];
      return;
    }
    meter_->foresee(least_loop_work(loop.size(), bits / loop.size()));
    flow_row& entry = rows.emplace_back();
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const rational chance = std::exchange(found_.arrived[loop[i]], {});
      if (chance != 0) entry.push_back({i, entry_scale.whole(chance)});
    }
    const auto [leaving, scale] = elimination(std::move(rows), *meter_).solve();
    const integer total = scale * entry_scale.value();
    for (const auto& [column, amount] : leaving) {
      meter_->spend(cost(limb_count(total) + 8) * (limb_count(total) + 8) * 16);
      (column == steps_column ? found_.steps : found_.arrived[column - first_exit]) +=
          rational(amount, total);
    }
  }

  const chain_graph* graph_;
  solved_chain found_;
  const work_meter* meter_;
};

EXODDS_LAZY solved_chain solve_chain(const chain_graph& graph, std::size_t start, const work_meter& meter) {
  return chain_solver(graph, start, meter).result();
}

} // namespace exodds::detail
