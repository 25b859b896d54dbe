#pragma once

#include <exodds/core/detail/weight_table.hpp>
#include <exodds/counting/detail/fold_states.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace exodds::detail {

/// The weights of a fold after some faces. Each state has some places, and rows only for those it has
/// reached.
class fold_layer {
public:
  static constexpr std::uint32_t not_reached = UINT32_MAX;

  fold_layer(std::size_t places, std::size_t width, const work_meter& meter)
      : places_(places), weights_(width), meter_(&meter) {}

  /// Keeps the memory.
  void clear() {
    first_rows_.clear();
    weights_.reset(weights_.width());
    states_ = 0;
  }

  [[nodiscard]] bool lacks(std::size_t state) const { return state >= states_; }

  /// Makes room for a state that it lacks.
  void include(std::size_t state, cost state_bytes) {
    states_ = state + state / 8 + (places_ > 256 ? 1 : 16);
    meter_->store(state + 1, 0);
    meter_->allocate(2 * (cost(states_) * places_ * sizeof(std::uint32_t) + state_bytes));
    first_rows_.resize(states_ * places_, not_reached);
  }

  [[nodiscard]] std::span<const std::uint32_t> first_rows(std::size_t state) const {
    return {first_rows_.data() + state * places_, places_};
  }

  /// The first of the place's `rows`, which are added when it is first reached.
  BOOST_FORCEINLINE std::uint32_t reach(std::size_t state, std::size_t place, std::size_t rows = 1) {
    std::uint32_t& first = first_rows_[state * places_ + place];
    if (first == not_reached) first = add_rows(rows);
    return first;
  }

  [[nodiscard]] std::size_t rows() const { return weights_.size(); }
  limb_span operator[](std::size_t row) { return weights_[row]; }

private:
  BOOST_NOINLINE std::uint32_t add_rows(std::size_t rows) {
    const std::size_t first = weights_.size();
    if (first + rows > rows_allowed_) {
      rows_allowed_ = first + rows + first / 64;
      meter_->store(rows_allowed_, weights_.row_bytes());
    }
    while (rows-- > 0) weights_.append();
    return static_cast<std::uint32_t>(first);
  }

  std::size_t places_, states_ = 0;
  std::size_t rows_allowed_ = 0; // the budget is asked for several at a time
  std::vector<std::uint32_t> first_rows_;
  weight_table weights_;
  const work_meter* meter_;
};

} // namespace exodds::detail
