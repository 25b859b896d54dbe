#pragma once

#include <exodds/core/detail/interner.hpp>
#include <exodds/core/detail/weight_table.hpp>
#include <exodds/deck/detail/position.hpp>

#include <algorithm>
#include <span>
#include <vector>

namespace exodds::deck::detail {

/// Distinct positions with their weights. Inside a branch the weights add up to less than the total.
class state_table {
public:
  state_table(const layout& shape, integer total, const meter& usage)
      : shape_(shape), total_(std::move(total)), weights_(width_of(total_)), usage_(&usage) {}

  [[nodiscard]] const layout& shape() const { return shape_; }
  [[nodiscard]] const integer& total() const { return total_; }
  [[nodiscard]] std::size_t size() const { return weights_.size(); }
  [[nodiscard]] std::span<const cell> state(std::size_t i) const {
    return {cells_.data() + i * shape_.cells(), shape_.cells()};
  }
  [[nodiscard]] const_words weight(std::size_t i) const { return significant(weights_[i]); }

  /// The running weight of a state, valid until the next call.
  words operator[](std::span<const cell> wanted) {
    const auto fresh = static_cast<std::uint32_t>(size());
    const std::uint32_t row =
        index_.find_or_add(hash_bytes(0, wanted.data(), wanted.size_bytes()), fresh, [&](std::uint32_t i) {
          return std::equal(wanted.begin(), wanted.end(), state(i).begin());
        });
    if (row != fresh) return weights_[row];
    usage_->store(size() + 1, 2 * (wanted.size_bytes() + weights_.row_bytes() + 16));
    cells_.insert(cells_.end(), wanted.begin(), wanted.end());
    return weights_.append();
  }

private:
  layout shape_;
  integer total_;
  std::vector<cell> cells_;
  hash_index index_;
  weight_table weights_;
  const meter* usage_;
};

} // namespace exodds::deck::detail
