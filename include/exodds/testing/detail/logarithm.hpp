#pragma once

#include <exodds/core/rational.hpp>

namespace exodds::testing::detail {

using namespace exodds::detail;

/// Of a positive number of any size, to within 1e-15 times one more than its digits.
double log10_of(const integer& value);

/// A logarithm in floating point, with a bound on its error.
struct rough_log {
  double value = 0;
  double error = 0;

  rough_log() = default;
  explicit rough_log(const rational& positive);

  void operator+=(const rough_log& other);

  [[nodiscard]] bool is_surely_below(const rough_log& other) const;
};

} // namespace exodds::testing::detail

#ifndef EXODDS_COMPILED
#include <exodds/testing/detail/logarithm.ipp>
#endif
