#pragma once

#include <exodds/core/compose.hpp>

#include <functional>
#include <numeric>
#include <optional>
#include <vector>

namespace exodds {

/// In place of a number of retries: the exact limit of trying for ever.
inline constexpr std::optional<int> unlimited;

/// A fair die numbered 1 to `sides`.
inline distribution<int> die(int sides, const budget& limits = {}) {
  if (sides < 1) throw bad_input(detail::concat("a die has ", sides, " sides, but needs at least 1"));
  detail::meter(limits, "the die").store(sides, sizeof(int) + sizeof(detail::word));
  const auto size = static_cast<std::size_t>(sides);
  detail::sorted_weights<int> parts{std::vector<int>(size), detail::weight_table(1, size), sides};
  for (std::size_t i = 0; i < size; ++i) {
    parts.outcomes[i] = static_cast<int>(i + 1);
    parts.weights[i][0] = 1;
  }
  return distribution<int>(std::move(parts));
}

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

  detail::meter usage(limits, "rerolling");
  const auto retries = static_cast<std::uint64_t>(*times);
  usage.store(roll.size(), detail::width_of_power(roll.total(), retries + 1) * sizeof(detail::word));
  const integer total = detail::bounded_power(roll.total(), retries + 1, usage);
  const integer to_last_roll = detail::power(rejected_weight, retries);
  const integer to_any_roll = detail::exact_quotient(total - to_last_roll * rejected_weight, kept_weight);
  detail::weight_table weights(detail::width_of(total), roll.size());
  for (std::size_t i = 0; i < roll.size(); ++i)
    detail::add_product(weights[i], detail::words_of(rejected[i] ? to_last_roll : to_any_roll),
                        roll.rows()[i]);
  return distribution<T>({roll.outcomes(), std::move(weights), total});
}

} // namespace exodds
