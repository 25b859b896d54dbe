#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/report/change_chart.hpp>
#include <exodds/report/detail/canvas.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace exodds::report {

namespace detail {

inline axis change_axis(const change_chart& chart) {
  if (chart.labels.empty() || chart.series.empty())
    throw bad_input("a change chart needs a label and a series");
  rational least, greatest{1, 1000};
  for (const change_series& one : chart.series) {
    if (one.changes.size() != chart.labels.size())
      throw bad_input(concat("the series ", quote(one.name), " has ", one.changes.size(), " values for ",
                             chart.labels.size(), " labels"));
    for (const std::optional<change>& moved : one.changes) {
      if (!moved) continue;
      least = (std::min)({least, moved->low, moved->value});
      greatest = (std::max)({greatest, moved->high, moved->value});
    }
  }
  return {least, greatest, 8};
}

} // namespace detail

EXODDS_INLINE std::string to_svg(const change_chart& chart) {
  using detail::canvas;
  const detail::axis scale = detail::change_axis(chart);
  canvas page(chart.title, chart.subtitle);
  std::vector<std::string> names;
  for (const change_series& one : chart.series) names.push_back(one.name);
  page.legend(names);
  constexpr double thickness = 12, room_for_figure = 52;
  const double left = detail::label_column(chart.labels);
  const double across = canvas::width - canvas::margin - left - 2 * room_for_figure;
  const auto x_of = [&](const rational& value) {
    return left + room_for_figure + across * scale.fraction(value);
  };
  const double row_height = thickness * static_cast<double>(names.size()) + 9;
  const double bottom = page.top() + row_height * static_cast<double>(chart.labels.size());
  for (rational tick = scale.low; tick <= scale.high; tick += scale.step) {
    page.rule(x_of(tick), page.top() - 4, x_of(tick), bottom);
    page.note(x_of(tick), bottom + 18, scale.label(tick, 100) + '%', "middle");
  }
  for (std::size_t row = 0; row < chart.labels.size(); ++row) {
    const double top = page.top() + row_height * static_cast<double>(row);
    page.text(left - 10, top + row_height / 2, detail::shortened(chart.labels[row], 32), "end");
    for (std::size_t i = 0; i < names.size(); ++i) {
      const std::optional<change>& moved = chart.series[i].changes[row];
      if (!moved) continue;
      const double y = top + thickness * static_cast<double>(i);
      const bool is_loss = moved->value < 0;
      const std::string figure = (moved->value > 0 ? "+" : "") + to_percent(moved->value);
      page.box(x_of(is_loss ? moved->value : 0), y, std::abs(x_of(moved->value) - x_of(0)), thickness - 1,
               detail::colour(i), detail::concat(chart.labels[row], ", ", names[i], ": ", figure));
      if (moved->low != moved->high)
        page.box(x_of(moved->low), y + thickness / 2 - 1, x_of(moved->high) - x_of(moved->low), 1, "#222");
      page.note(is_loss ? x_of(moved->low) - 4 : x_of(moved->high) + 4, y + thickness / 2 + 3.5, figure,
                is_loss ? "end" : "start", R"( font-size="11")");
    }
  }
  return page.finish(bottom + 36);
}

} // namespace exodds::report
