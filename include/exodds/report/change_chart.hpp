#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/rational.hpp>

#include <optional>
#include <string>
#include <vector>

namespace exodds::report {

struct change {
  rational value;
  rational low = value, high = value; ///< An estimate's interval.
  EXODDS_PRINTS_FIELDS(change, value, low, high)
};

struct change_series {
  std::string name;
  std::vector<std::optional<change>> changes; ///< One for each label.
  EXODDS_PRINTS_FIELDS(change_series, name, changes)
};

/// Horizontal bars of gains and losses in a probability, on both sides of zero, a row for each label.
struct change_chart {
  std::string title;
  std::string subtitle;
  std::vector<std::string> labels = {};
  std::vector<change_series> series = {};
  EXODDS_PRINTS_FIELDS(change_chart, title, subtitle, labels, series)
};

std::string to_svg(const change_chart& chart);

} // namespace exodds::report

#ifndef EXODDS_COMPILED
#include <exodds/report/change_chart.ipp>
#endif
