#pragma once

// Tables of the core types.

#include <exodds/core/odds.hpp>
#include <exodds/core/statistics.hpp>
#include <exodds/report/document.hpp>

#include <string>
#include <utility>

namespace exodds::report {

inline table odds_table(std::string id, std::string title, const odds& shown) {
  return {std::move(id),
          std::move(title),
          {"result", "probability"},
          {{"win", chance(shown.win)}, {"draw", chance(shown.draw)}, {"lose", chance(shown.lose)}}};
}

/// Each outcome, ascending, under the heading `what`.
template <outcome T>
table distribution_table(std::string id, std::string title, std::string what, const distribution<T>& shown) {
  table made{std::move(id), std::move(title), {std::move(what), "probability"}};
  for (const auto& [value, weight] : shown) {
    const cell share = chance({weight, shown.total()});
    if constexpr (exact_number<T> && !std::same_as<T, bool>)
      made.rows.push_back({cell(value), share});
    else
      made.rows.push_back({exodds::detail::show(value), share});
  }
  return made;
}

/// Exactly, at least and at most each outcome.
template <exact_number T>
table tails_table(std::string id, std::string title, std::string what, const distribution<T>& shown) {
  table made{std::move(id), std::move(title), {std::move(what), "exactly", "at least", "at most"}};
  integer below;
  for (const auto& [value, weight] : shown) {
    const rational fewer = made.rows.empty() ? rational() : made.rows.back().back().value();
    below += weight;
    made.rows.push_back(
        {cell(value), chance({weight, shown.total()}), chance(1 - fewer), chance({below, shown.total()})});
  }
  return made;
}

template <exact_number T>
table moments_table(std::string id, std::string title, const distribution<T>& shown) {
  return {std::move(id),
          std::move(title),
          {"measure", "value"},
          {{"mean", mean(shown)}, {"variance", variance(shown)}}};
}

} // namespace exodds::report
