#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/rational.hpp>

#include <string>
#include <vector>

namespace exodds::report {

struct bar_series {
  std::string name;
  std::vector<rational> chances; ///< One for each label.
  EXODDS_PRINTS_FIELDS(bar_series, name, chances)
};

/// Horizontal bars of probabilities, a row for each label.
struct bar_chart {
  std::string title;
  std::string subtitle;
  std::vector<std::string> labels = {};
  std::vector<bar_series> series = {};
  bool stacked = false;   ///< End to end, for parts of a whole; otherwise side by side.
  bool as_percent = true; ///< If not, the values may be any numbers.
  EXODDS_PRINTS_FIELDS(bar_chart, title, subtitle, labels, series, stacked, as_percent)
};

std::string to_svg(const bar_chart& chart);

} // namespace exodds::report

#ifndef EXODDS_COMPILED
#include <exodds/report/bar_chart.ipp>
#endif
