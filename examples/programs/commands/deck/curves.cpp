#include "answers.hpp"

namespace commands::deck {

namespace {

std::string axis_of(const arguments& given) { return given.has("--vary") ? "copies" : "turn"; }

lib::deck_counts varied_decks(const arguments& given, const setup& asked, const lib::deck_counts& copies) {
  lib::deck_counts decks;
  for (const std::vector<int>& one : copies)
    decks.push_back(with_slots(asked.cards(), asked.varied(), one, given.text("--filler", "other")).counts());
  return decks;
}

lib::deck_counts curve_decks(const arguments& given, const setup& asked) {
  constexpr std::size_t most_points = 10'001;
  (void)varied_decks(given, asked,
                     {{asked.varied().front().copies.last}}); // a clearer refusal than the limit's
  return varied_decks(given, asked, slot_copies(asked.varied(), most_points));
}

lib::ratings rate_turns(const arguments& given, const setup& asked, const lib::question& question) {
  std::vector<lib::trial> trials;
  (void)by_turn(asked.turns(), [&](int turn) {
    trials.push_back(asked.trial_of(question, turn));
    return 0;
  });
  return rate_trials(given, trials);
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
  const bool by_copies = !asked.varied().empty();
  const lib::interval range = by_copies ? asked.varied().front().copies : asked.turns();
  const lib::ratings found = by_copies ? rate_decks(given, asked, question, curve_decks(given, asked))
                                       : rate_turns(given, asked, question);
  const rating_layout layout{found.sampled.has_value()};
  const std::string along = axis_of(given);
  report::document page{
      to_string(question), asked.assumptions(), {layout.table("curve", "By " + along, {along}, question)}};
  const lib::curve chances = by_turn(range, [&](int at) {
    const lib::rating& rated = found.each[static_cast<std::size_t>(at - range.first)];
    page.tables[0].rows.push_back(joined<report::cell>({at}, value_cells(rated, question)));
    return rated.value;
  });
  return with_method(finish_curve(given, page, chances, layout.measure(question)), asked, found);
}

answer grid_answer(const arguments& given, const setup& asked, const lib::question& question) {
  constexpr std::size_t most_squares = 400;
  const lib::slot &down = asked.varied()[0], &across = asked.varied()[1];
  const lib::deck_counts squares = slot_copies(asked.varied(), most_squares);
  const lib::ratings found = rate_decks(given, asked, question, varied_decks(given, asked, squares));
  const rating_layout layout{found.sampled.has_value()};
  report::document page{to_string(question), asked.assumptions()};
  report::heat_map picture{.title = layout.chart_title(page.title),
                           .subtitle = page.assumptions.back().value,
                           .row_title = "copies of " + down.name,
                           .column_title = "copies of " + across.name};
  report::table grid{"grid",
                     concat(layout.is_estimate ? "Estimates by" : "By", " copies of ", down.name,
                            " (down) and ", across.name, " (across)"),
                     {"copies"}};
  report::table listed = layout.table("decks", "Each deck", {down.name, across.name}, question);
  report::table reaching{"reaching",
                         given.has("--target") ? "Reaching " + to_percent(given.probability("--target", ""))
                                               : "",
                         {down.name, across.name}};
  const std::vector<lib::rating>& rated = found.each;
  for (std::size_t i = 0; i < squares.size(); ++i) {
    const auto row = static_cast<std::size_t>(squares[i][0] - down.copies.first);
    const auto column = static_cast<std::size_t>(squares[i][1] - across.copies.first);
    if (row == 0) picture.column_labels.push_back(grid.columns.emplace_back(concat(squares[i][1])));
    if (column == 0) picture.labels.push_back(concat(squares[i][0]));
    if (column == 0) grid.rows.push_back({squares[i][0]});
    picture.chances[{row, column}] = rated[i].value;
    grid.rows.back().emplace_back(rated[i].value, layout.is_estimate ? report::style::estimated_chance
                                                                     : report::style::chance);
    listed.rows.push_back(
        joined<report::cell>({squares[i][0], squares[i][1]}, value_cells(rated[i], question)));
    if (given.has("--target") && rated[i].value >= given.number("--target"))
      reaching.rows.push_back({squares[i][0], squares[i][1]});
  }
  grid.bar_column = "copies"; // which is to say none
  page.tables = {grid};
  if (layout.is_estimate) page.tables.push_back(listed);
  if (given.has("--target")) page.tables.push_back(reaching);
  return with_method({page, picture}, asked, found);
}

} // namespace commands::deck
