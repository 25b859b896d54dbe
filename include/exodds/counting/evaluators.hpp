#pragma once

// Ready-made fold evaluators, for pools and deals alike.

#include <exodds/counting/detail/keep_sum.hpp>
#include <exodds/counting/pool.hpp>
#include <exodds/counting/sums.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

namespace exodds {

namespace detail {

enum class kept_part { highest, middle, lowest };

struct keep_fold {
  kept_part part;
  int count;

  struct state {
    int to_skip, to_keep;
    std::int64_t sum;
    auto operator<=>(const state&) const = default;
  };

  [[nodiscard]] state start(int size) const {
    const int dropped = size - (std::min)(count, size);
    if (part == kept_part::middle && dropped % 2 != 0)
      throw bad_input(
          concat(size, " dice have no middle ", count, ": the two numbers must be both odd or both even"));
    return {part == kept_part::highest  ? 0
            : part == kept_part::lowest ? dropped
                                        : dropped / 2,
            size - dropped, 0};
  }

  [[nodiscard]] static state step(state now, std::same_as<int> auto face, int shown) {
    const int skipped = (std::min)(now.to_skip, shown);
    const int kept = (std::min)(now.to_keep, shown - skipped);
    return {now.to_skip - skipped, now.to_keep - kept, now.sum + std::int64_t{face} * kept};
  }

  [[nodiscard]] static bool settled(state now) { return now.to_keep == 0; }
  [[nodiscard]] static int finish(state now) { return narrow<int>(now.sum); }
};

inline std::optional<distribution<int>>
shortcut(const keep_fold& keep, const std::vector<like_dice<int>>& dice, const budget& limits) {
  if (dice.size() != 1) return std::nullopt;
  const distribution<int>& roll = dice.front().die;
  const int size = dice.front().count;
  if (keep.count >= size) return sum(roll, size, limits);
  if (keep.part == kept_part::middle) return std::nullopt;
  if (keep.count == 0 || roll.size() == 1) return sum(roll, keep.count, limits);
  const std::uint64_t stride = stride_of(roll);
  const std::uint64_t degree = distance(roll.lowest(), roll.highest()) / stride;
  if (degree > 16 * roll.size()) return std::nullopt;

  meter usage(limits, "keeping dice");
  narrow<int>(integer(roll.highest()) * keep.count);
  const int lowest = narrow<int>(integer(roll.lowest()) * keep.count);
  polynomial faces = polynomial_of(roll, stride);
  const integer each = sum_of_coefficients(faces);
  usage.store(cost(degree) * keep.count + 1, width_of_power(each, size) * (2 * sizeof(word)));
  const integer total = bounded_power(each, static_cast<std::uint64_t>(size), usage);
  // The lowest dice are the highest of the die turned upside down.
  const bool mirrored = keep.part == kept_part::lowest;
  if (mirrored) {
    std::reverse(faces.begin(), faces.end());
    for (term& face : faces) face.exponent = static_cast<std::size_t>(degree) - face.exponent;
  }
  weight_table sums = highest_sums(faces, size, keep.count, total, usage);
  for (std::size_t i = 0; mirrored && i < sums.size() / 2; ++i)
    std::swap_ranges(sums[i].begin(), sums[i].end(), sums[sums.size() - 1 - i].begin());
  return from_coefficients(std::move(sums), total, lowest, stride);
}

inline keep_fold keep(kept_part part, int count) {
  require_not_negative("the number of dice to keep", count);
  return {part, count};
}

template <class Test>
struct success_fold {
  Test succeeds;

  [[nodiscard]] static int start() { return 0; }
  template <class Face>
  requires std::predicate<const Test&, const Face&>
  [[nodiscard]] int step(int so_far, const Face& face, int shown) const {
    return std::invoke(succeeds, face) ? so_far + shown : so_far;
  }
};

template <class Test, class Face>
std::optional<distribution<int>> shortcut(const success_fold<Test>& fold,
                                          const std::vector<like_dice<Face>>& dice, const budget& limits) {
  distribution<int> successes = certain(0);
  for (const auto& group : dice) {
    const auto one = group.die.transform([&](const Face& face) { return fold.step(0, face, 1); });
    successes = sum(successes, sum(one, group.count, limits), limits);
  }
  return successes;
}

struct set_fold {
  [[nodiscard]] static int start() { return 0; }
  [[nodiscard]] static int step(int largest, const auto& /*face*/, int shown) {
    return (std::max)(largest, shown);
  }
};

struct run_fold {
  struct state {
    int longest, current, last_face;
    auto operator<=>(const state&) const = default;
  };

  [[nodiscard]] static state start() { return {0, 0, 0}; }
  [[nodiscard]] static state step(state now, std::same_as<int> auto face, int shown) {
    const bool adjacent = std::int64_t{face} + 1 == now.last_face;
    const int current = shown == 0 ? 0 : adjacent ? now.current + 1 : 1;
    return {(std::max)(now.longest, current), current, face};
  }
  [[nodiscard]] static int finish(state now) { return now.longest; }
};

template <class First, class Second>
struct joint_fold {
  static constexpr bool lowest_first = goes_lowest_first<First>;
  First first;
  Second second;

  [[nodiscard]] auto start(std::same_as<int> auto... sizes) const {
    return std::pair{start_state(first, sizes...), start_state(second, sizes...)};
  }
  template <class State, class Face>
  [[nodiscard]] State step(const State& now, const Face& face, std::same_as<int> auto... counts) const {
    return {is_settled(first, now.first) ? now.first : first.step(now.first, face, counts...),
            is_settled(second, now.second) ? now.second : second.step(now.second, face, counts...)};
  }
  template <class State>
  [[nodiscard]] bool settled(const State& now) const {
    return is_settled(first, now.first) && is_settled(second, now.second);
  }
  template <class State>
  [[nodiscard]] auto finish(const State& now) const {
    return std::pair{finish_state(first, now.first), finish_state(second, now.second)};
  }
};

} // namespace detail

/// The sum of the highest `count` dice, or of all when there are fewer.
inline auto keep_highest(int count) { return detail::keep(detail::kept_part::highest, count); }
inline auto keep_lowest(int count) { return detail::keep(detail::kept_part::lowest, count); }
/// As many dice must be dropped above as below.
inline auto keep_middle(int count) { return detail::keep(detail::kept_part::middle, count); }

/// How many dice show a face for which `succeeds` holds.
template <std::copy_constructible Test>
auto count_successes(Test succeeds) {
  return detail::success_fold<Test>{std::move(succeeds)};
}

/// The most dice that show one face.
inline auto largest_set() { return detail::set_fold{}; }

/// The most consecutive numbers that all show.
inline auto longest_run() { return detail::run_fold{}; }

/// Two fold evaluators on the same roll. The result is a `std::pair` of theirs.
template <std::copy_constructible First, std::copy_constructible Second>
requires(detail::goes_lowest_first<First> == detail::goes_lowest_first<Second>) auto jointly(First first,
                                                                                             Second second) {
  return detail::joint_fold<First, Second>{std::move(first), std::move(second)};
}

} // namespace exodds
