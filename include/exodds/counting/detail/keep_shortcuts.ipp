#pragma once

#include <exodds/core/compose.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/drop_sum.hpp>
#include <exodds/counting/detail/keep_shortcuts.hpp>
#include <exodds/counting/detail/keep_sum.hpp>
#include <exodds/counting/detail/linear_powers.hpp>
#include <exodds/counting/detail/place_sums.hpp>
#include <exodds/counting/detail/polynomial_power.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

namespace exodds::detail {

inline int size_of(const std::vector<like_dice<int>>& dice) {
  std::int64_t size = 0;
  for (const like_dice<int>& group : dice) size += group.count;
  return narrow<int>(size);
}

/// Faces as steps from one end of a pool, so that the lowest dice are the highest of the pool upside down.
struct face_scale {
  std::int64_t origin, step;
  std::vector<std::uint64_t> faces = {};

  face_scale(const std::vector<like_dice<int>>& dice, kept_part kept) {
    const std::vector<int> all = faces_of(dice);
    const bool is_turned = kept == kept_part::lowest;
    origin = is_turned ? all.back() : all.front();
    step = 0;
    for (std::size_t i = 0; i < all.size() && step != 1; ++i) step = std::gcd(step, all[i] - origin);
    step = (std::max)(step, std::int64_t{1}) * (is_turned ? -1 : 1);
    faces.resize(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) faces[is_turned ? all.size() - 1 - i : i] = steps_to(all[i]);
  }

  [[nodiscard]] std::size_t steps_to(int face) const {
    return static_cast<std::size_t>((face - origin) / step);
  }

  [[nodiscard]] polynomial polynomial_for(const distribution<int>& die) const {
    polynomial terms = polynomial_of(die, static_cast<std::uint64_t>(step < 0 ? -step : step));
    if (step < 0) terms = mirrored(std::move(terms));
    for (term& item : terms) item.exponent += steps_to(step < 0 ? die.highest() : die.lowest());
    return terms;
  }
};

/// The sums of `counted` faces, from a row for each in the scale's steps.
template <class SumAt>
distribution<int> sums_in(const face_scale& scale, std::int64_t counted, weight_table weights,
                          const SumAt& sum_at, const integer& total) {
  std::vector<int> sums(weights.size());
  for (std::size_t i = 0; i < sums.size(); ++i) {
    const std::int64_t sum = scale.origin * counted + scale.step * static_cast<std::int64_t>(sum_at(i));
    if (!std::in_range<int>(sum) && !significant(weights[i]).empty()) narrow<int>(sum);
    sums[scale.step < 0 ? sums.size() - 1 - i : i] = static_cast<int>(sum);
  }
  for (std::size_t i = 0; scale.step < 0 && i < sums.size() / 2; ++i)
    std::swap_ranges(weights[i].begin(), weights[i].end(), weights[sums.size() - 1 - i].begin());
  return distribution<int>(sorted_weights<int>{std::move(sums), std::move(weights), total});
}

/// A run of places from the top, counted from 0.
struct place_run {
  int first, count;
};

/// The sum of those places. Nothing unless the dice are alike, with faces that lie close.
template <class = on_demand>
std::optional<distribution<int>> sum_of_places(const std::vector<place_run>& runs,
                                               const std::vector<like_dice<int>>& dice,
                                               const budget& limits) {
  if (dice.size() != 1 || dice.front().die.size() == 1) return std::nullopt;
  const int size = dice.front().count;
  int above = size, end = 0;
  std::int64_t counted = 0;
  for (const auto& [first, count] : runs) {
    above = (std::min)(above, first);
    end = (std::max)(end, first + count);
    counted += count;
  }
  if (counted == 0) return certain(0);
  const bool is_turned = size - above < end;
  const face_scale scale(dice, is_turned ? kept_part::lowest : kept_part::highest);
  if (!lie_close(scale.faces.back(), scale.faces.size())) return std::nullopt;
  const work_meter meter(limits, "keeping dice");
  const polynomial faces = scale.polynomial_for(dice.front().die);
  const integer total = bounded_power(sum_of_coefficients(faces), static_cast<std::uint64_t>(size), meter);
  const int places = is_turned ? size - above : end;
  meter.foresee(place_sums_work(faces, places, counted, total) / 2);
  std::vector<std::size_t> times(static_cast<std::size_t>(places));
  for (const auto& [first, count] : runs)
    for (int place = first; place < first + count; ++place)
      ++times[static_cast<std::size_t>(is_turned ? size - 1 - place : place)];
  return sums_in(scale, counted, place_sums(faces, size, times, total, meter), std::identity{}, total);
}

/// The highest of like dice by the method that is least work. Nothing if that is the one for any pool.
template <class = on_demand>
std::optional<weight_table> highest_of_like_dice(const dice_of_kind& dice, int kept, const integer& total,
                                                 const work_meter& meter) {
  const polynomial& faces = dice.faces;
  if (faces.size() == 1 || !lie_close(faces.back().exponent, faces.size())) return std::nullopt;
  const auto size = static_cast<int>(dice.count);
  const std::size_t width = limb_count(total), terms = (std::min)(faces.size(), count_differences(faces));
  const cost sums = cost(faces.size()) * faces.back().exponent;
  const cost general = sums * kept * kept / 4 * (cost(terms + 4) * width / 2 + cost(width) * width / 6 + 10) +
                       2000 * faces.size();
  const cost by_places = place_sums_work(faces, kept, kept, total) * limb_count(faces.front().coefficient);
  const cost by_dropping =
      (sums * size / 2 * (cost(terms + 6) * width + 40) + 2000 * faces.size()) * (size - kept);
  const std::uint64_t least = (std::min)({general.value(), by_places.value(), by_dropping.value()});
  if (least == general.value()) return std::nullopt;
  meter.foresee(least / 2);
  if (least == by_dropping.value()) return sums_less_lowest(faces, size, size - kept, total, meter);
  return place_sums(faces, size, std::vector<std::size_t>(static_cast<std::size_t>(kept), 1), total, meter);
}

EXODDS_LAZY distribution<int> shortcut(const keep_fold& keep, const std::vector<like_dice<int>>& dice,
                                       const budget& limits) {
  const int size = size_of(dice), kept = keep.kept_of(size);
  if (keep.part == kept_part::middle && kept != size) {
    const auto found = sum_of_places({{keep.start(size).to_skip, kept}}, dice, limits);
    return found ? *found : keep.by_fold(keep, dice, limits);
  }
  const work_meter meter(limits, "keeping dice");
  if (kept == 0) return certain(0);
  if (dice.size() == 1 && (kept == dice.front().count || dice.front().die.size() == 1))
    if (const auto all = dense_power(dice.front().die, kept, meter)) return *all;

  const face_scale scale(dice, keep.part);
  std::vector<dice_of_kind> pool;
  integer total = 1;
  for (const like_dice<int>& group : dice) {
    if (group.count == 0) continue;
    pool.push_back({scale.polynomial_for(group.die), group.count});
    total *=
        bounded_power(sum_of_coefficients(pool.back().faces), static_cast<std::uint64_t>(group.count), meter);
  }
  if (dice.size() == 1 && kept < size)
    if (std::optional<weight_table> weights = highest_of_like_dice(pool.front(), kept, total, meter))
      return sums_in(scale, kept, std::move(*weights), std::identity{}, total);
  kept_sums found = highest_sums(pool, scale.faces, kept, total, meter);
  return sums_in(
      scale, kept, std::move(found.weights), [&](std::size_t row) { return found.sums.sum_at(row); }, total);
}

EXODDS_LAZY std::optional<distribution<int>>
shortcut(const drop_ends_fold& drop, const std::vector<like_dice<int>>& dice, const budget& limits) {
  const window_fold::state start = drop.start(size_of(dice));
  return sum_of_places({{start.to_skip, start.to_keep}}, dice, limits);
}

EXODDS_LAZY std::optional<distribution<int>>
shortcut(const positions_fold& keep, const std::vector<like_dice<int>>& dice, const budget& limits) {
  std::vector<place_run> runs;
  runs.reserve(keep.positions.size());
  for (const int position : keep.positions) runs.push_back({dice_above_position(position, size_of(dice)), 1});
  return sum_of_places(runs, dice, limits);
}

EXODDS_LAZY distribution<int> shortcut(const nth_fold& nth, const std::vector<like_dice<int>>& dice,
                                       const budget& limits) {
  const work_meter meter(limits, "picking a die");
  const int size = size_of(dice), above = dice_above_position(nth.position, size);
  const bool is_turned = above > size / 2;
  std::vector<int> faces = faces_of(dice);
  if (is_turned) std::reverse(faces.begin(), faces.end());
  std::vector<linear_power> beyond;
  beyond.reserve(dice.size());
  for (const like_dice<int>& group : dice) beyond.push_back({group.die.total(), 0, group.count});
  distribution_builder<int> results(meter);
  integer before;
  for (const int face : faces) {
    for (std::size_t i = 0; i < dice.size(); ++i) {
      const integer weight = dice[i].die.weight(face);
      beyond[i].a -= weight;
      beyond[i].b += weight;
    }
    integer so_far;
    for (const integer& ways :
         first_coefficients(beyond, static_cast<std::size_t>(is_turned ? size - above : above + 1), meter))
      so_far += ways;
    results.add(face, integer(so_far - before));
    before = std::move(so_far);
  }
  return results.build();
}

} // namespace exodds::detail
