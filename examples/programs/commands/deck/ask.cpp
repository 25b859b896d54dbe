#include "setup.hpp"

namespace commands::deck {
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
  report::bar_chart picture{
      "The chance of at least one copy in hand", to_string(played), {}, {{"in hand", {}}}};
  for (const auto& [name, copies] : asked.cards().cards()) {
    if (copies == 0) continue;
    picture.labels.push_back(concat(name, " (", copies, ')'));
    picture.series[0].chances.push_back(played.chance(lib::has(name), std::nullopt, given.limits()));
    cards.rows.push_back({name, copies, chance(picture.series[0].chances.back())});
    if (!has_prizes) continue;
    const auto prized = played.counts({name, "prizes"}, std::nullopt, given.limits());
    cards.rows.back().insert(cards.rows.back().end(),
                             {chance(prized.at_least(1)), chance(prized.probability(copies))});
  }
  report::document page{"Deck overview", asked.assumptions(), {cards}};
  if (const auto& keep = asked.keep())
    page.tables.insert(page.tables.begin(),
                       {"mulligan",
                        "The first seven cards fail: " + to_string(*keep),
                        {"measure", "probability"},
                        {{"mulligan rate", chance(mulligan_rate(asked.cards(), *keep, 7, given.limits()))}}});
  else if (asked.game() == "mtg")
    page.notes.emplace_back("Every hand is kept. For a mulligan rate, give --keep and --mulligans.");
  return {page, picture};
}

answer curve_answer(const arguments& given, report::document page, const std::string& along,
                    const lib::curve& chances) {
  page.tables = {{"curve", "By " + along, {along, "probability"}}};
  report::line_chart picture{
      concat("The chance of ", page.title, ", by ", along),
      concat(page.assumptions.front().value, " cards: ", page.assumptions.back().value),
      along,
      "probability",
      {{"probability", {}}}};
  if (given.has("--vary"))
    picture.x_label += " of " + given.text("--vary").substr(0, given.text("--vary").rfind('='));
  for (const auto& [at, value] : chances) {
    page.tables[0].rows.push_back({at, chance(value)});
    picture.series[0].points[at] = value;
  }
  if (given.has("--target")) {
    const rational target = given.number("--target");
    picture.threshold = target;
    page.tables.push_back({"reaching", "Reaching " + to_percent(target), {along}});
    for (const int at : lib::reaching(chances, target)) page.tables[1].rows.push_back({at});
    if (page.tables[1].rows.empty()) page.notes.emplace_back("Nothing in this range reaches the target.");
  }
  return {page, picture};
}

answer question_answer(const arguments& given, const setup& asked, const lib::question& question) {
  report::document page{to_string(question), asked.assumptions()};
  const int turn = asked.turns().first;
  if (const auto* counted = std::get_if<lib::count>(&question.asked)) {
    const auto counts = asked.play(asked.cards(), turn).counts(*counted, question.given, given.limits());
    return count_answer(given, page, to_string(*counted),
                        counts.transform([](int count) { return std::int64_t{count}; }));
  }
  const auto chance_in = [&](const lib::decklist& cards, int at) {
    return asked.play(cards, at).chance(std::get<lib::condition>(question.asked), question.given,
                                        given.limits());
  };
  if (given.has("--vary")) {
    const auto with = [&](const lib::decklist& cards) { return chance_in(cards, turn); };
    return curve_answer(given, page, "copies",
                        by_copies(asked.cards(), asked.varied_card(), asked.varied_copies(), with,
                                  given.text("--filler", "other")));
  }
  if (turn != asked.turns().last)
    return curve_answer(given, page, "turn",
                        by_turn(asked.turns(), [&](int at) { return chance_in(asked.cards(), at); }));
  const rational value = chance_in(asked.cards(), turn);
  page.tables = {{"answer",
                  "The chance that it holds",
                  {"result", "probability"},
                  {{"yes", chance(value)}, {"no", chance(1 - value)}}}};
  page.notes.emplace_back("A bare name means at least one copy, in hand unless a zone is named.");
  return {page, report::bar_chart{page.title,
                                  page.assumptions.back().value,
                                  {"yes", "no"},
                                  {{"probability", {value, 1 - value}}}}};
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

  for (std::string& warning : zone_warnings(asked.all_steps(), question)) given.warn(std::move(warning));
  answer result = question ? question_answer(given, asked, *question) : overview(given, asked);
  if (condition != nullptr)
    for (std::string& warning : overlap_warnings(asked.cards(), *condition)) given.warn(std::move(warning));
  return result;
}

} // namespace commands::deck
