#pragma once

#include <exodds/core/distribution.hpp>
#include <exodds/counting/detail/chain_graph.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace exodds::detail {

/// Whether `<` is known to tell apart any two values whose bytes differ.
template <class T>
inline constexpr bool is_ordered_whole = std::is_integral_v<T> || std::is_enum_v<T>;
template <class A, class B>
inline constexpr bool is_ordered_whole<std::pair<A, B>> = (is_ordered_whole<A> && is_ordered_whole<B>);
template <class... Parts>
inline constexpr bool is_ordered_whole<std::tuple<Parts...>> = (is_ordered_whole<Parts> && ...);
template <class Item, std::size_t Size>
inline constexpr bool is_ordered_whole<std::array<Item, Size>> = is_ordered_whole<Item>;
template <class Item>
inline constexpr bool is_ordered_whole<std::vector<Item>> = is_ordered_whole<Item>;

/// The chain of a caller's step function, which is called once for each state that is explored.
template <class State, class Step, class IsEnd>
class stepped_chain final : public chain_graph {
public:
  stepped_chain(const std::vector<State>& starts, Step& step, IsEnd& is_end, const work_meter& meter)
      : chain_graph(meter), step_(&step), is_end_(&is_end) {
    for (const State& start : starts) number_of(start);
  }

  /// Valid until a state is explored.
  [[nodiscard]] decltype(auto) state(std::size_t number) const {
    if constexpr (is_flat)
      return State(numbers_[number].begin(), numbers_[number].end());
    else
      return numbers_[number];
  }

  void sort(std::span<std::uint32_t> states) const override {
    std::sort(states.begin(), states.end(),
              [&](std::uint32_t a, std::uint32_t b) { return state(a) < state(b); });
  }

  /// Those states, each with its row of the weights.
  [[nodiscard]] distribution<State> states_of(weighted_states found) const {
    std::vector<State> values;
    values.reserve(found.states.size());
    for (const std::uint32_t number : found.states) values.push_back(state(number));
    if (detail::is_strictly_ascending(values.cbegin(), values.cend()))
      return distribution<State>({std::move(values), std::move(found.weights), std::move(found.total)});
    return distribution<State>(sort_and_merge(std::move(values), found.weights, found.total, false));
  }

private:
  static constexpr bool is_flat =
      !std::is_convertible_v<decltype(std::declval<interner<State>&>()[0]), State>;
  static constexpr bool may_have_twins = hashable<State> && !is_ordered_whole<State>;

  std::uint32_t number_of(const State& value) {
    if constexpr (may_have_twins) {
      // A part that `<` ignores, such as a count of turns, would give a finite chain endless twins. So a
      // large chain is searched for twins now and then, and goes by `<` once it has some.
      constexpr std::size_t large = 4096;
      if (size() >= large && size() >= next_check_) look_for_twins();
      if (!by_order_.empty())
        if (const auto [found, is_new] = by_order_.try_emplace(value, size()); !is_new) return found->second;
    }
    const std::uint32_t number = numbers_.intern(value);
    if (number == size()) add_state(std::invoke(*is_end_, value));
    return number;
  }

  void look_for_twins() {
    next_check_ = 8 * size();
    std::vector<State> distinct = numbers_.values();
    sort_distinct(distinct);
    if (distinct.size() == size()) return;
    next_check_ = SIZE_MAX;
    std::vector<std::uint32_t> firsts(size());
    for (std::uint32_t number = 0; number < size(); ++number)
      firsts[number] = by_order_.try_emplace(state(number), number).first->second;
    redirect(firsts);
  }

  void find_ways(std::size_t number) override {
    const distribution<State> next = std::invoke(*step_, static_cast<const State&>(state(number)));
    for (const State& target : next.outcomes()) add_target(number_of(target));
    add_ways(number, parts_of(next).weights, next.total(), 2 * lookup_work<State> + 60,
             numbers_.bytes() + by_order_.size() * (sizeof(State) + 48));
  }

  Step* step_;
  IsEnd* is_end_;
  interner<State> numbers_;
  std::size_t next_check_ = 0;
  std::map<State, std::uint32_t> by_order_; // empty until a twin is found
};

} // namespace exodds::detail
