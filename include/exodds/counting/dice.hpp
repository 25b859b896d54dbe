#pragma once

#include <exodds/core/compose.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/unlimited.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace exodds {

/// A fair die numbered 1 to `sides`.
EXODDS_LAZY distribution<int> die(int sides, const budget& limits = {});

/// Rolls again while `again(outcome)` holds, at most `times` times; the last roll stands.
template <outcome T, std::predicate<const T&> Again>
distribution<T> reroll(const distribution<T>& roll, Again again, std::optional<int> times,
                       const budget& limits = {}) {
  if (times) detail::require_not_negative("the number of rerolls", *times);
  std::vector<bool> rejected;
  integer rejected_weight;
  for (const auto& [value, weight] : roll) {
    rejected.push_back(std::invoke(again, value));
    if (rejected.back()) rejected_weight += weight;
  }
  const integer kept_weight = roll.total() - rejected_weight;
  if (!times) {
    if (kept_weight == 0) throw impossible("every outcome is rolled again, so the rerolls never end");
    return roll.given([&](const T& value) { return !std::invoke(again, value); });
  }
  if (kept_weight == 0 || rejected_weight == 0) return roll;

  const work_meter meter(limits, "rerolling");
  const auto retries = static_cast<std::uint64_t>(*times);
  meter.store(roll.size(), detail::bytes_in_power(roll.total(), retries + 1));
  const integer total = detail::bounded_power(roll.total(), retries + 1, meter);
  // A rejected face stands only on the last roll. Any other stands on whichever roll shows it.
  const integer to_last_roll = detail::power(rejected_weight, retries);
  const integer to_any_roll = detail::exact_quotient(total - to_last_roll * rejected_weight, kept_weight);
  distribution_builder<T> results(meter);
  for (std::size_t i = 0; i < roll.size(); ++i)
    results.add(roll.outcomes()[i], roll.weight_at(i), rejected[i] ? to_last_roll : to_any_roll);
  return results.build();
}

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/counting/dice.ipp>
#endif
