// Holds a record of games against the exact odds.

#include "commands.hpp"

#include <exodds/report/bar_chart.hpp>
#include <exodds/testing.hpp>

namespace program::sutda {
namespace {

namespace game = exodds::sutda;
namespace report = exodds::report;
namespace testing = exodds::testing;
using exodds::bad_input;
using exodds::rational;

struct tally {
  std::int64_t games = 0, wins = 0;

  void add(std::int64_t more_games, std::int64_t more_wins) {
    if (more_wins > more_games)
      throw bad_input(concat("there are ", more_wins, " wins, but only ", more_games, " games"));
    games = exodds::narrow<std::int64_t>(exodds::integer(games) + more_games);
    wins += more_wins;
  }
};

struct game_record {
  tally overall;
  std::map<game::hand, tally> by_hand;
  std::vector<std::string> notes;
};

bool is_win(const std::string& text) {
  static const std::vector<std::string> results{"win", "won",    "w",    "승",   "draw", "tie", "d",
                                                "무",  "redeal", "lose", "loss", "lost", "l",   "패"};
  return exodds::detail::find_name("result", text, results) < 4;
}

game::hand hand_in(const testing::record_reader& table, const table_setup& setup) {
  if (!table.has_column("cards")) return game::parse_hand(table.text(table.column("hand")));
  const game::cards held = game::parse_cards(table.text(table.column("cards")));
  return classify(
      held.size() == 3 && setup.in_force.cards_dealt == 3 ? setup.habits.play(setup.in_force, held) : held);
}

game_record read_record(std::istream& in, const table_setup& setup) {
  testing::record_reader table(in, {{"cards", "result"}, {"hand", "result"}, {"hand", "dealt", "wins"}});
  const bool by_game = table.has_column("result");
  game_record record;
  table.for_each_row([&] {
    const game::hand held = hand_in(table, setup);
    const std::int64_t games = by_game ? 1 : table.count(table.column("dealt"));
    const std::int64_t wins = by_game ? std::int64_t{is_win(table.text(table.column("result"))) ? 1 : 0}
                                      : table.count(table.column("wins"));
    record.overall.add(games, wins);
    record.by_hand[held].add(games, wins);
  });
  for (const std::string& title : table.titles())
    record.notes.push_back("Above the header, and not counted: " + quote(title));
  return record;
}

game_record record_of(const arguments& given, const table_setup& setup) {
  if (given.has("record") ? given.has("--wins") || given.has("--games")
                          : !given.has("--wins") || !given.has("--games"))
    throw bad_input("give either a record, or both --wins and --games");
  game_record record;
  if (given.has("record")) {
    read_file(given.text("record"), [&](std::istream& in) {
      record = read_record(in, setup);
      if (record.overall.games == 0) throw bad_input("it has a header but no games");
    });
    return record;
  }
  const auto wins = given.whole<std::int64_t>("--wins");
  const auto games = given.whole<std::int64_t>("--games");
  exodds::detail::require_not_negative("--wins", wins);
  exodds::detail::require_range("--games", games, 1, INT64_MAX);
  record.overall.add(games, wins);
  return record;
}

std::vector<report::cell> check_row(const std::string& label, std::int64_t trials,
                                    const testing::count_check& checked) {
  const report::cell difference =
      checked.difference ? report::cell(*checked.difference, report::style::percent) : report::cell();
  return {label,
          trials,
          checked.observed,
          checked.expected,
          difference,
          {checked.p_value, report::style::significant},
          {checked.corrected, report::style::significant}};
}

} // namespace

answer check(const arguments& given) {
  const table_setup setup = setup_of(given);
  const game_record record = record_of(given, setup);
  const rational alpha = given.number("--alpha", "5%");
  exodds::detail::require_probability("--alpha", alpha);
  const game::odds_table exact = game::calculator(setup.in_force, setup.habits, given.limits()).table();

  const std::vector<std::string> columns{"hand",       "games", "observed",   "expected",
                                         "difference", "p",     "corrected p"};
  report::document made{
      "Sutda record against a fair deal", setup.assumptions, {{"overall", "Wins in all games", columns}}};
  struct place {
    std::size_t table;
    std::string label;
  };
  std::vector<place> places{{0, "any"}};
  std::vector<testing::observation> family{{{record.overall.games, exact.overall.win}, record.overall.wins}};
  report::bar_chart chart{
      "Sutda record against a fair deal",
      "The share of games won",
      {"any hand"},
      {{"observed", {{record.overall.wins, record.overall.games}}}, {"exact", {exact.overall.win}}}};
  if (!record.by_hand.empty()) {
    made.tables.insert(made.tables.end(),
                       {{"dealt", "How often each hand was dealt", columns},
                        {"wins_given_hand", "Conditional: wins once the hand is held", columns}});
    for (const game::hand held : game::all_hands) {
      const auto row = std::find_if(exact.by_hand.begin(), exact.by_hand.end(),
                                    [&](const game::hand_odds& one) { return one.played == held; });
      const game::hand_odds expected = row == exact.by_hand.end() ? game::hand_odds{} : *row;
      const tally seen = record.by_hand.contains(held) ? record.by_hand.at(held) : tally{};
      places.push_back({1, to_string(held)});
      family.push_back({{record.overall.games, expected.dealt}, seen.games});
      if (seen.games == 0) continue;
      places.push_back({2, to_string(held)});
      family.push_back({{seen.games, expected.given.win}, seen.wins});
      chart.labels.push_back(to_string(held));
      chart.series[0].chances.emplace_back(seen.wins, seen.games);
      chart.series[1].chances.push_back(expected.given.win);
    }
  }
  const std::vector<testing::count_check> checks =
      check_counts(family, testing::tail::two_sided, given.limits());
  for (std::size_t i = 0; i < checks.size(); ++i) {
    made.tables[places[i].table].rows.push_back(
        check_row(places[i].label, family[i].expected.trials, checks[i]));
    if (checks[i].corrected <= alpha)
      made.notes.push_back(
          concat("Not compatible with a fair deal: ", places[i].table == 1 ? "deals of " : "wins with ",
                 places[i].label, " hand (corrected p = ", to_significant(checks[i].corrected, 2), ")."));
  }
  if (made.notes.empty())
    made.notes.push_back("The record is compatible with a fair deal (p = " +
                         to_significant(checks[0].p_value, 2) + " for all wins).");
  made.notes.insert(made.notes.end(), record.notes.begin(), record.notes.end());
  made.assumptions.push_back({"alpha", to_string(alpha)});
  return {made, [=] { return to_svg(chart); }};
}

} // namespace program::sutda
