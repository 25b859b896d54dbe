#pragma once

// Which sums of some number of dice have a row in a table of weights.
//
// Faces that lie close together give a row to every number up to the highest sum. Otherwise only the sums
// that can occur are listed, by merging one shifted copy of the list for each face.

#include <exodds/counting/detail/row_multiplier.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

namespace exodds::detail {

class sum_rows {
public:
  /// Of no dice. `faces` ascend.
  sum_rows(std::vector<std::uint64_t> faces, bool is_dense) : faces_(std::move(faces)), is_dense_(is_dense) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::uint64_t sum_at(std::size_t row) const { return is_dense_ ? row : sums_[row]; }

  /// The row of a sum that can occur, which is known not to come before `from`.
  [[nodiscard]] std::size_t row_of(std::uint64_t sum, std::size_t from) const {
    if (is_dense_) return static_cast<std::size_t>(sum);
    std::size_t leap = 1;
    for (; from + leap < size_ && sums_[from + leap] <= sum; leap *= 2) from += leap;
    for (; leap > 0; leap /= 2)
      if (from + leap < size_ && sums_[from + leap] <= sum) from += leap;
    return from;
  }

  void add_die(const work_meter& meter) {
    if (is_dense_) {
      meter.store(cost(size_) + faces_.back(), 0);
      size_ += static_cast<std::size_t>(faces_.back());
      return;
    }
    before_ = std::exchange(sums_, {});
    std::vector<std::uint64_t> shifted(before_.size()), merged;
    for (const std::uint64_t face : faces_) {
      meter.spend(4 * (sums_.size() + before_.size()));
      meter.store(sums_.size(), 3 * sizeof face);
      for (std::size_t row = 0; row < before_.size(); ++row) shifted[row] = before_[row] + face;
      merged.resize(sums_.size() + shifted.size());
      merged.erase(std::set_union(sums_.begin(), sums_.end(), shifted.begin(), shifted.end(), merged.begin()),
                   merged.end());
      sums_.swap(merged);
    }
    size_ = sums_.size();
  }

  /// The weights from before the last `add_die`, with that die rolled.
  [[nodiscard]] weight_table rolled(const weight_table& weights, const polynomial& die,
                                    const row_multiplier& multiplier, const work_meter& meter) const {
    if (is_dense_) return multiplier.times(weights, size_, meter);
    meter.store(size_, 2 * weights.row_bytes());
    weight_table product(weights.width(), size_);
    for (const term& face : die) {
      meter.spend(cost(size_) * (weights.width() * limb_count(face.coefficient) + 10));
      for (std::size_t row = 0, target = 0; row < before_.size(); ++row) {
        while (sums_[target] != before_[row] + face.exponent) ++target;
        add_product(product[target], weights[row], face.coefficient);
      }
    }
    return product;
  }

private:
  std::vector<std::uint64_t> faces_;
  bool is_dense_;
  std::size_t size_ = 1;
  std::vector<std::uint64_t> sums_{0}, before_; // unless it is dense
};

} // namespace exodds::detail
