#pragma once

#include <exodds/core/weight_view.hpp>

#include <cstddef>
#include <vector>

namespace exodds::detail {

struct placed_weight {
  std::size_t row;
  weight_view weight;
};

struct placed_weights {
  std::vector<placed_weight> terms;
  std::size_t width; ///< Of the longest, at least.
};

} // namespace exodds::detail
