// Holds a record of games against the exact odds.

#include "../record_notes.hpp"
#include "commands.hpp"

#include <exodds/sutda/game_record.hpp>

namespace commands::sutda {
namespace {

namespace game = exodds::sutda;
namespace report = exodds::report;

game::game_record record_of(const arguments& given, const table_setup& setup) {
  if (given.has("record") ? given.has("--wins") || given.has("--games")
                          : !given.has("--wins") || !given.has("--games"))
    throw exodds::bad_input("give either a record, or both --wins and --games");
  game::game_record record;
  if (!given.has("record")) {
    record.overall.add({given.whole<std::int64_t>("--games", "", 1), given.whole<std::int64_t>("--wins")});
    return record;
  }
  given.read_file(given.text("record"), [&](text::line_reader& lines) {
    record = read_game_record(lines, setup.in_force, setup.habits.play, given.limits());
    return record.warnings;
  });
  return record;
}

std::vector<report::cell> test_row(const std::string& label, const game::record_test& test) {
  const exodds::testing::count_check& result = test.result;
  return {label,
          test.seen.expected.trials,
          result.observed,
          result.expected,
          result.difference ? report::cell(*result.difference, report::style::percent) : report::cell(),
          {result.p_value, report::style::significant},
          {result.corrected, report::style::significant}};
}

} // namespace

answer check(const arguments& given) {
  const table_setup setup = setup_of(given);
  const game::game_record record = record_of(given, setup);
  const exodds::rational alpha = given.probability("--alpha", "5%");
  const game::odds_table fair = game::calculator(setup.in_force, setup.habits, given.limits()).table();
  const game::record_verdict verdict = judge_record(record, fair, given.limits());

  const std::vector<std::string> columns{"hand",       "games", "observed",   "expected",
                                         "difference", "p",     "corrected p"};
  report::document page{
      "Sutda record against a fair deal", setup.assumptions, {{"overall", "Wins in all games", columns}}};
  if (!record.by_hand.empty())
    page.tables.insert(page.tables.end(),
                       {{"dealt", "How often each hand was dealt", columns},
                        {"wins_given_hand", "Conditional: wins once the hand is held", columns}});
  report::bar_chart bars{page.title, "The share of games won", {}, {{"observed", {}}, {"exact", {}}}};
  for (const game::record_test& test : verdict.tests) {
    const std::string label = test.held ? to_string(*test.held) : "any";
    page.tables[!test.held ? 0 : test.counts_deals ? 1 : 2].rows.push_back(test_row(label, test));
    if (test.result.corrected <= alpha)
      page.notes.push_back(
          concat("Not compatible with a fair deal: ", test.counts_deals ? "deals of " : "wins with ", label,
                 " hand (corrected p = ", to_significant(test.result.corrected, 2), ")."));
    if (test.counts_deals) continue;
    bars.labels.push_back(test.held ? label : "any hand");
    bars.series[0].chances.emplace_back(test.seen.count, test.seen.expected.trials);
    bars.series[1].chances.push_back(test.seen.expected.chance);
  }
  if (page.notes.empty())
    page.notes.push_back(concat("The record is compatible with a fair deal (p = ",
                                to_significant(verdict.tests[0].result.p_value, 2), " for all wins)."));
  describe_record(given, record.titles, verdict.is_exact, page);
  page.assumptions.push_back({"alpha", to_string(alpha)});
  return {page, bars};
}

} // namespace commands::sutda
