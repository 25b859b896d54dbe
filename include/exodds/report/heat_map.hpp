#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/rational.hpp>

#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace exodds::report {

/// A grid of probabilities with short labels. A square with no entry stays blank.
struct heat_map {
  std::string title;
  std::string subtitle;
  std::vector<std::string> labels = {};
  std::map<std::pair<std::size_t, std::size_t>, rational> chances = {}; ///< By row, then column.
  std::vector<std::string> column_labels = {}; ///< If they are not the rows' `labels`.
  std::string row_title = {}, column_title = {};
  bool as_percent = true; ///< If not, the values may be any numbers, and the shades span them.
  EXODDS_PRINTS_FIELDS(heat_map, title, subtitle, labels, chances, column_labels, row_title, column_title,
                       as_percent)
};

std::string to_svg(const heat_map& chart);

} // namespace exodds::report

#ifndef EXODDS_COMPILED
#include <exodds/report/heat_map.ipp>
#endif
