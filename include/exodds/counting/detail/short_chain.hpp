#pragma once

// A chain whose weights are short, cut into stages that fit the cache.
//
// The loops are put in topological order and cut into stages, so a stage hears only from earlier ones. Each
// can then take all of its steps before the next begins, if what it sends on is kept for each step. A cut is
// worth making only where little crosses it.

#include <exodds/core/concepts.hpp>
#include <exodds/counting/detail/chain_graph.hpp>
#include <exodds/counting/detail/digit_rows.hpp>
#include <exodds/counting/detail/loops.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

namespace exodds::detail {

/// Every state has the same total. All ends are one more state, the last, which leads nowhere.
struct short_chain {
  std::vector<std::size_t> firsts{0};
  std::vector<std::uint32_t> targets = {}, weights = {};
  std::uint64_t total = 1;

  [[nodiscard]] std::size_t size() const { return firsts.size() - 1; }
  [[nodiscard]] std::span<const std::uint32_t> targets_of(std::size_t state) const {
    return {targets.data() + firsts[state], firsts[state + 1] - firsts[state]};
  }
};

/// Nothing if the totals have no short common multiple.
template <class = on_demand>
std::optional<short_chain> shortened(const chain_graph& graph) {
  short_chain chain;
  for (std::size_t state = 0; state < graph.size(); ++state) {
    const limb_view total = graph.ways_of(state).total;
    if (total.empty()) continue;
    if (total.size() > 1 || total[0] >= most_weight) return std::nullopt;
    if (chain.total % total[0] != 0) chain.total = std::lcm(chain.total, std::uint64_t{total[0]});
    if (chain.total >= most_weight) return std::nullopt;
  }
  chain.firsts.reserve(graph.size() + 2);
  for (std::size_t state = 0; state < graph.size(); ++state) {
    const std::span<const std::uint32_t> targets = graph.targets_of(state);
    const chain_graph::ways ways = graph.ways_of(state);
    const std::uint64_t scale = targets.empty() ? 0 : chain.total / ways.total[0];
    for (std::size_t way = 0; way < targets.size(); ++way) {
      chain.targets.push_back(graph.is_end(targets[way]) ? static_cast<std::uint32_t>(graph.size())
                                                         : targets[way]);
      chain.weights.push_back(static_cast<std::uint32_t>(ways.weight(way)[0] * scale));
    }
    chain.firsts.push_back(chain.targets.size());
  }
  chain.firsts.push_back(chain.targets.size());
  return chain;
}

/// The least and the most steps, up to a limit, after which play can be in a state.
struct step_window {
  std::size_t earliest = SIZE_MAX, latest = 0;
};

template <class = on_demand>
std::vector<step_window> step_windows(const short_chain& chain, loop_list& loops, std::size_t starts,
                                      std::size_t steps) {
  std::vector<step_window> windows(chain.size());
  for (std::size_t state = 0; state < starts; ++state) windows[state].earliest = 0;
  // States are numbered as they were met, breadth first.
  for (std::size_t state = 0; state < chain.size(); ++state)
    for (const std::uint32_t target : chain.targets_of(state))
      if (windows[state].earliest != SIZE_MAX)
        windows[target].earliest = (std::min)(windows[target].earliest, windows[state].earliest + 1);
  for (std::size_t i = 0; i < loops.size(); ++i) {
    for (const std::uint32_t state : loops[i]) {
      const std::span<const std::uint32_t> targets = chain.targets_of(state);
      if (loops[i].size() > 1 || std::find(targets.begin(), targets.end(), state) != targets.end())
        windows[state].latest = steps;
      for (const std::uint32_t target : targets)
        windows[target].latest = std::clamp(windows[state].latest + 1, windows[target].latest, steps);
    }
  }
  return windows;
}

/// For how many steps the states hold something, in all. A loop that can be gone round only in a multiple of
/// p steps is empty for all but one in p, and its longer periods also lengthen the one total.
template <class = on_demand>
cost steps_in_use(const short_chain& chain, loop_list& loops, const std::vector<std::uint32_t>& places,
                  const std::vector<step_window>& windows) {
  cost used = 0;
  for (std::size_t i = 0; i < loops.size(); ++i) {
    std::uint64_t period = 0, steps = 0;
    for (const std::uint32_t state : loops[i]) {
      if (windows[state].earliest > windows[state].latest) continue;
      steps += windows[state].latest - windows[state].earliest + 1;
      for (const std::uint32_t target : chain.targets_of(state))
        if (period != 1 && places[target] < loops.starts[i + 1])
          period = std::gcd(period, std::uint64_t{windows[state].earliest + 1 - windows[target].earliest});
    }
    used = used + (period <= 1 ? steps : period == 2 ? steps / 2 : steps / period / period);
  }
  return used;
}

/// Whether the states that last to the end need most of the one total. If not, as when play soon stops, every
/// step would lengthen the weights for nothing.
template <class = on_demand>
bool needs_its_total(const short_chain& chain, const std::vector<step_window>& windows, std::size_t steps) {
  std::uint64_t spare = chain.total;
  for (std::size_t state = 0; state < chain.size() && spare != 1; ++state)
    for (std::size_t way = chain.firsts[state]; way < chain.firsts[state + 1]; ++way)
      if (windows[state].latest == steps) spare = std::gcd(spare, std::uint64_t{chain.weights[way]});
  return spare * spare < chain.total / spare;
}

struct chain_stage {
  /// One of the sums that an earlier stage sends.
  struct receipt {
    std::size_t stage, slot;
    std::uint32_t target;
  };

  std::size_t first = 0, last = 0;                  ///< Its states, as places in the order.
  std::size_t first_step = SIZE_MAX, last_step = 0; ///< Outside these it holds nothing.
  std::size_t ways = 0;
  std::vector<std::uint32_t> sent_to = {}; ///< States of later stages, ascending.
  std::vector<receipt> receipts = {};

  [[nodiscard]] std::size_t steps() const { return last_step - (std::min)(first_step, last_step); }
};

/// Stages of about `size` states. `places` has the place of each state in the order of the loops.
template <class = on_demand>
std::vector<chain_stage>
cut_into_stages(const short_chain& chain, const loop_list& loops, const std::vector<std::uint32_t>& places,
                const std::vector<step_window>& windows, std::size_t size, std::size_t steps) {
  std::vector<chain_stage> stages(1);
  std::vector<std::uint32_t> stage_of(chain.size());
  for (std::size_t loop = 0; loop < loops.size(); ++loop) {
    if (stages.back().last - stages.back().first >= size) stages.push_back({loops.starts[loop]});
    chain_stage& stage = stages.back();
    stage.last = loops.starts[loop + 1];
    for (std::size_t place = loops.starts[loop]; place < stage.last; ++place) {
      const std::uint32_t state = loops.states[place];
      stage_of[state] = static_cast<std::uint32_t>(stages.size() - 1);
      stage.ways += chain.targets_of(state).size();
      if (windows[state].earliest == SIZE_MAX) continue;
      stage.first_step =
          (std::min)(stage.first_step, (std::max)(windows[state].earliest, std::size_t{1}) - 1);
      stage.last_step = std::clamp(windows[state].latest + 1, stage.last_step, steps);
    }
  }
  for (std::size_t number = 0; number < stages.size(); ++number) {
    std::vector<std::uint32_t>& sent_to = stages[number].sent_to;
    for (std::size_t place = stages[number].first; place < stages[number].last; ++place)
      for (const std::uint32_t target : chain.targets_of(loops.states[place]))
        if (places[target] >= stages[number].last) sent_to.push_back(target);
    std::sort(sent_to.begin(), sent_to.end());
    sent_to.erase(std::unique(sent_to.begin(), sent_to.end()), sent_to.end());
    for (std::size_t slot = 0; slot < sent_to.size(); ++slot)
      stages[stage_of[sent_to[slot]]].receipts.push_back({number, slot, sent_to[slot]});
  }
  return stages;
}

/// The most rows that are kept at once for later stages.
template <class = on_demand>
cost most_rows_in_transit(const std::vector<chain_stage>& stages) {
  std::vector<std::size_t> last_reader(stages.size());
  for (std::size_t number = 0; number < stages.size(); ++number)
    for (const chain_stage::receipt& receipt : stages[number].receipts) last_reader[receipt.stage] = number;
  std::vector<std::uint64_t> freed(stages.size());
  std::uint64_t held = 0, most = 0;
  for (std::size_t number = 0; number < stages.size(); ++number) {
    const std::uint64_t rows = std::uint64_t{stages[number].sent_to.size()} * stages[number].steps();
    freed[last_reader[number]] += rows;
    most = (std::max)(most, held += rows);
    held -= freed[number];
  }
  return most;
}

} // namespace exodds::detail
