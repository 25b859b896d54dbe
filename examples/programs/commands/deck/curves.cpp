#include "answers.hpp"

namespace commands::deck {

namespace {

std::string axis_of(const arguments& given) { return given.has("--vary") ? "copies" : "turn"; }

lib::curve trace(const arguments& given, const setup& asked,
                 const std::function<rational(const lib::scenario&)>& chance_in) {
  if (!given.has("--vary"))
    return by_turn(asked.turns(), [&](int turn) { return chance_in(asked.play(asked.cards(), turn)); });
  const auto with = [&](const lib::decklist& cards) {
    return chance_in(asked.play(cards, asked.turns().first));
  };
  return by_copies(asked.cards(), asked.varied_card(), asked.varied_copies(), with,
                   given.text("--filler", "other"));
}

/// Adds the chart, and the points that reach the target.
answer finish_curve(const arguments& given, report::document page, const lib::curve& chances,
                    const std::string& measure) {
  const std::string along = axis_of(given);
  report::line_chart picture{
      concat(measure == "estimate" ? "An estimate of the chance of " : "The chance of ", page.title, ", by ",
             along),
      concat(page.assumptions.front().value, " cards: ", page.assumptions.back().value),
      along,
      measure,
      {{measure, {chances.begin(), chances.end()}}}};
  if (given.has("--vary"))
    picture.x_label += " of " + given.text("--vary").substr(0, given.text("--vary").rfind('='));
  if (given.has("--target")) {
    const rational target = given.number("--target");
    picture.threshold = target;
    page.tables.push_back(
        {"reaching",
         concat("Reaching ", to_percent(target), measure == "estimate" ? ", by estimate" : ""),
         {along}});
    for (const int at : lib::reaching(chances, target)) page.tables[1].rows.push_back({at});
    if (page.tables[1].rows.empty()) page.notes.emplace_back("Nothing in this range reaches the target.");
  }
  return {page, picture};
}

} // namespace

answer curve_answer(const arguments& given, const setup& asked, const lib::question& question) {
  const std::string along = axis_of(given);
  const report::document start{to_string(question), asked.assumptions()};
  const auto exactly = [&](const exodds::budget& limits) {
    const lib::curve chances = trace(given, asked, [&](const lib::scenario& played) {
      return played.chance(std::get<lib::condition>(question.asked), question.given, limits);
    });
    report::document page = start;
    page.tables = {{"curve", "By " + along, {along, "probability"}}};
    for (const auto& [at, value] : chances) page.tables[0].rows.push_back({at, chance(value)});
    return finish_curve(given, page, chances, "probability");
  };
  const auto roughly = [&](const lib::sampling& games, const exodds::budget& limits) {
    std::vector<lib::estimate> points;
    const lib::curve chances = trace(given, asked, [&](const lib::scenario& played) {
      return in_millionths(points.emplace_back(simulate(played, question, games, limits)).value);
    });
    report::document page = start;
    page.tables = {{"estimate", "An estimate by " + along, joined({along}, estimate_columns)}};
    auto point = points.begin();
    for (const auto& item : chances)
      page.tables[0].rows.push_back(joined({item.first}, estimate_cells(*point++, true)));
    return finish_curve(given, page, chances, "estimate");
  };
  const lib::interval range = given.has("--vary") ? asked.varied_copies() : asked.turns();
  return answer_by_method(given, std::int64_t{range.last} - range.first + 1, exactly, roughly);
}

} // namespace commands::deck
