#pragma once

// Distributions by a few figures each.

#include "layout.hpp"

#include <string>
#include <vector>

namespace commands::dice {

/// The mean and the spread, and with `is_full` the least, the median and the most.
std::vector<std::string> summary_columns(bool is_full, const layout& wanted);
std::vector<report::cell> summary_cells(const exodds::proven_distribution& totals, bool is_full,
                                        const layout& wanted);

/// Empty, if the bounds leave it open.
report::cell quantile_cell(const exodds::proven_distribution& totals, const rational& level);

inline constexpr const char* cut_column = "cut at most";

/// A row for each curve. `what` heads their names.
report::table summary_table(const std::vector<curve>& curves, const std::string& what, const layout& wanted);

/// Draws the means, or the chance of each named outcome. Names that differ only in one number or two, as a
/// loop makes them, give a line or a heat map.
chart chart_of_many(const std::string& title, const std::vector<curve>& curves, const layout& wanted);

} // namespace commands::dice
