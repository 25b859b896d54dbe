#pragma once

// The strongly connected components of a graph, here called loops, by Tarjan's algorithm without recursion.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace exodds::detail {

/// Each loop comes before those that it leads to.
struct loop_list {
  std::vector<std::uint32_t> states;
  std::vector<std::size_t> starts;

  [[nodiscard]] std::size_t size() const { return starts.size() - 1; }
  [[nodiscard]] std::span<std::uint32_t> operator[](std::size_t loop) {
    return {states.data() + starts[loop], starts[loop + 1] - starts[loop]};
  }
};

/// `graph` has `size()` and `targets_of(state)`.
template <class Graph>
loop_list loops_in_order(const Graph& graph) {
  constexpr std::uint32_t unvisited = 0, closed = UINT32_MAX;
  struct frame {
    std::uint32_t state, discovery;
    std::span<const std::uint32_t> ahead;
  };
  loop_list loops{std::vector<std::uint32_t>(graph.size()), {graph.size()}};
  loops.starts.reserve(graph.size() + 1);
  std::vector<std::uint32_t> low_link(graph.size(), unvisited), open;
  std::vector<frame> path;
  const auto enter = [&](std::uint32_t state) {
    open.push_back(state);
    low_link[state] = static_cast<std::uint32_t>(open.size());
    path.push_back({state, low_link[state], graph.targets_of(state)});
  };
  for (std::uint32_t root = 0; root < graph.size(); ++root) {
    if (low_link[root] == unvisited) enter(root);
    while (!path.empty()) {
      frame& top = path.back();
      for (; !top.ahead.empty() && low_link[top.ahead.front()] != unvisited; top.ahead = top.ahead.subspan(1))
        low_link[top.state] = (std::min)(low_link[top.state], low_link[top.ahead.front()]);
      if (!top.ahead.empty()) {
        enter(top.ahead.front());
        continue;
      }
      if (low_link[top.state] == top.discovery) {
        std::size_t place = loops.starts.back();
        for (; open.size() >= top.discovery; open.pop_back()) {
          loops.states[--place] = open.back();
          low_link[open.back()] = closed;
        }
        loops.starts.push_back(place);
      }
      path.pop_back();
    }
  }
  std::reverse(loops.starts.begin(), loops.starts.end());
  return loops;
}

} // namespace exodds::detail
