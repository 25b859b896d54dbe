// The commands that need no scenario.

#include "lists.hpp"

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

answer list(const arguments& given) {
  known_lists known = read_lists(given, {given.text("file")});
  const lib::list_contents& contents = known.lists.front();
  add_blanks(given, contents.main_deck, known);
  // Names alone settle few groups, so those are shown only beside facts.
  const lib::decklist cards =
      known.facts.empty() ? contents.main_deck : with_known_facts(given, known, contents.main_deck);
  report::table main_deck{"cards", concat("Main deck: ", cards.size(), " cards"), {"card", "copies"}};
  report::table groups{"groups", "Groups", {"group", "copies"}};
  report::table left_out{"left_out", "Left out of the main deck", {"card", "copies", "section"}};
  for (const auto& [name, copies] : cards.cards()) main_deck.rows.push_back({name, copies});
  bool has_doubts = false;
  for (const std::string& name : cards.groups()) {
    int sure = 0, unsure = 0;
    for (const std::size_t card : cards.known_members(name)) sure += cards.cards()[card].copies;
    for (const lib::doubt& one : cards.doubts(name)) unsure += cards.cards()[one.card].copies;
    if (sure == 0 && unsure != 0) continue;
    groups.rows.push_back({name, sure, unsure});
    has_doubts = has_doubts || unsure != 0;
  }
  if (has_doubts) groups.columns.emplace_back("more in doubt");
  for (std::vector<report::cell>& row : groups.rows) row.resize(groups.columns.size());
  for (const auto& [section, listed] : contents.left_out)
    left_out.rows.push_back({listed.name, listed.copies, section});
  const std::string game = !known.game.empty()        ? (known.facts.empty() ? contents.format : known.game)
                           : contents.format == "mtg" ? "unknown"
                                                      : contents.format;
  report::document page{
      "Deck list", {{"game", game}, {"size", concat(cards.size())}}, {main_deck, groups, left_out}};
  if (!known.game.empty()) page.assumptions.push_back({"set-up", known.game});
  return {page};
}

} // namespace commands::deck
