#include "replies.hpp"

#include <exodds/core/decimal.hpp>

#include <algorithm>

namespace page {
namespace {

namespace report = exodds::report;
using exodds::rational;
using report::style;

std::uint64_t bits_in(const rational& value) {
  return value == 0 ? 1 : msb(abs(value.numerator())) + msb(value.denominator()) + 2;
}

/// Whether writing every value out takes no time that anyone would notice.
bool is_light(const report::table& listing) {
  constexpr std::uint64_t most_bits = 1'000'000, bits_for_a_cell = 100;
  std::uint64_t bits = 0;
  for (const std::vector<report::cell>& row : listing.rows)
    for (const report::cell& entry : row) bits += bits_for_a_cell + bits_in(entry.value());
  return bits <= most_bits;
}

json drawn(const report::cell& entry, bool with_any_fraction) {
  constexpr std::uint64_t short_fraction = 90; // in bits
  json shown{{"text", to_text(entry)}};
  if (!entry.is_number()) return shown;
  const rational& value = entry.value();
  const bool is_chance = entry.shown_as() == style::chance || entry.shown_as() == style::estimated_chance ||
                         entry.shown_as() == style::proven_chance;
  shown["value"] = to_double(value);
  if (is_chance) shown["isChance"] = true;
  if (entry.is_estimate()) shown["isEstimate"] = true;
  if (entry.is_proven()) shown["decimal"] = entry.text();
  const bool says_more = !entry.is_estimate() && !entry.is_proven() &&
                         entry.shown_as() != style::significant && value.denominator() != 1;
  if (says_more && (with_any_fraction || bits_in(value) <= short_fraction))
    shown["fraction"] = to_string(value);
  return shown;
}

json drawn(const report::table& listing, bool in_full) {
  const std::size_t most_rows = in_full ? SIZE_MAX : 20'000;
  const bool is_whole = is_light(listing);
  json rows = json::array();
  for (std::size_t i = 0; i < std::min(listing.rows.size(), most_rows); ++i) {
    json& cells = rows.emplace_back(json::array());
    for (const report::cell& entry : listing.rows[i]) cells.push_back(drawn(entry, is_whole));
  }
  return {{"id", listing.id},
          {"title", listing.title},
          {"columns", listing.columns},
          {"rows", std::move(rows)},
          {"rowCount", listing.rows.size()}};
}

json drawn(const report::bar_chart& chart) {
  json series = json::array();
  for (const auto& [name, chances] : chart.series) {
    std::vector<double> values;
    values.reserve(chances.size());
    for (const rational& chance : chances) values.push_back(to_double(chance));
    series.push_back({{"name", name}, {"values", values}});
  }
  return {{"kind", "bars"},         {"title", chart.title},       {"subtitle", chart.subtitle},
          {"labels", chart.labels}, {"isStacked", chart.stacked}, {"isPercent", chart.as_percent},
          {"series", series}};
}

json drawn(const report::heat_map& chart) {
  json squares = json::array();
  for (const auto& [place, value] : chart.chances)
    squares.push_back({{"row", place.first}, {"column", place.second}, {"value", to_double(value)}});
  return {{"kind", "heat"},
          {"title", chart.title},
          {"subtitle", chart.subtitle},
          {"rows", chart.labels},
          {"columns", chart.column_labels.empty() ? chart.labels : chart.column_labels},
          {"rowTitle", chart.row_title},
          {"columnTitle", chart.column_title},
          {"isPercent", chart.as_percent},
          {"squares", std::move(squares)}};
}

json drawn(const report::line_chart& chart) {
  json series = json::array();
  for (const report::line_series& line : chart.series) {
    json points = json::array();
    for (const auto& [x, y] : line.points) points.push_back({{"x", to_double(x)}, {"y", to_double(y)}});
    series.push_back({{"name", line.name}, {"points", std::move(points)}});
  }
  json shown{{"kind", "lines"},
             {"title", chart.title},
             {"subtitle", chart.subtitle},
             {"xLabel", chart.x_label},
             {"yLabel", chart.y_label},
             {"isYPercent", chart.y_as_percent},
             {"series", std::move(series)}};
  if (chart.threshold) shown["threshold"] = to_double(*chart.threshold);
  return shown;
}

} // namespace

json drawn(const commands::answer& result, bool in_full) {
  const report::document& whole = result.document;
  json shown{{"title", whole.title},       {"assumptions", json::array()}, {"tables", json::array()},
             {"warnings", whole.warnings}, {"notes", whole.notes},         {"rendered", result.rendered}};
  for (const auto& [name, value] : whole.assumptions)
    shown["assumptions"].push_back(json::array({name, value}));
  for (const report::table& listing : result.tables_to_read.empty() ? whole.tables : result.tables_to_read)
    shown["tables"].push_back(drawn(listing, in_full));
  // No question on the page has a chart of another kind.
  const commands::chart* picture = result.picture ? &*result.picture : nullptr;
  if (const auto* bars = std::get_if<report::bar_chart>(picture)) shown["chart"] = drawn(*bars);
  if (const auto* lines = std::get_if<report::line_chart>(picture)) shown["chart"] = drawn(*lines);
  if (const auto* squares = std::get_if<report::heat_map>(picture)) shown["chart"] = drawn(*squares);
  return shown;
}

json drawn(const commands::failure& problem) {
  const auto& [source, line, column, excerpt] = problem.place;
  json shown{{"message", problem.message},
             {"source", source},
             {"line", line},
             {"column", column},
             {"excerpt", excerpt}};
  if (const auto& missing = problem.missing)
    shown["missing"] = {
        {"kind", missing->kind},   {"group", missing->group},         {"candidates", missing->candidates},
        {"known", missing->known}, {"abilities", missing->abilities}, {"cause", missing->cause}};
  return shown;
}

} // namespace page
