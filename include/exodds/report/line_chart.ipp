#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/report/detail/canvas.hpp>
#include <exodds/report/line_chart.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

namespace exodds::report {

namespace detail {

/// The y axis always reaches 0.
inline std::array<axis, 2> axes_of(const line_chart& chart) {
  std::vector<rational> xs;
  std::vector<rational> ys{0, chart.threshold.value_or(0)};
  for (const line_series& one : chart.series) {
    for (const auto& [x, y] : one.points) {
      xs.push_back(x);
      ys.push_back(y);
    }
  }
  if (xs.empty()) throw bad_input("a line chart needs a point");
  const bool whole = !chart.x_as_percent && std::all_of(xs.begin(), xs.end(), [](const rational& x) {
    return x.denominator() == 1;
  });
  const auto [left, right] = std::minmax_element(xs.begin(), xs.end());
  const auto [low, high] = std::minmax_element(ys.begin(), ys.end());
  return {axis(*left, *right, 12, whole), axis(*low, *high, 7)};
}

} // namespace detail

EXODDS_INLINE std::string to_svg(const line_chart& chart) {
  using detail::canvas;
  const std::array<detail::axis, 2> axes = detail::axes_of(chart);
  canvas page(chart.title, chart.subtitle);
  std::vector<std::string> names;
  for (const line_series& one : chart.series) names.push_back(one.name);
  page.legend(names);

  const double left = 92;
  const double right = canvas::width - 40;
  const double bottom = page.top() + 316;
  const auto x_of = [&](const rational& x) { return left + (right - left) * axes[0].fraction(x); };
  const auto y_of = [&](const rational& y) { return bottom - 310 * axes[1].fraction(y); };
  const auto label = [](const detail::axis& along, const rational& tick, bool percent) {
    return percent ? along.label(tick, 100) + '%' : along.label(tick);
  };
  for (rational tick = axes[1].low; tick <= axes[1].high; tick += axes[1].step) {
    page.rule(left, y_of(tick), right, y_of(tick));
    page.note(left - 10, y_of(tick) + 4, label(axes[1], tick, chart.y_as_percent), "end");
  }
  for (rational tick = axes[0].low; tick <= axes[0].high; tick += axes[0].step) {
    page.rule(x_of(tick), bottom, x_of(tick), bottom + 5);
    page.note(x_of(tick), bottom + 21, label(axes[0], tick, chart.x_as_percent), "middle");
  }
  page.text((left + right) / 2, bottom + 44, detail::shortened(chart.x_label, 80), "middle");
  page.text(155 - bottom, 30, detail::shortened(chart.y_label, 46), "middle",
            R"svg( transform="rotate(-90)")svg");
  if (chart.threshold) page.rule(left, y_of(*chart.threshold), right, y_of(*chart.threshold), true);
  for (std::size_t i = 0; i < chart.series.size(); ++i) {
    std::vector<std::array<double, 2>> points;
    for (const auto& [x, y] : chart.series[i].points) points.push_back({x_of(x), y_of(y)});
    page.curve(points, detail::colour(i));
  }
  return page.finish(bottom + 62);
}

} // namespace exodds::report
