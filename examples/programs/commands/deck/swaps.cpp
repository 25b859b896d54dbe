// What one copy more or fewer of each card is worth.

#include "answers.hpp"

#include <algorithm>
#include <map>

namespace commands::deck {
namespace {

report::change_chart swap_chart(const lib::swap_report& found, const std::string& title,
                                const std::string& subtitle) {
  report::change_chart picture{
      title,
      subtitle,
      {},
      {{"one more, for " + found.taken_out, {}}, {"one fewer, for " + found.put_in, {}}}};
  std::vector<lib::card_swap> most_missed = found.one_fewer;
  std::stable_sort(most_missed.begin(), most_missed.end(),
                   [](const lib::card_swap& a, const lib::card_swap& b) {
                     return a.rated.difference < b.rated.difference;
                   });
  for (const lib::card_swap& fewer : most_missed) {
    const auto more = std::find_if(found.one_more.begin(), found.one_more.end(),
                                   [&](const lib::card_swap& one) { return one.listed == fewer.listed; });
    picture.labels.push_back(concat(fewer.listed.name, " (", fewer.listed.copies, ')'));
    picture.series[0].changes.push_back(more == found.one_more.end() ? std::nullopt
                                                                     : std::optional(change_of(more->rated)));
    picture.series[1].changes.emplace_back(change_of(fewer.rated));
  }
  return picture;
}

answer swap_answer(const arguments& given, const setup& asked, const lib::question& question) {
  lib::swap_setup rules{.game = given.has("--list") ? asked.game() : ""};
  if (given.has("--filler")) rules.filler = given.text("--filler");
  const lib::method_setup chosen = chosen_method(given);
  const lib::swap_report found =
      lib::swaps(asked.trial_of(question, asked.turns().first), rules, chosen, limits_for(given, chosen));
  const rating_layout layout{found.sampled.has_value()};
  const bool has_filler = found.taken_out == found.put_in;

  report::document page{to_string(question),
                        asked.assumptions(),
                        {layout.table("answer", "The deck as it is", {"result"}, question)}};
  page.tables[0].rows = {joined<report::cell>({asks_a_chance(question) ? "yes" : "mean"},
                                              value_cells(found.unchanged, question))};
  const std::vector<lib::unplayed_card> unplayed =
      asked.plays_turns() ? asked.played_turns(question).unplayed : std::vector<lib::unplayed_card>();
  const auto cells_of = [&](const lib::card_swap& change) {
    std::vector<report::cell> cells = difference_cells(change.rated, question);
    const auto is_it = [&](const lib::unplayed_card& one) { return one.card == change.listed.name; };
    if (layout.is_estimate && std::any_of(unplayed.begin(), unplayed.end(), is_it))
      cells.back() = "not played in full";
    return joined<report::cell>({change.listed.name, change.listed.copies}, cells);
  };
  const auto add_table = [&](const char* id, const std::string& title,
                             const std::vector<lib::card_swap>& changes) {
    report::table& rows =
        page.tables.emplace_back(report::table{id,
                                               concat(title, layout.is_estimate ? ", by estimate" : ""),
                                               joined({"card", "copies"}, layout.difference_columns()),
                                               {},
                                               "card"});
    for (const lib::card_swap& change : changes) rows.rows.push_back(cells_of(change));
  };
  add_table("one_more", concat("One more, in place of one ", quote(found.taken_out)), found.one_more);
  add_table(
      "one_fewer",
      concat("One fewer, with ", has_filler ? "one " + quote(found.put_in) : found.put_in, " in its place"),
      found.one_fewer);
  if (!has_filler)
    page.notes.push_back(
        concat(quote(found.taken_out),
               " makes room since it matters least to this question; --filler names another card."));
  if (!rules.game.empty())
    page.notes.emplace_back("There is no row for one more of a card that is at the game's limit.");
  if (layout.is_estimate) page.notes.emplace_back(same_shuffles);
  answer result{page};
  if (asks_a_chance(question))
    result.picture = swap_chart(found, layout.chart_title(page.title + ", with one copy more or fewer"),
                                page.assumptions.back().value);
  return with_method(std::move(result), asked, found.sampled, is_still_improving(found.unchanged));
}

} // namespace

answer swaps(const arguments& given) {
  const setup asked(given, {std::string(lib::blank_card)});
  return about_one_question(
      given, asked, [&](const lib::question& question) { return swap_answer(given, asked, question); });
}

} // namespace commands::deck
