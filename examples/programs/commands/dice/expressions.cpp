#include "commands.hpp"
#include "curves.hpp"

#include <exodds/dice/notation.hpp>
#include <exodds/report/tables.hpp>

#include <algorithm>

namespace commands::dice {
namespace {

using exodds::report::chance;
using exodds::report::document;
using exodds::report::table;

/// Reads the expressions of one answer, and gathers what must be said beside them.
class expression_reader {
public:
  expression_reader(const arguments& given, document& page) : given_(&given), page_(&page) {
    if (given.has("--dialect")) {
      options_.dialect = given.read("--dialect", "", exodds::dice::parse_dialect);
      page.assumptions.push_back({"dialect", to_string(*options_.dialect)});
    }
    options_.depth = given.whole("--depth", concat(exodds::dice::usual_depth));
  }

  exodds::dice::evaluation read(const std::string& expression) {
    if (text::fold(expression).starts_with("output") || expression.ends_with(".txt"))
      throw exodds::bad_input(
          quote(expression) +
          " looks like an AnyDice program, not dice notation; on the command line, 'run FILE' takes one");
    try {
      exodds::dice::evaluation found = exodds::dice::evaluate(expression, options_, given_->limits());
      for (const std::string& warning : found.warnings) given_->warn(warning);
      for (const std::string& note : found.notes)
        if (std::find(page_->notes.begin(), page_->notes.end(), note) == page_->notes.end())
          page_->notes.push_back(note);
      if (found.depth_reached) depths_.rows.push_back({expression, chance(*found.depth_reached)});
      return found;
    } catch (const exodds::dice::needs_dialect& problem) {
      throw exodds::bad_input(concat(problem.what(), " with --dialect"));
    }
  }

  /// Once the other tables are there.
  void add_depth(std::vector<table>& tables) const {
    if (!depths_.rows.empty()) tables.push_back(depths_);
  }

  void finish() const {
    add_depth(page_->tables);
    if (!depths_.rows.empty()) page_->assumptions.push_back({"depth", concat(*options_.depth)});
  }

private:
  const arguments* given_;
  document* page_;
  exodds::dice::notation_options options_;
  table depths_{
      "depth", "Chance that --depth stops a die that would roll again", {"expression", "probability"}};
};

table summary_of(const std::vector<curve>& curves) {
  table summary{"summary",
                "Summary",
                {"measure"},
                {{"mean"}, {"variance"}, {"lower quartile"}, {"median"}, {"upper quartile"}}};
  for (const curve& one : curves) {
    summary.columns.push_back(curves.size() == 1 ? "value" : one.name);
    summary.rows[0].emplace_back(mean(one.totals));
    summary.rows[1].emplace_back(variance(one.totals));
    for (std::size_t quarter = 1; quarter <= 3; ++quarter)
      summary.rows[1 + quarter].emplace_back(quantile(one.totals, {quarter, 4}));
  }
  return summary;
}

/// Tables of one shape as one, with each title in a first column. Programs then find the same fields for any
/// number of them.
table stacked(const std::vector<table>& tables) {
  table all{tables.front().id, tables.front().id, tables.front().columns};
  all.columns.insert(all.columns.begin(), "expression");
  all.key_columns = 2;
  for (const table& one : tables) {
    for (const auto& row : one.rows) {
      all.rows.emplace_back(1, one.title);
      all.rows.back().insert(all.rows.back().end(), row.begin(), row.end());
    }
  }
  return all;
}

void add_totals(answer& result, const std::vector<curve>& curves, bool is_alone, const arguments& given) {
  require_room(curves, given);
  const view shown = view_of(given);
  if (given.wants_chart()) result.picture = chart_of(result.document.title, curves, shown, given);
  std::vector<table> tails, summaries;
  for (const curve& one : curves) {
    tails.push_back(tails_of(one, "outcomes", given));
    summaries.push_back(summary_of({one}));
    if (!is_alone) summaries.back().title = one.name;
  }
  std::vector<table>& tables = result.document.tables;
  if (is_alone) {
    tails.front().title = "Totals";
    tables.push_back(std::move(tails.front()));
    return tables.push_back(std::move(summaries.front()));
  }
  result.tables_to_read.push_back(side_by_side(tails, shown));
  result.tables_to_read.push_back(summary_of(curves));
  tables.push_back(stacked(tails));
  tables.push_back(stacked(summaries));
}

void add_comparisons(answer& result, const std::vector<curve>& comparisons, bool is_alone) {
  table chances{"result", "Does it hold?", {"expression", "yes", "no"}};
  exodds::report::bar_chart picture{result.document.title, "Chance that it holds", {}, {{"yes", {}}}};
  for (const curve& one : comparisons) {
    const exodds::rational holds = one.totals.probability(1);
    chances.rows.push_back({one.name, chance(holds), chance(1 - holds)});
    picture.labels.push_back(one.name);
    picture.series.front().chances.push_back(holds);
  }
  if (!result.picture) result.picture = std::move(picture);
  if (!is_alone) result.tables_to_read.push_back(chances);
  std::vector<table> each;
  for (const auto& row : chances.rows)
    each.push_back({"result",
                    is_alone ? chances.title : row[0].text(),
                    {"result", "probability"},
                    {{"yes", row[1]}, {"no", row[2]}}});
  result.document.tables.push_back(is_alone ? each.front() : stacked(each));
}

answer odds_of(const std::vector<std::string>& expressions, const arguments& given) {
  constexpr std::size_t most_expressions = 40;
  if (expressions.size() > most_expressions)
    throw exodds::too_large(concat(expressions.size(), " expressions pass the limit of ", most_expressions));
  answer result{{"Odds of " + text::join(expressions, ", ")}};
  record_view(view_of(given), result.document);
  expression_reader reader(given, result.document);
  std::vector<curve> totals, comparisons;
  for (const std::string& expression : expressions) {
    const exodds::dice::evaluation found = reader.read(expression);
    const auto wide = found.totals.transform([](int total) { return std::int64_t{total}; }, given.limits());
    (found.is_comparison ? comparisons : totals).push_back({std::string(text::trim(expression)), wide});
  }
  const bool is_alone = expressions.size() == 1;
  if (!totals.empty()) add_totals(result, totals, is_alone, given);
  if (!comparisons.empty()) add_comparisons(result, comparisons, is_alone);
  if (!is_alone) reader.add_depth(result.tables_to_read);
  reader.finish();
  return result;
}

} // namespace

answer odds(const arguments& given) {
  if (!given.has("expressions")) throw exodds::bad_input("give an expression, such as 4d6kh3");
  return odds_of(given.all("expressions"), given);
}

answer odds_or_classic(const arguments& given) {
  if (!given.has("expressions")) return odds_of({"3d6", "4d6kh3", "d20", "2d20kh"}, given);
  const std::string first = given.all("expressions").front();
  const bool is_word =
      first.size() > 2 && first.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  if (is_word && !first.starts_with("df"))
    throw text::unknown_name("command", first, std::array{"odds", "versus", "run"});
  return odds(given);
}

answer versus(const arguments& given) {
  const std::string first = given.text("first"), second = given.text("second");
  answer result{{concat(first, " against ", second)}};
  expression_reader reader(given, result.document);
  const auto mine = reader.read(first).totals, theirs = reader.read(second).totals;
  given.limits().spend((mine.size() + theirs.size()) * (msb(mine.total()) / 64 + 5) *
                       (msb(theirs.total()) / 64 + 5));
  const exodds::odds chances = exodds::versus(mine, theirs);
  result.document.tables.push_back(exodds::report::odds_table("result", "For " + first, chances));
  reader.finish();
  result.picture = exodds::report::bar_chart{result.document.title,
                                             "",
                                             {"win", "draw", "lose"},
                                             {{first, {chances.win, chances.draw, chances.lose}}}};
  return result;
}

} // namespace commands::dice
