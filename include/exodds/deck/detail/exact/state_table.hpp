#pragma once

#include <exodds/core/distribution.hpp>
#include <exodds/deck/detail/exact/position.hpp>

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Distinct positions with their weights. Inside a branch the weights add up to less than the total.
class state_table {
public:
  state_table(const layout& shape, integer total, const work_meter& meter)
      : shape_(shape), total_(std::move(total)), states_(meter) {}

  [[nodiscard]] const layout& shape() const { return shape_; }
  [[nodiscard]] const integer& total() const { return total_; }
  [[nodiscard]] std::size_t size() const { return states_.size(); }
  [[nodiscard]] std::span<const cell> state(std::size_t i) const { return states_.outcome_at(i); }
  [[nodiscard]] weight_view weight(std::size_t i) const { return states_.weight_at(i); }

  void add(std::span<const cell> state, const weight_view& weight, const weight_view& factor = 1) {
    require_invariant(state.size() == shape_.cells(), "a state has its table's shape");
    states_.add(state, weight, factor);
  }

  [[nodiscard]] integer sum_of_weights() const {
    integer sum;
    for (std::size_t i = 0; i < size(); ++i) sum += weight(i).value();
    require_invariant(sum <= total_, "weights are within their total");
    return sum;
  }

private:
  layout shape_;
  integer total_;
  distribution_builder<std::vector<cell>> states_;
};

} // namespace exodds::deck::detail
