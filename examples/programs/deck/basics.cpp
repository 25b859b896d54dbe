// The commands that need no scenario.

#include "commands.hpp"

#include <exodds/counting/hypergeometric.hpp>
#include <exodds/report/line_chart.hpp>
#include <exodds/report/tables.hpp>

namespace program::deck {
namespace {

namespace report = exodds::report;

answer draw_answer(const exodds::draw_setup& setup, const exodds::budget& limits) {
  const auto counts = exodds::hypergeometric(setup, limits);
  // Reducing and printing each row's fractions costs far more than finding them.
  const exodds::detail::cost width = exodds::detail::width_of(counts.total());
  exodds::detail::meter(limits, "printing every row").foresee(width * width * counts.size() * 12);
  const std::string title = concat("Drawing ", setup.draws, " of ", setup.population, " cards, with ",
                                   setup.successes, " copies in the deck");
  return count_answer({title,
                       {{"size", concat(setup.population)},
                        {"copies", concat(setup.successes)},
                        {"draw", concat(setup.draws)}}},
                      "copies drawn", counts);
}

} // namespace

answer count_answer(report::document start, const std::string& what,
                    const exodds::distribution<std::int64_t>& counts) {
  start.tables = {report::tails_table("counts", "The chance of each count: " + what, "count", counts),
                  report::moments_table("moments", "Mean and variance", counts)};
  return {
      start, [=] {
        report::line_chart chart{start.title, "", what, "probability", {{"exactly", {}}, {"at least", {}}}};
        for (const auto& row : start.tables[0].rows)
          for (std::size_t i = 0; i < chart.series.size(); ++i)
            chart.series[i].points[row[0].value()] = row[i + 1].value();
        return to_svg(chart);
      }};
}

answer classic(const arguments& given) {
  return draw_answer({.population = 60, .successes = 4, .draws = 7}, given.limits());
}

answer draw(const arguments& given) {
  const exodds::draw_setup setup{given.whole<std::int64_t>("--size"), given.whole<std::int64_t>("--copies"),
                                 given.whole<std::int64_t>("--draw")};
  exodds::detail::require_not_negative("--size", setup.population);
  exodds::detail::require_part_of("--copies", setup.successes, "--size", setup.population);
  exodds::detail::require_part_of("--draw", setup.draws, "--size", setup.population);
  return draw_answer(setup, given.limits());
}

exodds::deck::list_contents load_list(const std::string& path) {
  exodds::deck::list_contents contents{exodds::deck::decklist({}), {}, {}, {}};
  read_file(path, [&](std::istream& in) { contents = exodds::deck::read_list(in); });
  for (std::string& warning : contents.warnings)
    warning = concat(path == "-" ? "standard input" : path, ": ", warning);
  return contents;
}

answer list(const arguments& given) {
  const exodds::deck::list_contents contents = load_list(given.text("file"));
  const exodds::deck::decklist& cards = contents.main_deck;
  report::table main_deck{"cards", concat("Main deck: ", cards.size(), " cards"), {"card", "copies"}};
  report::table groups{"groups", "Groups", {"group", "copies"}};
  report::table left_out{"left_out", "Left out of the main deck", {"card", "copies", "section"}};
  for (const auto& [name, copies] : cards.cards()) main_deck.rows.push_back({name, copies});
  for (const std::string& name : cards.groups()) groups.rows.push_back({name, cards.copies(name)});
  for (const auto& [section, listed] : contents.left_out)
    left_out.rows.push_back({listed.name, listed.copies, section});
  const report::document made{"Deck list",
                              {{"game", contents.format}, {"size", concat(cards.size())}},
                              {main_deck, groups, left_out}};

  return {.document = made, .warnings = contents.warnings};
}

} // namespace program::deck
