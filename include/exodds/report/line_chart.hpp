#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/rational.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace exodds::report {

struct line_series {
  std::string name;
  std::map<rational, rational> points;
  EXODDS_PRINTS_FIELDS(line_series, name, points)
};

struct line_chart {
  std::string title;
  std::string subtitle;
  std::string x_label;
  std::string y_label;
  std::vector<line_series> series = {};
  bool x_as_percent = false;
  bool y_as_percent = true;
  std::optional<rational> threshold = std::nullopt; ///< Drawn as a dashed line.
  EXODDS_PRINTS_FIELDS(line_chart, title, subtitle, x_label, y_label, series, x_as_percent, y_as_percent,
                       threshold)
};

std::string to_svg(const line_chart& chart);

} // namespace exodds::report

#ifndef EXODDS_COMPILED
#include <exodds/report/line_chart.ipp>
#endif
