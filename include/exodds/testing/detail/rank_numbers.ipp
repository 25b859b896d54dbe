#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/testing/detail/rank_numbers.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace exodds::testing::detail {

EXODDS_INLINE std::vector<std::uint32_t> rank_numbers::places() const {
  const auto is_lower = [&](std::uint32_t a, std::uint32_t b) { return ranks_->is_lower(a, b); };
  std::vector<std::uint32_t> ascending(ranks_->size()), found(ranks_->size());
  std::iota(ascending.begin(), ascending.end(), 0U);
  std::sort(ascending.begin(), ascending.end(), is_lower);
  for (std::size_t i = 1; i < ascending.size(); ++i)
    found[ascending[i]] = found[ascending[i - 1]] + (is_lower(ascending[i - 1], ascending[i]) ? 1 : 0);
  return found;
}

} // namespace exodds::testing::detail
