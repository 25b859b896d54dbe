#pragma once

// How many rolls it takes for a running total to reach a target, as in attacks to defeat an enemy.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/distribution.hpp>

#include <optional>

namespace exodds {

/// More than `most` rolls count as `most`. That may be `unlimited` only if every face is positive.
EXODDS_LAZY distribution<int> rolls_to_reach(const distribution<int>& roll, int target,
                                             std::optional<int> most, const budget& limits = {});

/// With no limit on the rolls. No face may be negative, since the mean is then seldom a fraction.
EXODDS_LAZY rational mean_rolls_to_reach(const distribution<int>& roll, int target,
                                         const budget& limits = {});

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/counting/rolls_to_reach.ipp>
#endif
