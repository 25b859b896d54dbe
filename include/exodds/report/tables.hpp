#pragma once

// Tables of the core types. Each row takes a gcd, so the long ones take a budget; the default is none.

#include <exodds/core/odds.hpp>
#include <exodds/core/statistics.hpp>
#include <exodds/report/document.hpp>

#include <concepts>
#include <string>
#include <utility>

namespace exodds::report {

table odds_table(std::string id, std::string title, const odds& chances);

/// Each outcome, ascending, under the heading `what`.
template <outcome T>
table distribution_table(std::string id, std::string title, std::string what, const distribution<T>& values,
                         const budget& limits = exodds::detail::no_limits()) {
  table listing{std::move(id), std::move(title), {std::move(what), "probability"}};
  const work_meter meter(limits, "reducing every row's fraction");
  const exodds::detail::cost row_work = exodds::detail::gcd_work(values.total());
  meter.foresee(row_work * values.size());
  for (const auto& [value, weight] : values) {
    meter.spend(row_work);
    const cell share = chance({weight, values.total()});
    if constexpr (exact_number<T> && !std::same_as<T, bool>)
      listing.rows.push_back({cell(value), share});
    else
      listing.rows.push_back({exodds::detail::show(value), share});
  }
  return listing;
}

/// Exactly, at least and at most each outcome.
template <exact_number T>
table tails_table(std::string id, std::string title, std::string what, const distribution<T>& values,
                  const budget& limits = exodds::detail::no_limits()) {
  table listing{std::move(id), std::move(title), {std::move(what), "exactly", "at least", "at most"}};
  const work_meter meter(limits, "reducing every row's fractions");
  const exodds::detail::cost row_work = 2 * exodds::detail::gcd_work(values.total());
  meter.foresee(row_work * values.size());
  integer below;
  for (const auto& [value, weight] : values) {
    meter.spend(row_work);
    const rational fewer = listing.rows.empty() ? rational() : listing.rows.back().back().value();
    below += weight;
    listing.rows.push_back(
        {cell(value), chance({weight, values.total()}), chance(1 - fewer), chance({below, values.total()})});
  }
  return listing;
}

template <exact_number T>
table moments_table(std::string id, std::string title, const distribution<T>& values) {
  return {std::move(id),
          std::move(title),
          {"measure", "value"},
          {{"mean", mean(values)}, {"variance", variance(values)}}};
}

} // namespace exodds::report

#ifndef EXODDS_COMPILED
#include <exodds/report/tables.ipp>
#endif
