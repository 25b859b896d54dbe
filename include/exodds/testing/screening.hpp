#pragma once

// Tests of records so long that an exact p-value would have millions of digits.

#include <exodds/core/detail/printing.hpp>
#include <exodds/testing/exact_tests.hpp>

#include <cstdint>
#include <vector>

namespace exodds::testing {

/// A number that `binomial_test` is proven not to exceed: that p-value rounded up to about twelve digits, or
/// 10^-1000 if it is less. It takes time in proportion to the square root of the trials.
rational binomial_test_at_most(const trial_setup& expected, std::int64_t observed,
                               tail side = tail::two_sided, const budget& limits = {});

struct screening {
  std::vector<count_check> checks;
  bool is_exact; ///< If not, each p-value is from `binomial_test_at_most`, so no count is accused wrongly.
  EXODDS_PRINTS_FIELDS(screening, checks, is_exact)
};

/// `check_counts` while its fractions can be found and printed within half the budget, and bounds beyond
/// that.
screening screen_counts(const std::vector<observation>& family, tail side = tail::two_sided,
                        const budget& limits = {});

} // namespace exodds::testing

#ifndef EXODDS_COMPILED
#include <exodds/testing/screening.ipp>
#endif
