#pragma once

#include <exodds/core/detail/common_denominator.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/distribution.hpp>

#include <array>
#include <cstddef>

namespace exodds::detail {

/// E[X^0] to E[X^Order]. Sums stay whole, over one denominator, and are reduced once at the end.
template <std::size_t Order, class T>
std::array<rational, Order + 1> raw_moments(const distribution<T>& values) {
  common_denominator scale;
  for (const T& value : values.outcomes()) scale.include(value);
  std::array<integer, Order + 1> sums;
  for (auto [value, term] : values) {
    const integer whole = scale.whole(value);
    for (std::size_t order = 1; order <= Order; ++order) sums[order] += term *= whole;
  }
  std::array<rational, Order + 1> moments{1};
  for (std::size_t order = 1; order <= Order; ++order)
    moments[order] = {sums[order], values.total() * power(scale.value(), order)};
  return moments;
}

EXODDS_LAZY rational nonzero_variance(const rational& first, const rational& second);

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/core/detail/moments.ipp>
#endif
