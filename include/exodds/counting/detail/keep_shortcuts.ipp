#pragma once

#include <exodds/core/compose.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/keep_shortcuts.hpp>
#include <exodds/counting/detail/keep_sum.hpp>
#include <exodds/counting/detail/linear_powers.hpp>
#include <exodds/counting/detail/polynomial_power.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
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
    for (const int face : all) step = std::gcd(step, face - origin);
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

EXODDS_LAZY distribution<int> shortcut(const keep_fold& keep, const std::vector<like_dice<int>>& dice,
                                       const budget& limits) {
  const int size = size_of(dice), kept = keep.kept_of(size);
  if (keep.part == kept_part::middle && kept != size) return keep.by_fold(keep, dice, limits);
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
  kept_sums found = highest_sums(pool, scale.faces, kept, total, meter);
  std::vector<int> sums(found.sums.size());
  for (std::size_t i = 0; i < found.sums.size(); ++i) {
    const std::int64_t sum =
        scale.origin * kept + scale.step * static_cast<std::int64_t>(found.sums.sum_at(i));
    if (!std::in_range<int>(sum) && !significant(found.weights[i]).empty()) narrow<int>(sum);
    sums[scale.step < 0 ? sums.size() - 1 - i : i] = static_cast<int>(sum);
  }
  for (std::size_t i = 0; scale.step < 0 && i < sums.size() / 2; ++i)
    std::swap_ranges(found.weights[i].begin(), found.weights[i].end(),
                     found.weights[sums.size() - 1 - i].begin());
  return distribution<int>(sorted_weights<int>{std::move(sums), std::move(found.weights), total});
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
