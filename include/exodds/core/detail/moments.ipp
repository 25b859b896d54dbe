#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/moments.hpp>

namespace exodds::detail {

EXODDS_LAZY rational nonzero_variance(const rational& first, const rational& second) {
  rational result = second - first * first;
  if (result == 0) throw bad_input("a distribution with one outcome has no skewness or kurtosis");
  return result;
}

} // namespace exodds::detail
