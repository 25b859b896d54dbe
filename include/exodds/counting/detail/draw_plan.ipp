#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/choose.hpp>
#include <exodds/counting/detail/combinations.hpp>
#include <exodds/counting/detail/draw_plan.hpp>
#include <exodds/counting/detail/linear_powers.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace exodds::detail {

EXODDS_LAZY draw_plan::draw_plan(std::size_t faces, std::size_t hands, std::vector<source> sources,
                                 std::vector<std::int64_t> copies, const work_meter& meter)
    : faces_(faces), sources_(std::move(sources)), copies_(std::move(copies)), hand_sizes_(hands),
      cards_from_(faces + 1) {
  // For the passes over every face, here and in the caller.
  meter.spend(cost(faces) * sources_.size() * 100);
  cost cells = 1;
  for (const source& from : sources_) {
    cell_steps_.push_back(static_cast<std::uint32_t>(cells.value()));
    cells = cells * (cost(from.size) + 1);
    meter.store(cells, 32);
    hand_sizes_[from.hand] += from.size;
  }
  cells_ = static_cast<std::uint32_t>(cells.value());
  for (const int size : hand_sizes_) {
    key_steps_.push_back(keys_);
    keys_ *= static_cast<std::uint32_t>(size) + 1;
  }
  for (std::size_t face = copies_.size(); face-- > 0;)
    cards_from_[face] = cards_from_[face + 1] + copies_[face];
  for (const source& from : sources_) {
    std::vector<integer>& tail = weight_from_.emplace_back(faces + 1);
    for (std::size_t face = from.weights.size(); face-- > 0;)
      tail[face] = tail[face + 1] + from.weights[face];
  }
  total_ = completions(0, empty_cell, meter);
}

EXODDS_LAZY integer draw_plan::completions(std::size_t face, std::uint32_t cell,
                                           const work_meter& meter) const {
  integer ways = 1;
  std::int64_t cards = cards_from_[face];
  for (std::size_t s = 0; s < sources_.size(); ++s) {
    const int lacking = sources_[s].size - used(cell, s);
    if (!sources_[s].absent.empty()) {
      ways *= nested_completions(s, face, used(cell, s), meter);
      continue;
    }
    ways *= choose(is_deal() ? cards : sources_[s].size, lacking, meter);
    if (!is_deal()) ways *= bounded_power(weight_from_[s][face], static_cast<std::uint64_t>(lacking), meter);
    cards -= lacking;
  }
  return ways;
}

EXODDS_LAZY integer draw_plan::nested_completions(std::size_t s, std::size_t face, int used,
                                                  const work_meter& meter) const {
  const source& from = sources_[s];
  const std::vector<integer>& tail = weight_from_[s];
  std::vector<linear_power> groups;
  if (from.joins()) groups.push_back({0, tail[face], from.size - from.absent_at(face) - used});
  for (std::size_t later = face; later < faces_; ++later) {
    const int change = from.absent_at(later + 1) - from.absent_at(later);
    if (change < 0) groups.push_back({0, tail[later + 1], -change});
    if (change > 0) groups.push_back({1, tail[face] - tail[later + 1], change});
  }
  const int unnamed = from.joins() ? 0 : used - from.absent_at(face);
  return first_coefficients(groups, static_cast<std::size_t>(unnamed) + 1, meter).back();
}

} // namespace exodds::detail
