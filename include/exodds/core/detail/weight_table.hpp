#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/limb_buffer.hpp>
#include <exodds/core/detail/work.hpp>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>

namespace exodds::detail {

/// Non-negative integers of one width, side by side in one allocation.
///
/// A kernel that knows the total takes the width from it, since the total bounds every row, and writes to the
/// rows directly. `accumulate` needs no such bound: it widens the table when a sum carries out.
class weight_table {
public:
  explicit weight_table(std::size_t width, std::size_t rows = 0)
      : width_(width), rows_(rows), limbs_(width * rows) {
    assert(width > 0);
  }

  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] std::size_t size() const { return rows_; }
  [[nodiscard]] std::size_t row_bytes() const { return width_ * sizeof(limb); }

  limb_span operator[](std::size_t row) {
    assert(row < rows_ && !is_mirrored());
    return {limbs_.data() + row * width_, width_};
  }
  limb_view operator[](std::size_t row) const {
    assert(row < rows_);
    return {limbs_.data() + (std::min)(row, mirror_ - row) * width_, width_};
  }

  /// The rows from `first` on, as one long number. Arithmetic on that acts on each row, as long as each row's
  /// result fits.
  limb_span flat(std::size_t first = 0) {
    assert(first <= rows_ && !is_mirrored());
    return {limbs_.data() + first * width_, (rows_ - first) * width_};
  }
  [[nodiscard]] limb_view flat() const {
    assert(!is_mirrored());
    return {limbs_.data(), rows_ * width_};
  }

  /// Makes the rows at least that wide.
  EXODDS_LAZY void widen_to(std::size_t width);

  /// Starts again with rows of zero, and keeps the memory.
  void reset(std::size_t width, std::size_t rows = 0) {
    width_ = width;
    rows_ = rows;
    mirror_ = no_mirror;
    limbs_.resize(0);
    limbs_.resize(width * rows);
  }

  /// Adds a row of zero.
  limb_span append() {
    if (limbs_.size() < (rows_ + 1) * width_) limbs_.resize((rows_ + rows_ / 8 + 4) * width_);
    return (*this)[rows_++];
  }

  /// Makes these rows the first half of a palindrome of `rows`, which can then only be read.
  void mirror(std::size_t rows) {
    assert((rows + 1) / 2 == rows_);
    rows_ = rows;
    mirror_ = rows - 1;
  }

  /// A table of `rows`, in which row `places[i]` is the sum of every such row i. Each sum must fit `width`.
  [[nodiscard]] weight_table gathered(limb_view places, std::size_t rows, std::size_t width) const;

  /// The first row that is 0, or else the size.
  [[nodiscard]] std::size_t first_zero() const;

  /// Removes the rows of zero, of which `kept` are not.
  EXODDS_LAZY void drop_zeros(std::size_t kept);

  /// row += a * b, for factors without leading zeros.
  BOOST_FORCEINLINE void accumulate(std::size_t row, limb_view a, limb_view b, const work_meter& meter) {
    if (a.size() == 1 && b.size() == 1) {
      limb& lowest = limbs_[row * width_];
      const double_limb sum = double_limb{a[0]} * b[0] + lowest;
      if (sum >> limb_bits == 0) {
        lowest = static_cast<limb>(sum);
        return;
      }
    }
    accumulate_long(row, a.size() < b.size() ? b : a, a.size() < b.size() ? a : b, meter);
  }

  /// The sum of the rows from `first` to before `last` whose number `is_counted`.
  template <class IsCounted>
  [[nodiscard]] integer sum(std::size_t first, std::size_t last, IsCounted is_counted) const {
    if (width_ == 1) {
      double_limb total = 0; // there are fewer rows than a limb can count
      // Times 0 or 1, since a branch on the caller's test would often be mispredicted.
      for (; first < last; ++first)
        total += double_limb{limbs_[(std::min)(first, mirror_ - first)]} * limb{is_counted(first)};
      return total >> limb_bits == 0 ? integer(static_cast<limb>(total)) : integer(total);
    }
    limb_buffer total(width_ + 1);
    for (; first < last; ++first)
      if (is_counted(first)) add(total, (*this)[first]);
    return to_integer(total);
  }

  [[nodiscard]] integer sum(std::size_t first, std::size_t last) const;

private:
  static constexpr std::size_t no_mirror = SIZE_MAX;

  [[nodiscard]] bool is_mirrored() const { return mirror_ != no_mirror; }

  void accumulate_long(std::size_t row, limb_view longer, limb_view shorter, const work_meter& meter);

  /// Leaves some room, so that weights that grow steadily are not copied at every limb.
  EXODDS_LAZY void widen(std::size_t least, const work_meter& meter);

  std::size_t width_;
  std::size_t rows_;
  std::size_t mirror_ = no_mirror; // row i is stored as row mirror_ - i when that is the lesser
  limb_buffer limbs_;
};

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/core/detail/weight_table.ipp>
#endif
