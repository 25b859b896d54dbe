#pragma once

#include <exodds/core/integer.hpp>

#include <cstddef>
#include <vector>

namespace exodds::detail {

struct flow {
  std::size_t column;
  integer amount;
};

/// Ascending by column. The first columns are the loop's states; any after them are ways out, or tallies.
using flow_row = std::vector<flow>;

} // namespace exodds::detail
