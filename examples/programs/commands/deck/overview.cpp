#include "answers.hpp"

#include <algorithm>

namespace commands::deck {

answer overview(const arguments& given, const setup& asked) {
  const lib::scenario played = asked.deal(asked.turns().first);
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
  const auto is_chosen_for = [&](const lib::card& one) {
    return played.for_question({lib::has(one.name)}).has_choices();
  };
  if (asked.keep() && !has_prizes &&
      std::any_of(asked.cards().cards().begin(), asked.cards().cards().end(), is_chosen_for))
    page.notes.emplace_back("After a mulligan, each row puts under what is best for its own card.");
  if (const auto& keep = asked.keep())
    page.tables.insert(page.tables.begin(),
                       {"mulligan",
                        "The first seven cards fail: " + to_string(*keep),
                        {"measure", "probability"},
                        {{"mulligan rate", chance(mulligan_rate(asked.cards(), *keep, 7, given.limits()))}}});
  else if (lib::cards_of_game(asked.game()) == lib::card_game::magic)
    page.notes.emplace_back("Every hand is kept. For a mulligan rate, give --keep and --mulligans.");
  return {page, picture};
}

} // namespace commands::deck
