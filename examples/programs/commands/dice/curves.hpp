#pragma once

// The outcomes of distributions, as tables and as a chart.

#include "layout.hpp"

#include <string>
#include <vector>

namespace commands::dice {

/// Refuses tables that would not fit, before any is made. Fractions that alone are too long give way to
/// decimals.
void make_room(std::vector<curve>& curves, std::size_t columns, const layout& wanted);

/// A row for each outcome, with its label if any are named. A row at an end that has no limit gathers all
/// that lies beyond. `has_tails` adds the chances of at least and at most each.
report::table outcome_table(std::string id, const curve& one, bool has_tails, const layout& wanted);

/// A column for each curve.
report::table side_by_side(const std::vector<curve>& curves, const layout& wanted);

/// Adds a table with a row for each curve, and a column for each word. `what` heads the curves' names.
void add_named_ranges(answer& result, const std::vector<curve>& curves, const std::string& what,
                      const layout& wanted);

chart chart_of(std::string title, const std::vector<curve>& curves, const layout& wanted);

/// Makes each differ from the others and from `taken`, as the keys of JSON must.
std::vector<std::string> distinct(const std::vector<std::string>& names,
                                  const std::vector<std::string>& taken);

} // namespace commands::dice
