#pragma once

#include <exodds/core/compose.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/counting/choose.hpp>
#include <exodds/counting/detail/joint_draws.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace exodds {

/// Drawing without replacement: `successes` of the `population` are marked, and `draws` are taken.
struct draw_setup {
  std::int64_t population;
  std::int64_t successes;
  std::int64_t draws;
  EXODDS_PRINTS_FIELDS(draw_setup, population, successes, draws)
};

/// Drawing without replacement until `needed` of the marked ones have come up.
struct wait_setup {
  std::int64_t population;
  std::int64_t successes;
  std::int64_t needed = 1;
  EXODDS_PRINTS_FIELDS(wait_setup, population, successes, needed)
};

/// How many marked ones are drawn. The cost follows the least of the draws, the successes and their
/// complements, not the population.
EXODDS_LAZY distribution<std::int64_t> hypergeometric(const draw_setup& setup, const budget& limits = {});

/// The position, from 1, at which the last `needed` marked one is drawn.
EXODDS_LAZY distribution<std::int64_t> negative_hypergeometric(const wait_setup& setup,
                                                               const budget& limits = {});

/// How many of each kind are drawn, given the copies of every kind in the deck.
template <std::size_t Kinds>
distribution<std::array<int, Kinds>> multivariate_hypergeometric(const std::array<int, Kinds>& copies,
                                                                 std::int64_t draws,
                                                                 const budget& limits = {}) {
  const work_meter meter(limits, "the joint distribution");
  return detail::joint_draws(copies, draws, meter).result();
}

/// The same, for a number of kinds known only at run time. Slower, since each outcome is a vector.
EXODDS_LAZY distribution<std::vector<int>>
multivariate_hypergeometric(const std::vector<int>& copies, std::int64_t draws, const budget& limits = {});

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/counting/hypergeometric.ipp>
#endif
