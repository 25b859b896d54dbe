#pragma once

#include <exodds/counting/detail/evaluate.hpp>
#include <exodds/counting/detail/keep_sum.hpp>
#include <exodds/counting/sums.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace exodds::detail {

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

  [[nodiscard]] static state step(state so_far, std::same_as<int> auto face, int dice) {
    const int skipped = (std::min)(so_far.to_skip, dice);
    const int kept = (std::min)(so_far.to_keep, dice - skipped);
    return {so_far.to_skip - skipped, so_far.to_keep - kept, so_far.sum + std::int64_t{face} * kept};
  }

  [[nodiscard]] static bool settled(state so_far) { return so_far.to_keep == 0; }
  [[nodiscard]] static int finish(state so_far) { return narrow<int>(so_far.sum); }
};

/// Like dice with faces close together need no fold.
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

  const work_meter meter(limits, "keeping dice");
  narrow<int>(integer(roll.highest()) * keep.count);
  const int lowest = narrow<int>(integer(roll.lowest()) * keep.count);
  polynomial faces = polynomial_of(roll, stride);
  const integer die_total = sum_of_coefficients(faces);
  meter.store(cost(degree) * keep.count + 1, 2 * bytes_in_power(die_total, size));
  const integer total = bounded_power(die_total, static_cast<std::uint64_t>(size), meter);
  // The lowest dice are the highest of the die turned upside down.
  const bool turned = keep.part == kept_part::lowest;
  if (turned) faces = mirrored(std::move(faces));
  weight_table sums = highest_sums(faces, size, keep.count, total, meter);
  for (std::size_t i = 0; turned && i < sums.size() / 2; ++i)
    std::swap_ranges(sums[i].begin(), sums[i].end(), sums[sums.size() - 1 - i].begin());
  return from_coefficients(std::move(sums), total, lowest, stride);
}

inline keep_fold keep(kept_part part, int count) {
  require_not_negative("the number of dice to keep", count);
  return {part, count};
}

} // namespace exodds::detail
