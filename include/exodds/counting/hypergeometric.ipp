#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/ratio_series.hpp>
#include <exodds/counting/hypergeometric.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace exodds {

EXODDS_LAZY distribution<std::int64_t> hypergeometric(const draw_setup& setup, const budget& limits) {
  const std::int64_t population = setup.population;
  detail::require_not_negative("population", population);
  detail::require_part_of("successes", setup.successes, "the population", population);
  detail::require_part_of("draws", setup.draws, "the population", population);
  // Draws and successes can trade places. Take the way round that has the smaller total.
  std::int64_t draws = setup.draws;
  std::int64_t marked = setup.successes;
  if ((std::min)(marked, population - marked) < (std::min)(draws, population - draws))
    std::swap(draws, marked);
  const std::int64_t plain = population - marked;
  const std::int64_t low = (std::max)(std::int64_t{0}, draws - plain);
  const std::int64_t high = (std::min)(draws, marked);

  const work_meter meter(limits, "the hypergeometric distribution");
  detail::foresee_series(detail::cost(high - low) + 1, detail::limbs_in_choose(population, draws), meter);
  const integer first = detail::choose(marked, low, meter) * detail::choose(plain, draws - low, meter);
  const auto ratio = [&](std::int64_t k) {
    return std::pair{integer(marked - k) * (draws - k), integer(k + 1) * (plain - draws + k + 1)};
  };
  return detail::ratio_series(low, high, first, detail::choose(population, draws, meter), ratio, meter);
}

EXODDS_LAZY distribution<std::int64_t> negative_hypergeometric(const wait_setup& setup,
                                                               const budget& limits) {
  const std::int64_t population = setup.population;
  const std::int64_t needed = setup.needed;
  detail::require_not_negative("population", population);
  detail::require_part_of("successes", setup.successes, "the population", population);
  detail::require_not_negative("needed", needed);
  if (needed > setup.successes)
    throw impossible(detail::concat(needed, " marked ones can never be drawn from ", setup.successes));
  if (needed == 0) return certain(std::int64_t{0});
  const std::int64_t later = setup.successes - needed;

  const work_meter meter(limits, "the negative hypergeometric distribution");
  detail::foresee_series(detail::cost(population - setup.successes) + 1,
                         detail::limbs_in_choose(population, setup.successes), meter);
  const auto ratio = [&](std::int64_t at) {
    return std::pair{integer(at) * (population - at - later), integer(at - needed + 1) * (population - at)};
  };
  return detail::ratio_series(needed, population - later, detail::choose(population - needed, later, meter),
                              detail::choose(population, setup.successes, meter), ratio, meter);
}

EXODDS_LAZY distribution<std::vector<int>>
multivariate_hypergeometric(const std::vector<int>& copies, std::int64_t draws, const budget& limits) {
  const work_meter meter(limits, "the joint distribution");
  return detail::joint_draws(copies, draws, meter).result();
}

} // namespace exodds
