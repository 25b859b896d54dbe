#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/require.hpp>
#include <exodds/counting/choose.hpp>
#include <exodds/counting/detail/combinations.hpp>

#include <cstdint>

namespace exodds {

EXODDS_LAZY integer choose(std::int64_t n, std::int64_t k, const budget& limits) {
  detail::require_not_negative("the number to choose from", n);
  const work_meter meter(limits, "the binomial coefficient");
  return detail::choose(n, k, meter);
}

} // namespace exodds
