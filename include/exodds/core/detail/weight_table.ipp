#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/weight_table.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace exodds::detail {

EXODDS_LAZY void weight_table::widen_to(std::size_t width) {
  if (width <= width_) return;
  weight_table wider(width, rows_);
  for (std::size_t row = 0; row < rows_; ++row) assign(wider[row], std::as_const(*this)[row]);
  *this = std::move(wider);
}

EXODDS_INLINE weight_table weight_table::gathered(limb_view places, std::size_t rows,
                                                  std::size_t width) const {
  weight_table sums(width, rows);
  if (width == 1)
    for (std::size_t row = 0; row < places.size(); ++row)
      sums[static_cast<std::size_t>(places[row])][0] += (*this)[row][0];
  else
    for (std::size_t row = 0; row < places.size(); ++row)
      add(sums[static_cast<std::size_t>(places[row])], (*this)[row]);
  return sums;
}

EXODDS_INLINE std::size_t weight_table::first_zero() const {
  const std::size_t stored = is_mirrored() ? (rows_ + 1) / 2 : rows_;
  const limb* row = limbs_.data();
  for (std::size_t number = 0; number < stored; ++number, row += width_)
    if (row[0] == 0 && significant({row, width_}).empty()) return number;
  return rows_;
}

EXODDS_LAZY void weight_table::drop_zeros(std::size_t kept) {
  const std::size_t stored = is_mirrored() ? (rows_ + 1) / 2 : rows_;
  limb* end = limbs_.begin();
  for (std::size_t row = 0; row < stored; ++row) {
    const limb_view weight = std::as_const(*this)[row];
    if (significant(weight).empty()) continue;
    for (const limb digit : weight) *end++ = digit;
  }
  limbs_.resize(static_cast<std::size_t>(end - limbs_.begin()));
  rows_ = kept;
  if (is_mirrored()) mirror_ = kept - 1;
}

EXODDS_INLINE integer weight_table::sum(std::size_t first, std::size_t last) const {
  return sum(first, last, [](std::size_t /*row*/) { return true; });
}

EXODDS_INLINE void weight_table::accumulate_long(std::size_t row, limb_view longer, limb_view shorter,
                                                 const work_meter& meter) {
  if (shorter.empty()) return;
  if (const std::size_t least = longer.size() + shorter.size() - 1; least > width_) widen(least, meter);
  for (std::size_t i = 0; i < shorter.size(); ++i) {
    const limb carry = add_multiple((*this)[row].subspan(i), longer, shorter[i]);
    if (carry == 0) continue;
    const std::size_t top = width_;
    widen(top + 1, meter);
    (*this)[row][top] = carry;
  }
}

EXODDS_LAZY void weight_table::widen(std::size_t least, const work_meter& meter) {
  const std::size_t width = (std::max)(least, width_ + width_ / 16);
  meter.allocate(cost(rows_) * width * sizeof(limb));
  widen_to(width);
}

} // namespace exodds::detail
