#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/distribution.hpp>

#include <vector>

namespace exodds::detail {

/// The steps that a process takes, from the weight that still goes on after each. What goes on at the end
/// counts for the last step.
class stopping_times {
public:
  /// `going_on` out of `total`, before any step.
  EXODDS_LAZY stopping_times(const integer& going_on, const integer& total);

  /// The step multiplied the total by `factor`.
  EXODDS_LAZY void add_step(const integer& factor, const integer& going_on, const work_meter& meter);

  EXODDS_LAZY [[nodiscard]] distribution<int> build(const work_meter& meter) const;

private:
  integer going_on_;
  std::vector<integer> stopped_, factors_;
};

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/stopping_times.ipp>
#endif
