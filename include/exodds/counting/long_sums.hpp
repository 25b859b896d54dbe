#pragma once

// Sums of many terms, and the ways to keep them short.

#include <exodds/counting/sums.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace exodds {

/// The total of independent rolls. Like ones are summed together, and the rest smallest first.
template <summable T>
requires std::same_as<T, detail::sum_type<T, T>> distribution<T>
sum_of_all(const std::vector<distribution<T>>& rolls, const budget& limits = {}) {
  constexpr std::size_t most_compared = 16;
  const work_meter meter(limits, "the sum");
  std::vector<std::pair<distribution<T>, std::int64_t>> kinds;
  for (const distribution<T>& roll : rolls) {
    const auto last = kinds.rbegin() + static_cast<std::ptrdiff_t>((std::min)(kinds.size(), most_compared));
    const auto like = std::find_if(kinds.rbegin(), last, [&](const auto& kind) {
      if (kind.first.total() != roll.total() || kind.first.outcomes() != roll.outcomes()) return false;
      meter.spend(detail::cost(roll.size()) * detail::gcd_work(roll.total()));
      return kind.first == roll;
    });
    if (like == last)
      kinds.emplace_back(roll, 1);
    else
      ++like->second;
  }
  std::multimap<std::size_t, distribution<T>> by_size;
  const auto add = [&](const distribution<T>& part) { by_size.emplace(part.size(), part); };
  for (const auto& [roll, count] : kinds) add(sum(roll, count, meter));
  while (by_size.size() > 1) {
    const distribution<T> smallest = by_size.extract(by_size.begin()).mapped();
    add(sum(smallest, by_size.extract(by_size.begin()).mapped(), meter));
  }
  return by_size.empty() ? certain(T{0}) : by_size.begin()->second;
}

namespace detail {

/// The total of `count` rolls, or `ceiling` if that is less. The work follows the ceiling, however high the
/// dice can go. No face may be negative.
template <summable T>
requires std::same_as<T, detail::sum_type<T, T>> distribution<T>
sum_up_to(const distribution<T>& roll, int count, const T& ceiling, const budget& limits = {}) {
  require_not_negative("the number of dice", count);
  if (roll.lowest() < 0) throw bad_input(concat("the face ", roll.lowest(), " is negative"));
  const work_meter meter(limits, "the sum");
  const auto capped = [&](const distribution<T>& total) {
    return in_lowest_terms(total.transform([&](const T& value) { return (std::min)(value, ceiling); }, meter),
                           meter);
  };
  if (count <= 1) return capped(sum(roll, count, meter));
  const distribution<T> half = sum_up_to(roll, count / 2, ceiling, meter),
                        both = capped(sum(half, half, meter));
  return count % 2 == 0 ? both : capped(sum(both, capped(roll), meter));
}

/// The same outcomes, with weights of at most that many bits. The chance of any set of them is off by at most
/// `size() / 2^bits`.
template <outcome T>
distribution<T> with_short_weights(const distribution<T>& values, unsigned bits, const budget& limits = {}) {
  const work_meter meter(limits, "rounding a distribution");
  distribution_builder<T> results(meter);
  for (const auto& [value, weight] : values) {
    meter.spend(cost(limb_count(values.total()) + 10) * (bits / 16 + 10));
    results.add(value, (std::max)(integer((weight << bits) / values.total()), integer(1)));
  }
  return results.build();
}

} // namespace detail

} // namespace exodds
