#pragma once

#include <exodds/core/detail/interner.hpp>
#include <exodds/core/detail/weight_table.hpp>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace exodds::detail {

/// What a distribution is made of: ascending outcomes, and weights that add up to `total`.
template <class T>
struct sorted_weights {
  std::vector<T> outcomes;
  weight_table weights;
  integer total;
};

/// Collects weights by outcome. They must add up to the total given at the start.
template <class T>
class tally {
public:
  tally(integer total, const meter& usage)
      : total_(std::move(total)), weights_(width_of(total_)), usage_(&usage) {}

  /// The running weight of `value`, valid until the next call.
  words operator[](const T& value) {
    const std::uint32_t row = seen_.number_of(value);
    if (row < weights_.size()) return weights_[row];
    usage_->store(row + 1, weights_.row_bytes() + interner<T>::bytes_each);
    return weights_.append();
  }

  [[nodiscard]] sorted_weights<T> sorted() const {
    const std::vector<T>& values = seen_.values();
    std::vector<std::uint32_t> order(values.size());
    std::iota(order.begin(), order.end(), 0U);
    std::sort(order.begin(), order.end(),
              [&](std::uint32_t a, std::uint32_t b) { return values[a] < values[b]; });
    sorted_weights<T> result{{}, weight_table(weights_.width(), values.size()), total_};
    result.outcomes.reserve(values.size());
    for (const std::uint32_t row : order) {
      if (result.outcomes.empty() || std::as_const(result.outcomes).back() < values[row])
        result.outcomes.push_back(values[row]);
      add(result.weights[result.outcomes.size() - 1], weights_[row]);
    }
    result.weights.shrink(result.outcomes.size());
    return result;
  }

private:
  integer total_;
  interner<T> seen_;
  weight_table weights_;
  const meter* usage_;
};

} // namespace exodds::detail
