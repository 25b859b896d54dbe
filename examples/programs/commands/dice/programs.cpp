#include "commands.hpp"
#include "curves.hpp"
#include "summaries.hpp"
#include "varied.hpp"

#include <exodds/dice/anydice.hpp>

#include <algorithm>

namespace commands::dice {
namespace {

using exodds::dice::proven_output;
using report::table;

std::string source_of(const std::string& file, const arguments& given) {
  std::string source;
  given.read_file(file, [&](text::line_reader& lines) {
    // One byte past the limit is enough for the refusal.
    for (auto line = lines.next(); line && source.size() <= exodds::dice::longest_program;
         line = lines.next())
      source.append(lines.number() == 1 ? "" : "\n").append(*line);
    return std::vector<std::string>();
  });
  return source;
}

std::vector<curve> curves_of(const std::vector<proven_output>& outputs) {
  std::vector<curve> curves;
  for (const auto& [name, totals, cut] : outputs)
    if (totals) curves.push_back({name, *totals, std::nullopt, cut});
  return curves;
}

table means_of(const std::vector<proven_output>& outputs) {
  const bool has_cut =
      std::any_of(outputs.begin(), outputs.end(), [](const proven_output& one) { return one.cut != 0; });
  table means{"means", "Means", {"number", "name", "mean"}, {}, "name"};
  if (has_cut) means.columns.emplace_back(cut_column);
  for (const auto& [name, totals, cut] : outputs) {
    means.rows.push_back(
        {means.rows.size() + 1, name, totals ? report::cell(totals->mean()) : report::cell()});
    if (has_cut) means.rows.back().push_back(report::chance(cut));
  }
  return means;
}

/// A table of each for people, and one of them all for programs.
void add_outcomes(answer& result, const std::vector<proven_output>& outputs, const std::vector<curve>& curves,
                  const layout& wanted) {
  const bool is_plain = wanted.shown == chance_kind::exactly;
  table all{"outputs", "Outputs", {"number", "name", "outcome"}, {}, "", 3};
  if (!wanted.labels.empty()) all.columns.emplace_back("label");
  all.columns.emplace_back("probability");
  const auto shared_columns = std::ssize(all.columns) - 2;
  if (!is_plain) all.columns.push_back(name_of(wanted.shown));
  auto next = curves.begin();
  for (std::size_t number = 1; number <= outputs.size(); ++number) {
    if (!outputs[number - 1].totals) continue;
    const curve& one = *next++;
    table own = outcome_table("output", one, !is_plain, wanted);
    for (const auto& row : own.rows) {
      all.rows.push_back(
          joined<report::cell>({number, one.name}, {row.begin(), row.begin() + shared_columns}));
      if (!is_plain)
        all.rows.back().push_back(wanted.shown == chance_kind::at_most ? row.back() : row[row.size() - 2]);
    }
    if (one.cut != 0)
      own.title += concat(" (a depth cuts off up to ", to_significant(100 * one.cut, 3), "% of its chance)");
    result.tables_to_read.push_back(std::move(own));
  }
  result.document.tables.push_back(std::move(all));
}

void add_outputs(answer& result, const std::vector<proven_output>& outputs, const layout& wanted) {
  std::vector<curve> curves = curves_of(outputs);
  for (std::size_t i = 0; i < outputs.size(); ++i)
    if (!outputs[i].totals)
      result.document.notes.push_back(
          concat("Output ", i + 1, ", ", quote(outputs[i].name), ", is a die with no faces."));
  const bool has_summary = wanted.leads_with_summary(curves.size());
  if (wanted.lists_outcomes())
    make_room(curves, wanted.shown == chance_kind::exactly || wanted.is_transposed ? 1 : 3, wanted);
  if (has_summary) result.document.tables.push_back(summary_table(curves, "name", wanted));
  if (wanted.is_transposed && !curves.empty()) result.document.tables.push_back(side_by_side(curves, wanted));
  result.tables_to_read = result.document.tables;
  if (!wanted.wants_summary && !wanted.is_transposed) add_outcomes(result, outputs, curves, wanted);
  if (!wanted.wants_summary) result.document.tables.push_back(means_of(outputs));
  if (!has_summary) result.tables_to_read.push_back(result.document.tables.back());
  if (wanted.names_a_range() && !curves.empty()) add_named_ranges(result, curves, "name", wanted);
  if (!wanted.given->wants_chart() || curves.empty()) return;
  const std::string title = curves.size() == 1 ? curves.front().name : result.document.title;
  result.picture = has_summary ? chart_of_many(title, curves, wanted) : chart_of(title, curves, wanted);
}

} // namespace

answer run(const arguments& given) {
  const layout wanted(given);
  const std::vector<variation> varied = variations_of(given);
  const std::string file = given.text("program");
  answer result{{"Outputs of " + file_label(file)}};
  const std::string source = source_of(file, given);
  const auto outputs_with = [&](const named_values& values) {
    exodds::dice::anydice_proof found = in_context(file_label(file), [&] {
      return exodds::dice::prove_anydice(source, {values, wanted.must_be_exact}, given.limits());
    });
    if (found.outputs.empty())
      found.warnings.emplace_back("the program has no output; add a line such as: output 3d6");
    for (const std::string& warning : found.warnings) given.warn(concat(file_label(file), ": ", warning));
    std::vector<std::string>& notes = result.document.notes;
    for (const std::string& note : found.notes)
      if (std::find(notes.begin(), notes.end(), note) == notes.end()) notes.push_back(note);
    return std::move(found.outputs);
  };
  if (varied.empty())
    add_outputs(result, outputs_with({}), wanted);
  else
    add_varied(result, varied, "name", wanted,
               [&](const named_values& values) { return curves_of(outputs_with(values)); });
  wanted.finish(result);
  return result;
}

} // namespace commands::dice
