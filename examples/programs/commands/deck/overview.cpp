#include "answers.hpp"

#include <algorithm>

namespace commands::deck {

namespace {

void add_curve_chart(std::vector<lib::curve_row> rows, answer& result) {
  std::stable_sort(rows.begin(), rows.end(), [](const lib::curve_row& a, const lib::curve_row& b) {
    return a.lands - a.both > b.lands - b.both;
  });
  report::bar_chart picture{
      "Casting each spell on curve",
      "From the lands seen by its turn (T). Those most often short of a colour come first.",
      {},
      {{"on curve", {}}, {"too few lands", {}}, {"wrong colours", {}}},
      true};
  for (const lib::curve_row& row : rows) {
    picture.labels.push_back(concat('T', row.turn, ' ', row.card));
    picture.series[0].chances.push_back(row.both);
    picture.series[1].chances.push_back(1 - row.lands);
    picture.series[2].chances.push_back(row.lands - row.both);
  }
  result.picture = picture;
}

void add_curve(lib::mana_curve curve, const setup& asked, answer& result) {
  if (curve.rows.empty()) return;
  report::table all{"on_curve",
                    "On curve, by the lands seen: tapped lands and ramp are left to --play",
                    {"card", "turn", "lands", "colours", "both"}};
  all.bar_column = "both";
  for (const lib::curve_row& row : curve.rows) {
    const std::optional<exodds::rational> colours = row.colours();
    all.rows.push_back({row.card, row.turn, chance(row.lands), colours ? chance(*colours) : report::cell(),
                        chance(row.both)});
  }
  std::vector<report::table> tables{all};

  std::stable_sort(curve.rows.begin(), curve.rows.end(),
                   [](const lib::curve_row& a, const lib::curve_row& b) {
                     return a.colours().value_or(1) < b.colours().value_or(1);
                   });
  constexpr std::size_t most_named = 5;
  report::table worst{"worst_served", "The spells that the mana serves worst", {"card", "turn", "colours"}};
  for (const lib::curve_row& row : curve.rows)
    if (worst.rows.size() < most_named && row.both < row.lands)
      worst.rows.push_back({row.card, row.turn, chance(row.both / row.lands)});
  if (!worst.rows.empty()) tables.push_back(worst);
  if (const std::optional<lib::land_change>& change = curve.best_change)
    tables.push_back(
        {"land_change",
         "The change of basic lands that most helps the mean of 'both'",
         {"out", "in", "copies", "before", "after"},
         {{change->out, change->in, change->copies, chance(change->before), chance(change->after)}}});
  report::document& page = result.document;
  page.tables.insert(page.tables.end() - 1, tables.begin(), tables.end());
  page.notes.emplace_back("On curve, one copy of the spell is in the opening hand, and 'colours' is the "
                          "chance of its colours given enough lands.");
  std::vector<std::string> blanks;
  for (const lib::card_facts& one : asked.facts())
    if (one.is_blank) blanks.push_back(one.name);
  if (!blanks.empty())
    page.notes.push_back(
        concat("On curve, these count as no lands and have no row: ", text::join(blanks, "; "), '.'));
  if (asked.keep())
    page.notes.emplace_back("On curve, spells go under before lands, and the lands that go under are not "
                            "picked by colour unless the mulligan options name one.");
  add_curve_chart(curve.rows, result);
}

void add_starts(const std::vector<lib::start_row>& rows, answer& result) {
  if (rows.empty()) return;
  report::table all{"starts", "Each Basic in the opening hand", {"card", "can_start", "must_start"}};
  report::bar_chart picture{"Which Basic starts the game",
                            "It must start if the hand has no other Basic.",
                            {},
                            {{"can start", {}}, {"must start", {}}}};
  for (const auto& [card, can_start, must_start] : rows) {
    all.rows.push_back({card, chance(can_start), chance(must_start)});
    picture.labels.push_back(card);
    picture.series[0].chances.push_back(can_start);
    picture.series[1].chances.push_back(must_start);
  }
  result.document.tables.insert(result.document.tables.end() - 1, all);
  result.picture = picture;
}

/// They are about the game's own opening, so the user's steps rule them out.
void add_tables_of_game(const arguments& given, const setup& asked, answer& result) {
  if (!asked.has_card_data() || given.has("--then") || given.has("--steps")) return;
  const auto leave_out = [&](const exodds::error& problem) {
    result.document.notes.push_back(concat("There is no table of ",
                                           asked.game() == "pokemon" ? "starts" : "the curve", ": ",
                                           problem.what(), '.'));
  };
  try {
    if (asked.game() == "pokemon")
      add_starts(starts(asked.cards(), asked.pokemon_rules(0), given.limits()), result);
    else if (lib::cards_of_game(asked.game()) == lib::card_game::magic)
      add_curve(on_curve(asked.cards(), asked.facts(), asked.magic_rules(0), given.limits()), asked, result);
  } catch (const exodds::bad_input& problem) {
    leave_out(problem);
  } catch (const exodds::too_large& problem) {
    leave_out(problem);
  }
}

} // namespace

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
  answer result{page, picture};
  add_tables_of_game(given, asked, result);
  return result;
}

} // namespace commands::deck
