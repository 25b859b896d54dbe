#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/stopping_times.hpp>

#include <cstddef>

namespace exodds::detail {

EXODDS_LAZY stopping_times::stopping_times(const integer& going_on, const integer& total)
    : going_on_(going_on), stopped_{total - going_on} {}

EXODDS_LAZY void stopping_times::add_step(const integer& factor, const integer& going_on,
                                          const work_meter& meter) {
  meter.store(stopped_.size(), bytes_in(going_on) + 2 * sizeof(integer));
  stopped_.push_back(going_on_ * factor - going_on);
  factors_.push_back(factor);
  going_on_ = going_on;
}

EXODDS_LAZY distribution<int> stopping_times::build(const work_meter& meter) const {
  distribution_builder<int> steps(meter);
  steps.add(static_cast<int>(factors_.size()), going_on_);
  integer scale = 1;
  for (std::size_t step = stopped_.size(); step-- > 0;) {
    steps.add(static_cast<int>(step), stopped_[step], scale);
    if (step > 0) scale *= factors_[step - 1];
  }
  return steps.build();
}

} // namespace exodds::detail
