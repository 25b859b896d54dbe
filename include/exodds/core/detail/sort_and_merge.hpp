#pragma once

// Values with a weight each, in any order and with repeats, into the parts of a distribution.
//
// Only the values are moved: each learns its place, and the weights are then added up there in one pass. A
// few values, or many that only rise or only fall, need no sorting, hashing or memory of their own.

#include <exodds/core/detail/interner.hpp>
#include <exodds/core/detail/sorted_weights.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace exodds::detail {

/// Up to this many values are sorted by insertion.
inline constexpr std::size_t few_values = 24;

/// Leaves the distinct values, ascending, and returns the place that each first value has among them.
template <class T>
limb_buffer sort_distinct(std::vector<T>& values) {
  const std::size_t count = values.size();
  limb_buffer places(count);
  std::iota(places.begin(), places.end(), limb{0});
  if (detail::is_strictly_ascending(values.cbegin(), values.cend())) return places;
  if (detail::is_strictly_ascending(values.crbegin(), values.crend())) {
    std::reverse(values.begin(), values.end());
    std::reverse(places.begin(), places.end());
    return places;
  }
  limb_buffer order = places;
  if (count > 2 && std::is_sorted(values.crbegin(), values.crend())) {
    std::reverse(values.begin(), values.end());
    std::reverse(order.begin(), order.end());
  } else if (count <= few_values) {
    for (std::size_t next = 1; next < count; ++next) {
      if (!(std::as_const(values)[next] < std::as_const(values)[next - 1])) continue;
      T value = std::move(values[next]);
      std::size_t at = next;
      do {
        values[at] = std::move(values[at - 1]);
        order[at] = order[at - 1];
      } while (--at > 0 && value < std::as_const(values)[at - 1]);
      values[at] = std::move(value);
      order[at] = static_cast<limb>(next);
    }
  } else if (!std::is_sorted(values.cbegin(), values.cend())) {
    std::vector<T> given = std::exchange(values, {});
    std::sort(order.begin(), order.end(), [&given = std::as_const(given)](limb a, limb b) {
      return given[static_cast<std::size_t>(a)] < given[static_cast<std::size_t>(b)];
    });
    values.reserve(count);
    for (const limb from : order) values.push_back(std::move(given[static_cast<std::size_t>(from)]));
  }
  std::size_t last = 0;
  places[static_cast<std::size_t>(order[0])] = 0;
  for (std::size_t i = 1; i < count; ++i) {
    if (std::as_const(values)[last] < std::as_const(values)[i] && ++last != i)
      values[last] = std::move(values[i]);
    places[static_cast<std::size_t>(order[i])] = static_cast<limb>(last);
  }
  if (last + 1 < count) values.erase(values.begin() + static_cast<std::ptrdiff_t>(last) + 1, values.end());
  return places;
}

/// The same for values of which many may be repeats, which hashing finds sooner than sorting does.
template <class T>
limb_buffer sort_repeated(std::vector<T>& values) {
  if (values.size() <= few_values || std::is_sorted(values.cbegin(), values.cend()) ||
      std::is_sorted(values.crbegin(), values.crend()))
    return sort_distinct(values);
  interner<T> distinct;
  limb_buffer places(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) places[i] = distinct.intern(std::as_const(values)[i]);
  values = distinct.values();
  const limb_buffer sorted_places = sort_distinct(values);
  for (limb& place : places) place = sorted_places[static_cast<std::size_t>(place)];
  return places;
}

/// Merges the values that `<` calls equal. Each has its row of `weights`, which add up to `total`.
template <class T>
sorted_weights<T> sort_and_merge(std::vector<T> values, const weight_table& weights, integer total,
                                 bool has_repeats = true) {
  const limb_buffer places = has_repeats ? sort_repeated(values) : sort_distinct(values);
  if (values.capacity() > 2 * values.size() + few_values) values.shrink_to_fit();
  const std::size_t rows = values.size();
  return {std::move(values), weights.gathered(places, rows, limb_count(total)), std::move(total)};
}

} // namespace exodds::detail
