#pragma once

#include <exodds/core/compose.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/core/detail/require.hpp>

#include <cstdint>

namespace exodds {

/// Independent `trials`, each a success with probability `chance`.
struct trial_setup {
  std::int64_t trials;
  rational chance;
  EXODDS_PRINTS_FIELDS(trial_setup, trials, chance)
};

/// The number of successes.
EXODDS_LAZY distribution<std::int64_t> binomial(const trial_setup& setup, const budget& limits = {});

/// One tail alone. It stores no table, so it reaches far more trials than `binomial` does.
EXODDS_LAZY rational binomial_at_least(const trial_setup& setup, std::int64_t count,
                                       const budget& limits = {});

EXODDS_LAZY rational binomial_at_most(const trial_setup& setup, std::int64_t count,
                                      const budget& limits = {});

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/counting/binomial.ipp>
#endif
