// How many copies of one card are drawn.

#include "commands.hpp"

#include <exodds/counting/hypergeometric.hpp>

#include <exodds/report/tables.hpp>

namespace commands::deck {
namespace {

namespace report = exodds::report;

answer draw_answer(const arguments& given, const exodds::draw_setup& setup) {
  const auto counts = exodds::hypergeometric(setup, given.limits());
  const std::string title = concat("Drawing ", setup.draws, " of ", setup.population, " cards, with ",
                                   setup.successes, " copies in the deck");
  return count_answer(given,
                      {title,
                       {{"size", concat(setup.population)},
                        {"copies", concat(setup.successes)},
                        {"draw", concat(setup.draws)}}},
                      "copies drawn", counts);
}

} // namespace

answer count_answer(const arguments& given, report::document page, const std::string& what,
                    const exodds::distribution<std::int64_t>& counts) {
  page.tables = {
      report::tails_table("counts", "The chance of each count: " + what, "count", counts, given.limits()),
      report::moments_table("moments", "Mean and variance", counts)};
  if (!given.wants_chart()) return {std::move(page)};
  report::line_chart lines{page.title, "", what, "probability", {{"exactly", {}}, {"at least", {}}}};
  for (const auto& row : page.tables[0].rows)
    for (std::size_t i = 0; i < lines.series.size(); ++i)
      lines.series[i].points[row[0].value()] = row[i + 1].value();
  return {std::move(page), std::move(lines)};
}

answer classic(const arguments& given) {
  return draw_answer(given, {.population = 60, .successes = 4, .draws = 7});
}

answer draw(const arguments& given) {
  const auto size = given.whole<std::int64_t>("--size");
  const auto part_of_deck = [&](const std::string& name) {
    const auto cards = given.whole<std::int64_t>(name);
    if (cards > size)
      throw exodds::bad_input(concat(name, " is ", cards, ", but cannot be more than --size, ", size));
    return cards;
  };
  return draw_answer(given, {size, part_of_deck("--copies"), part_of_deck("--draw")});
}

} // namespace commands::deck
