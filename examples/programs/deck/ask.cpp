#include "setup.hpp"

#include <exodds/report/bar_chart.hpp>
#include <exodds/report/line_chart.hpp>

namespace program::deck {
namespace {

namespace lib = exodds::deck;
namespace report = exodds::report;
using exodds::rational;
using report::chance;

/// What a deck builder looks at first.
answer overview(const arguments& given, const setup& asked) {
  const lib::scenario played = asked.play(asked.cards(), asked.turns().first);
  const bool has_prizes = asked.game() == "pokemon";
  report::table cards{"cards", "At least one copy in hand", {"card", "copies", "in hand"}};
  if (has_prizes) cards.columns.insert(cards.columns.end(), {"any prized", "all prized"});
  report::bar_chart chart{
      "The chance of at least one copy in hand", to_string(played), {}, {{"in hand", {}}}};
  for (const auto& [name, copies] : asked.cards().cards()) {
    if (copies == 0) continue;
    chart.labels.push_back(concat(name, " (", copies, ')'));
    chart.series[0].chances.push_back(played.chance(lib::has(name), std::nullopt, given.limits()));
    cards.rows.push_back({name, copies, chance(chart.series[0].chances.back())});
    if (!has_prizes) continue;
    const auto prized = played.counts({name, "prizes"}, std::nullopt, given.limits());
    cards.rows.back().insert(cards.rows.back().end(),
                             {chance(prized.at_least(1)), chance(prized.probability(copies))});
  }
  report::document made{"Deck overview", asked.assumptions(), {cards}};
  if (const auto& keep = asked.keep())
    made.tables.insert(made.tables.begin(),
                       {"mulligan",
                        "The first seven cards fail: " + to_string(*keep),
                        {"measure", "probability"},
                        {{"mulligan rate", chance(mulligan_rate(asked.cards(), *keep, 7, given.limits()))}}});
  else if (asked.game() == "mtg")
    made.notes.emplace_back("Every hand is kept. For a mulligan rate, give --keep and --mulligans.");
  return {made, [=] { return to_svg(chart); }};
}

answer curve_answer(const arguments& given, report::document made, const std::string& along,
                    const lib::curve& chances) {
  made.tables = {{"curve", "By " + along, {along, "probability"}}};
  report::line_chart chart{concat("The chance of ", made.title, ", by ", along),
                           concat(made.assumptions.front().value, " cards: ", made.assumptions.back().value),
                           along,
                           "probability",
                           {{"probability", {}}}};
  if (given.has("--vary"))
    chart.x_label += " of " + given.text("--vary").substr(0, given.text("--vary").rfind('='));
  for (const auto& [at, value] : chances)
    made.tables[0].rows.push_back({at, chance(chart.series[0].points[at] = value)});
  if (given.has("--target")) {
    const rational target = given.number("--target");
    chart.threshold = target;
    made.tables.push_back({"reaching", "Reaching " + to_percent(target), {along}});
    for (const int at : lib::reaching(chances, target)) made.tables[1].rows.push_back({at});
    if (made.tables[1].rows.empty()) made.notes.emplace_back("Nothing in this range reaches the target.");
  }
  return {made, [=] { return to_svg(chart); }};
}

answer question_answer(const arguments& given, const setup& asked, const lib::question& question) {
  report::document made{to_string(question), asked.assumptions()};
  const int turn = asked.turns().first;
  if (const auto* counted = std::get_if<lib::count>(&question.asked)) {
    const auto counts = asked.play(asked.cards(), turn).counts(*counted, question.given, given.limits());
    return count_answer(made, to_string(*counted),
                        counts.transform([](int count) { return std::int64_t{count}; }));
  }
  const auto chance_in = [&](const lib::decklist& cards, int at) {
    return asked.play(cards, at).chance(std::get<lib::condition>(question.asked), question.given,
                                        given.limits());
  };
  if (given.has("--vary")) {
    const auto with = [&](const lib::decklist& cards) { return chance_in(cards, turn); };
    return curve_answer(given, made, "copies",
                        by_copies(asked.cards(), asked.varied_card(), asked.varied_copies(), with,
                                  given.text("--filler", "other")));
  }
  if (turn != asked.turns().last)
    return curve_answer(given, made, "turn",
                        by_turn(asked.turns(), [&](int at) { return chance_in(asked.cards(), at); }));
  const rational value = chance_in(asked.cards(), turn);
  made.tables = {{"answer",
                  "The chance that it holds",
                  {"result", "probability"},
                  {{"yes", chance(value)}, {"no", chance(1 - value)}}}};
  made.notes.emplace_back("A bare name means at least one copy, in hand unless a zone is named.");
  return {
      made, [=] {
        return to_svg(report::bar_chart{
            made.title, made.assumptions.back().value, {"yes", "no"}, {{"probability", {value, 1 - value}}}});
      }};
}

} // namespace

answer ask(const arguments& given) {
  const setup asked(given);
  const bool by_turn = asked.turns().first != asked.turns().last;
  const bool is_curve = by_turn || given.has("--vary");
  if (by_turn && given.has("--vary"))
    throw exodds::bad_input("a curve goes by --turn or by --vary, not both");
  if (given.has("--target") && !is_curve)
    throw exodds::bad_input("--target needs a curve: --vary, or --turn A..B");
  std::optional<lib::question> question;
  if (given.has("question")) question = given.read("question", "", lib::parse_question);
  const lib::condition* condition = question ? std::get_if<lib::condition>(&question->asked) : nullptr;
  if (is_curve && condition == nullptr)
    throw exodds::bad_input("a curve needs a question that is true or false, such as 'land >= 3'");

  answer made = question ? question_answer(given, asked, *question) : overview(given, asked);
  made.warnings = asked.warnings();
  if (condition != nullptr)
    for (const std::string& warning : overlap_warnings(asked.cards(), *condition))
      made.warnings.push_back(warning);
  return made;
}

} // namespace program::deck
