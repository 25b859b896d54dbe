#pragma once

// The highest or lowest of independent distributions.

#include <exodds/core/distribution.hpp>

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <utility>
#include <vector>

namespace exodds {

namespace detail {

/// The highest is at most a value when all of them are, so the running totals multiply.
template <class T>
distribution<T> extreme_of(const std::vector<distribution<T>>& rolls, bool is_lowest, const budget& limits) {
  if (rolls.empty()) throw bad_input("there must be at least one distribution to choose from");
  const work_meter meter(limits, "the highest or lowest");
  std::vector<T> values;
  cost width = 0;
  for (const distribution<T>& roll : rolls) {
    meter.store(values.size() + roll.size(), sizeof(T));
    values.insert(values.end(), roll.outcomes().begin(), roll.outcomes().end());
    width = width + limb_count(roll.total());
  }
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end(), [](const T& a, const T& b) { return !(a < b); }),
               values.end());
  if (is_lowest) std::reverse(values.begin(), values.end());
  std::vector<integer> reached(rolls.size());
  distribution_builder<T> results(meter);
  std::vector<std::size_t> passed(rolls.size());
  integer before, spare, finished = 1;
  for (const T& value : values) {
    meter.spend(30 * rolls.size());
    for (std::size_t i = 0; i < rolls.size(); ++i) {
      const std::size_t next = is_lowest ? rolls[i].size() - 1 - passed[i] : passed[i];
      if (passed[i] == rolls[i].size() || value < rolls[i].outcomes()[next] ||
          rolls[i].outcomes()[next] < value)
        continue;
      reached[i] += rolls[i].weight_at(next).value();
      if (++passed[i] == rolls[i].size()) finished *= reached[i];
    }
    if (std::find(passed.begin(), passed.end(), 0) != passed.end()) continue;
    meter.spend(width * width / 4);
    integer so_far = finished;
    for (std::size_t i = 0; i < rolls.size(); ++i)
      if (passed[i] != rolls[i].size()) multiply_by(so_far, reached[i], spare);
    results.add(value, integer(so_far - before));
    before = std::move(so_far);
  }
  return results.build();
}

} // namespace detail

template <outcome T>
distribution<T> highest_of(const std::vector<distribution<T>>& rolls, const budget& limits = {}) {
  return detail::extreme_of(rolls, false, limits);
}

template <outcome T>
distribution<T> lowest_of(const std::vector<distribution<T>>& rolls, const budget& limits = {}) {
  return detail::extreme_of(rolls, true, limits);
}

template <outcome T>
distribution<T> highest_of(std::initializer_list<distribution<T>> rolls, const budget& limits = {}) {
  return highest_of(std::vector(rolls), limits);
}

template <outcome T>
distribution<T> lowest_of(std::initializer_list<distribution<T>> rolls, const budget& limits = {}) {
  return lowest_of(std::vector(rolls), limits);
}

} // namespace exodds
