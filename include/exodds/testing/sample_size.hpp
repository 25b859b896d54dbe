#pragma once

#include <exodds/core/budget.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/core/rational.hpp>

#include <cstdint>

namespace exodds::testing {

/// A one-sided binomial test of `fair` at level `alpha`, which should catch `cheat` with chance `power`.
struct test_plan {
  rational fair;
  rational cheat;
  rational alpha;
  rational power;
  EXODDS_PRINTS_FIELDS(test_plan, fair, cheat, alpha, power)
};

struct sample_size {
  std::int64_t least;       ///< The first number of trials that reaches the power.
  std::int64_t stable_from; ///< The power is reached here and at every larger number.
  friend bool operator==(const sample_size&, const sample_size&) = default;
  EXODDS_PRINTS_FIELDS(sample_size, least, stable_from)
};

/// Scans every number of trials, since the power of an exact test rises in a saw-tooth.
sample_size trials_needed(test_plan plan, const budget& limits = {});

} // namespace exodds::testing

#ifndef EXODDS_COMPILED
#include <exodds/testing/sample_size.ipp>
#endif
