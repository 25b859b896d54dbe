#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/testing/fit.hpp>

#include <cstdint>
#include <optional>

namespace exodds::testing {

namespace detail {

EXODDS_INLINE std::optional<integer> squared_score(std::int64_t observed, std::int64_t runs,
                                                   const integer& weight, const integer& total) {
  const integer gap = total * observed - weight * runs, spread = weight * (total - weight) * runs;
  if (spread == 0) return gap == 0 ? std::optional<integer>(0) : std::nullopt;
  return gap * gap / spread;
}

} // namespace detail

} // namespace exodds::testing
