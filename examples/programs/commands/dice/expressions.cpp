#include "commands.hpp"
#include "curves.hpp"
#include "summaries.hpp"
#include "varied.hpp"

#include <exodds/dice/notation.hpp>

#include <algorithm>
#include <array>

namespace commands::dice {
namespace {

using exodds::dice::notation_options;
using exodds::dice::proof;
using report::table;

/// Reads the expressions of one answer, and gathers what must be said beside them.
class expression_reader {
public:
  expression_reader(const layout& wanted, std::vector<std::string> expressions)
      : wanted_(&wanted), given_(wanted.given), expressions_(std::move(expressions)),
        varied_(variations_of(*given_)) {
    if (given_->has("--dialect"))
      options_.dialect = given_->read("--dialect", "", exodds::dice::parse_dialect);
    if (given_->has("--depth")) options_.depth = given_->whole("--depth");
    for (const std::string& expression : expressions_)
      if (text::fold(expression).starts_with("output") || expression.ends_with(".txt"))
        throw exodds::bad_input(
            quote(expression) +
            " looks like an AnyDice program, not dice notation; on the command line, 'run FILE' takes one");
    for (const variation& one : varied_)
      if (std::none_of(expressions_.begin(), expressions_.end(), [&](const std::string& expression) {
            return exodds::dice::mentions(expression, one.name);
          }))
        throw text::located({"--vary"},
                            exodds::bad_input(concat("the name ", quote(one.name), " is not in ",
                                                     expressions_.size() == 1 ? quote(expressions_.front())
                                                                              : "any of the expressions")));
  }

  [[nodiscard]] const std::vector<variation>& varied() const { return varied_; }

  std::vector<curve> each(const named_values& values) {
    std::vector<curve> curves;
    for (const std::string& expression : expressions_) {
      const proof found =
          read(expression, values, [&] { return prove(expression, options_, given_->limits()); });
      curves.push_back({std::string(text::trim(expression)), found.totals,
                        found.is_comparison && wanted_->labels.empty() ? std::optional(outcome_range::only(1))
                                                                       : std::nullopt});
    }
    return curves;
  }

  /// Of the first against the second.
  proof versus(const named_values& values) {
    return read(text::join(expressions_, " against "), values, [&] {
      return prove_versus(expressions_.at(0), expressions_.at(1), options_, given_->limits());
    });
  }

  /// Once the other tables are there.
  void finish(answer& result) const {
    report::document& page = result.document;
    page.notes = notes_;
    if (options_.dialect)
      page.assumptions.insert(page.assumptions.begin(), {"dialect", to_string(*options_.dialect)});
    if (!depths_.rows.empty()) {
      page.tables.push_back(depths_);
      if (!result.tables_to_read.empty()) result.tables_to_read.push_back(depths_);
      page.assumptions.push_back({"depth", concat(*options_.depth)});
    }
    wanted_->finish(result);
  }

private:
  /// The notes are those of the first values.
  proof read(const std::string& name, const named_values& values, const std::function<proof()>& work) {
    options_.values = values;
    if (!first_values_) first_values_ = values;
    try {
      proof found = work();
      if (found.depth_reached)
        depths_.rows.push_back({values.empty() ? name : concat(name, " with ", words_for(values)),
                                report::chance(*found.depth_reached)});
      if (values != *first_values_) return found;
      for (const std::string& warning : found.warnings) given_->warn(warning);
      for (const std::string& note : found.notes) {
        const std::string told =
            values.empty() || !note.starts_with('\'') ? note : concat("With ", words_for(values), ", ", note);
        if (std::find(notes_.begin(), notes_.end(), told) == notes_.end()) notes_.push_back(told);
      }
      return found;
    } catch (const exodds::dice::needs_dialect& problem) {
      throw exodds::bad_input(concat(problem.what(), " with --dialect"));
    }
  }

  const layout* wanted_;
  const arguments* given_;
  std::vector<std::string> expressions_, notes_;
  std::vector<variation> varied_;
  notation_options options_;
  std::optional<named_values> first_values_;
  table depths_{
      "depth", "Chance that --depth stops a die that would roll again", {"expression", "probability"}};
};

table measures_of(const curve& one) {
  table made{"summary",
             one.name,
             {"measure", "value"},
             {{"mean", report::cell(one.totals.mean())}, {"variance", report::cell(one.totals.variance())}}};
  int quarter = 0;
  for (const char* name : {"lower quartile", "median", "upper quartile"})
    made.rows.push_back({name, quantile_cell(one.totals, {++quarter, 4})});
  return made;
}

/// Tables of two columns as one, with a column for each.
table abreast(const std::vector<table>& tables) {
  table all{"summary", "Summary", {"measure"}};
  for (const auto& row : tables.front().rows) all.rows.push_back({row.front()});
  for (const table& one : tables) {
    all.columns.push_back(one.title);
    for (std::size_t row = 0; row < all.rows.size(); ++row) all.rows[row].push_back(one.rows[row].back());
  }
  return all;
}

/// Tables of one shape as one, with each title in a first column. Programs then find the same fields for any
/// number of them.
table stacked(const std::vector<table>& tables) {
  table all{tables.front().id, tables.front().id, joined({"expression"}, tables.front().columns)};
  all.key_columns = 2;
  for (const table& one : tables)
    for (const auto& row : one.rows) all.rows.push_back(joined<report::cell>({one.title}, row));
  return all;
}

void add_to_both(answer& result, const table& one) {
  result.document.tables.push_back(one);
  result.tables_to_read.push_back(one);
}

void add_totals(answer& result, std::vector<curve> curves, bool is_alone, const layout& wanted) {
  make_room(curves, wanted.is_transposed ? 1 : 3, wanted);
  if (wanted.is_transposed) add_to_both(result, side_by_side(curves, wanted));
  if (wanted.wants_summary) return;
  std::vector<table> outcomes, measures;
  for (const curve& one : curves) {
    if (!wanted.is_transposed) outcomes.push_back(outcome_table("outcomes", one, true, wanted));
    measures.push_back(measures_of(one));
  }
  if (is_alone) {
    if (!outcomes.empty()) outcomes.front().title = "Totals";
    measures.front().title = "Summary";
    if (!outcomes.empty()) result.document.tables.push_back(std::move(outcomes.front()));
    result.document.tables.push_back(std::move(measures.front()));
    return result.tables_to_read.clear();
  }
  if (!wanted.is_transposed) {
    result.tables_to_read.push_back(side_by_side(curves, wanted));
    result.document.tables.push_back(stacked(outcomes));
  }
  if (!wanted.leads_with_summary(curves.size())) result.tables_to_read.push_back(abreast(measures));
  result.document.tables.push_back(stacked(measures));
}

void add_comparisons(answer& result, const std::vector<curve>& comparisons, bool is_alone) {
  table chances{"result", "Does it hold?", {"expression", "yes", "no"}};
  report::bar_chart picture{result.document.title, "Chance that it holds", {}, {{"yes", {}}}};
  std::vector<table> each;
  for (const curve& one : comparisons) {
    const report::cell yes = chance(one.totals.probability(1)), no = chance(one.totals.probability(0));
    chances.rows.push_back({one.name, yes, no});
    each.push_back({"result",
                    is_alone ? chances.title : one.name,
                    {"result", "probability"},
                    {{"yes", yes}, {"no", no}}});
    picture.labels.push_back(one.name);
    picture.series.front().chances.push_back(yes.value());
  }
  if (!result.picture) result.picture = std::move(picture);
  if (!is_alone) result.tables_to_read.push_back(chances);
  result.document.tables.push_back(is_alone ? each.front() : stacked(each));
}

void add_curves(answer& result, const std::vector<curve>& curves, const layout& wanted) {
  std::vector<curve> totals, comparisons;
  for (const curve& one : curves)
    (one.asked && !wanted.wants_summary && !wanted.is_transposed ? comparisons : totals).push_back(one);
  const std::string& title = result.document.title;
  if (wanted.leads_with_summary(totals.size()))
    add_to_both(result, summary_table(totals, "expression", wanted));
  if (!totals.empty() && wanted.lists_outcomes()) add_totals(result, totals, curves.size() == 1, wanted);
  if (wanted.names_a_range()) add_named_ranges(result, totals, "expression", wanted);
  if (!totals.empty() && wanted.given->wants_chart())
    result.picture = wanted.leads_with_summary(totals.size()) ? chart_of_many(title, totals, wanted)
                                                              : chart_of(title, totals, wanted);
  if (!comparisons.empty()) add_comparisons(result, comparisons, curves.size() == 1);
}

answer odds_of(const std::vector<std::string>& expressions, const arguments& given) {
  constexpr std::size_t most_expressions = 40;
  if (expressions.size() > most_expressions)
    throw exodds::too_large(concat(expressions.size(), " expressions pass the limit of ", most_expressions));
  answer result{{"Odds of " + text::join(expressions, ", ")}};
  const layout wanted(given);
  expression_reader reader(wanted, expressions);
  if (reader.varied().empty())
    add_curves(result, reader.each({}), wanted);
  else
    add_varied(result, reader.varied(), "expression", wanted,
               [&](const named_values& values) { return reader.each(values); });
  reader.finish(result);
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
  if (is_word && !first.starts_with("df") && !given.has("--vary"))
    throw text::unknown_name("command", first, std::array{"odds", "versus", "run"});
  return odds(given);
}

answer versus(const arguments& given) {
  const std::string first = given.text("first"), second = given.text("second");
  answer result{{concat(first, " against ", second)}};
  const layout wanted(given);
  expression_reader reader(wanted, {first, second});
  const auto endings_with = [&](const named_values& values) {
    const exodds::proven_distribution signs = reader.versus(values).totals;
    return std::vector<curve>{{"win", signs, outcome_range::only(1)},
                              {"draw", signs, outcome_range::only(0)},
                              {"lose", signs, outcome_range::only(-1)}};
  };
  if (reader.varied().empty()) {
    table endings{"result", "For " + first, {"result", "probability"}};
    report::bar_chart picture{result.document.title, "", {}, {{first, {}}}};
    for (const curve& one : endings_with({})) {
      endings.rows.push_back({one.name, chance(one.asked.value().chance_in(one.totals))});
      picture.labels.push_back(one.name);
      picture.series.front().chances.push_back(endings.rows.back().back().value());
    }
    result.document.tables.push_back(std::move(endings));
    result.picture = std::move(picture);
  } else {
    add_varied(result, reader.varied(), "result", wanted, endings_with);
  }
  reader.finish(result);
  return result;
}

} // namespace commands::dice
