#pragma once

#include <exodds/report/detail/canvas.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace exodds::report {

/// A square grid of probabilities with short labels. A square with no entry stays blank.
struct heat_map {
  std::string title;
  std::string subtitle;
  std::vector<std::string> labels = {};
  std::map<std::pair<std::size_t, std::size_t>, rational> chances = {}; ///< By row, then column.
};

namespace detail {

/// From pale yellow through teal to deep blue, darker all the way.
inline std::string shade(double share) {
  static constexpr std::array<std::array<double, 3>, 3> stops{
      {{255, 250, 205}, {80, 185, 190}, {16, 44, 120}}};
  const std::size_t from = share < 0.5 ? 0 : 1;
  const double along = 2 * share - static_cast<double>(from);
  const auto part = [&](std::size_t i) {
    return std::llround(stops.at(from).at(i) * (1 - along) + stops.at(from + 1).at(i) * along);
  };
  return concat("rgb(", part(0), ',', part(1), ',', part(2), ')');
}

} // namespace detail

inline std::string to_svg(const heat_map& chart) {
  using detail::canvas;
  const std::size_t size = chart.labels.size();
  detail::require_range("the number of labels", static_cast<std::int64_t>(size), 1, 40);
  canvas page(chart.title, chart.subtitle);
  const double left = 64;
  const double top = page.top() + 16;
  const double side = (canvas::width - canvas::margin - left) / static_cast<double>(size);
  const auto offset = [&](std::size_t i) { return side * static_cast<double>(i); };
  for (std::size_t i = 0; i < size; ++i) {
    const std::string label = detail::shortened(chart.labels[i], 6);
    page.text(left + offset(i) + side / 2, top - 7, label, "middle", R"( font-size="12")");
    page.text(left - 7, top + offset(i) + side / 2 + 4, label, "end", R"( font-size="12")");
  }
  for (const auto& [place, value] : chart.chances) {
    const auto [row, column] = place;
    if (row >= size || column >= size)
      throw bad_input(detail::concat("the square ", place, " is outside a grid of ", size));
    detail::require_probability("a square", value);
    const std::string hint =
        detail::concat(chart.labels[row], ' ', chart.labels[column], ": ", to_percent(value));
    page.box(left + offset(column), top + offset(row), side - 1, side - 1, detail::shade(to_double(value)),
             hint);
    page.inset(left + offset(column) + side / 2, top + offset(row) + side / 2 + 3.5,
               detail::replace_all(to_percent(value, 0), "%", ""), value > rational(13, 20));
  }
  const double bottom = top + offset(size) + 14;
  for (int step = 0; step <= 50; ++step)
    page.box(left + 26 + 4 * step, bottom, 4.5, 12, detail::shade(step / 50.0));
  page.note(left, bottom + 11, "0%", "start");
  page.note(left + 238, bottom + 11, "100%", "start");
  return page.finish(bottom + 32);
}

} // namespace exodds::report
