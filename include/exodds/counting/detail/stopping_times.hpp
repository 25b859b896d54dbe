#pragma once

#include <exodds/core/distribution.hpp>

#include <cstddef>
#include <vector>

namespace exodds::detail {

/// The steps that a process takes, from the weight that still goes on after each. What goes on at the end
/// counts for the last step.
template <class = on_demand>
class stopping_times {
public:
  /// `going_on` out of `total`, before any step.
  stopping_times(const integer& going_on, const integer& total)
      : going_on_(going_on), stopped_{total - going_on} {}

  /// The step multiplied the total by `factor`.
  void add_step(const integer& factor, const integer& going_on, const work_meter& meter) {
    meter.store(stopped_.size(), bytes_in(going_on) + 2 * sizeof(integer));
    stopped_.push_back(going_on_ * factor - going_on);
    factors_.push_back(factor);
    going_on_ = going_on;
  }

  [[nodiscard]] distribution<int> build(const work_meter& meter) const {
    distribution_builder<int> steps(meter);
    steps.add(static_cast<int>(factors_.size()), going_on_);
    integer scale = 1;
    for (std::size_t step = stopped_.size(); step-- > 0;) {
      steps.add(static_cast<int>(step), stopped_[step], scale);
      if (step > 0) scale *= factors_[step - 1];
    }
    return steps.build();
  }

private:
  integer going_on_;
  std::vector<integer> stopped_, factors_;
};

} // namespace exodds::detail
