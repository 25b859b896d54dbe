#pragma once

#include <exodds/core/budget.hpp>

#include <cstdint>

namespace exodds::testing::detail {

using namespace exodds::detail;

/// The least value from `low` to `high` at which a rising condition holds, or `high + 1`.
template <class Holds>
std::int64_t first_where(std::int64_t low, std::int64_t high, Holds holds) {
  for (++high; low < high;) {
    const std::int64_t middle = low + (high - low) / 2;
    if (holds(middle))
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

} // namespace exodds::testing::detail
