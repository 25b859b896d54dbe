#pragma once

#include <exodds/core/detail/weight_table.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace exodds::detail {

struct weighted_states {
  std::vector<std::uint32_t> states;
  weight_table weights; ///< A row for each.
  integer total;
};

/// A Markov chain on numbered states, which is found as it is asked for. The states that it starts from have
/// the first numbers. The kernels know a chain only as this, so they are compiled once for all kinds of
/// state.
class chain_graph {
public:
  /// The weights with which one state leads to its targets, in lowest terms.
  struct ways {
    limb_view total;
    [[nodiscard]] limb_view weight(std::size_t way) const {
      return {total.data() + (way + 1) * total.size(), total.size()};
    }
  };

  explicit chain_graph(const work_meter& meter) : meter_(&meter) {
    nodes_.reserve(usual_size);
    targets_.reserve(4 * usual_size);
    limbs_.reserve(4 * usual_size);
  }
  chain_graph(const chain_graph&) = delete;
  chain_graph& operator=(const chain_graph&) = delete;
  virtual ~chain_graph() = default;

  /// The states that have been met.
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] bool is_end(std::size_t state) const { return nodes_[state].is_end; }
  /// Empty for an end, and until the state is explored.
  [[nodiscard]] std::span<const std::uint32_t> targets_of(std::size_t state) const {
    return {targets_.data() + nodes_[state].first_target, nodes_[state].targets};
  }
  [[nodiscard]] ways ways_of(std::size_t state) const {
    return {{limbs_.data() + nodes_[state].first_limb, nodes_[state].width}};
  }

  /// Finds where the state leads, if that is not known.
  void explore(std::size_t state) {
    if (nodes_[state].targets == 0 && !nodes_[state].is_end) find_ways(state);
  }

  /// By the states' own order.
  virtual void sort(std::span<std::uint32_t> states) const = 0;

protected:
  void add_state(bool is_end) { nodes_.emplace_back().is_end = is_end; }
  void add_target(std::uint32_t target) { targets_.push_back(target); }
  /// Makes every way so far lead to `firsts[target]` instead.
  void redirect(const std::vector<std::uint32_t>& firsts) {
    for (std::uint32_t& target : targets_) target = firsts[target];
  }
  /// For the targets that were just added. The states themselves take `state_bytes`.
  void add_ways(std::size_t state, const weight_table& weights, const integer& total, cost work_each,
                cost state_bytes);

private:
  struct node {
    std::size_t first_target, first_limb;
    std::uint32_t targets, width;
    bool is_end;
  };

  static constexpr std::size_t usual_size = 256; // many small chains are solved one after another

  virtual void find_ways(std::size_t state) = 0;

  const work_meter* meter_;
  std::vector<node> nodes_;
  std::vector<std::uint32_t> targets_;
  std::vector<limb> limbs_; // for each explored state, its total and then its weights
};

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/chain_graph.ipp>
#endif
