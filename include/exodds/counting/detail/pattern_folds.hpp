#pragma once

// The folds that count successes, sets, runs and pairs, and the one that joins two folds.

#include <exodds/counting/detail/evaluate.hpp>
#include <exodds/counting/sums.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace exodds::detail {

template <class Test>
struct success_fold {
  static constexpr bool is_ready_made = true;
  Test succeeds;

  [[nodiscard]] static int start() { return 0; }
  template <class Face>
  requires std::predicate<const Test&, const Face&>
  [[nodiscard]] int step(int so_far, const Face& face, int dice) const {
    return std::invoke(succeeds, face) ? so_far + dice : so_far;
  }
};

template <class Test, class Face>
std::optional<distribution<int>> shortcut(const success_fold<Test>& fold,
                                          const std::vector<like_dice<Face>>& dice, const budget& limits) {
  const work_meter meter(limits, "counting successes");
  distribution<int> successes = certain(0);
  for (const auto& group : dice) {
    const auto one = group.die.transform([&](const Face& face) { return fold.step(0, face, 1); }, meter);
    successes = sum(successes, sum(one, group.count, meter), meter);
  }
  return successes;
}

struct set_fold {
  static constexpr bool is_ready_made = true;
  [[nodiscard]] static int start() { return 0; }
  [[nodiscard]] static int step(int largest, const auto& /*face*/, int dice) {
    return (std::max)(largest, dice);
  }
};

struct run_fold {
  static constexpr bool is_ready_made = true;
  struct state {
    int longest, current, last_face;
    auto operator<=>(const state&) const = default;
  };

  [[nodiscard]] static state start() { return {0, 0, 0}; }
  [[nodiscard]] static state step(state so_far, std::same_as<int> auto face, int dice) {
    const bool adjacent = std::int64_t{face} + 1 == so_far.last_face;
    const int current = dice == 0 ? 0 : adjacent ? so_far.current + 1 : 1;
    return {(std::max)(so_far.longest, current), current, face};
  }
  [[nodiscard]] static int finish(state so_far) { return so_far.longest; }
};

struct pairs_fold {
  static constexpr bool is_ready_made = true;
  bool counts_higher, counts_equal, counts_lower;

  struct state {
    int pairs;
    int lead; ///< The first hand's dice so far, less the second's.
    auto operator<=>(const state&) const = default;
  };

  [[nodiscard]] static state start() { return {0, 0}; }
  [[nodiscard]] state step(state so_far, const auto& /*face*/, int first, int second) const {
    const int higher = std::clamp(so_far.lead, 0, second), lower = std::clamp(-so_far.lead, 0, first);
    const int equal = (std::min)(first - lower, second - higher);
    return {so_far.pairs + (counts_higher ? higher : 0) + (counts_equal ? equal : 0) +
                (counts_lower ? lower : 0),
            so_far.lead + first - second};
  }
  [[nodiscard]] static int finish(state so_far) { return so_far.pairs; }
};

template <class First, class Second>
struct joint_fold {
  static constexpr bool is_ready_made = ready_made<First> && ready_made<Second>;
  static constexpr bool lowest_first = goes_lowest_first<First>;
  First first;
  Second second;

  [[nodiscard]] auto start(std::same_as<int> auto... sizes) const {
    return std::pair{start_state(first, sizes...), start_state(second, sizes...)};
  }
  template <class State, class Face>
  [[nodiscard]] State step(const State& so_far, const Face& face, std::same_as<int> auto... counts) const {
    check_fold_members<First, Face, decltype(counts)...>();
    check_fold_members<Second, Face, decltype(counts)...>();
    return {is_settled(first, so_far.first) ? so_far.first : first.step(so_far.first, face, counts...),
            is_settled(second, so_far.second) ? so_far.second : second.step(so_far.second, face, counts...)};
  }
  template <class State>
  [[nodiscard]] bool settled(const State& so_far) const {
    return is_settled(first, so_far.first) && is_settled(second, so_far.second);
  }
  template <class State>
  [[nodiscard]] auto finish(const State& so_far) const {
    return std::pair{finish_state(first, so_far.first), finish_state(second, so_far.second)};
  }
};

} // namespace exodds::detail
