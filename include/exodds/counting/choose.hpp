#pragma once

#include <exodds/core/detail/require.hpp>
#include <exodds/counting/detail/combinations.hpp>

#include <cstdint>

namespace exodds {

/// The ways to pick `k` of `n` things; 0 when `k` is not from 0 to `n`.
inline integer choose(std::int64_t n, std::int64_t k, const budget& limits = {}) {
  detail::require_not_negative("the number to choose from", n);
  const work_meter meter(limits, "the binomial coefficient");
  return detail::choose(n, k, meter);
}

} // namespace exodds
