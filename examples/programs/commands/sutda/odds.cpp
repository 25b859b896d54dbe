// The commands that work from rules and cards.

#include "../rule_options.hpp"
#include "commands.hpp"

namespace commands::sutda {
namespace {

namespace game = exodds::sutda;
namespace report = exodds::report;
using exodds::rational;
using report::chance;

/// The endings that these rules have, in the order in which they are printed.
std::vector<std::pair<std::string, rational>> endings(const game::rules& in_force,
                                                      const game::seat_odds& chances) {
  std::vector<std::pair<std::string, rational>> all{
      {"win", chances.win}, {"draw", chances.draw}, {"lose", chances.lose}};
  if (in_force.gusa || in_force.mung_gusa) all.insert(all.end() - 1, {"redeal", chances.redeal});
  return all;
}

/// Adds a row of `labels`, then each ending, the equity and what any bonus is worth.
void add_row(report::table& listing, std::vector<report::cell> labels, const game::rules& in_force,
             const game::seat_odds& chances) {
  auto values = endings(in_force, chances);
  values.emplace_back("equity", chances.equity);
  for (const auto& [name, value] : values) {
    if (listing.rows.empty()) listing.columns.push_back(name);
    labels.push_back(chance(value));
  }
  if (!in_force.bonus.empty()) {
    if (listing.rows.empty()) listing.columns.emplace_back("bonus");
    labels.emplace_back(chances.bonus_won - chances.bonus_paid);
  }
  listing.rows.push_back(std::move(labels));
  listing.bar_column = "equity";
}

void add_summary(report::document& page, const std::string& title, const game::rules& in_force,
                 const game::seat_odds& chances) {
  report::table verdicts{"odds", title, {"result", "probability"}};
  for (const auto& [name, value] : endings(in_force, chances)) verdicts.rows.push_back({name, chance(value)});
  report::table draws{"draws", "Draws by the number who share the pot", {"winners", "probability"}};
  for (const auto& [winners, value] : chances.draws_of) draws.rows.push_back({winners, chance(value)});
  page.tables.push_back(verdicts);
  if (in_force.players > 2) page.tables.push_back(draws);
  page.tables.push_back({"equity",
                         "Share of the pot, with draws and redeals played out",
                         {"measure", "value"},
                         {{"equity", chance(chances.equity)}}});
  if (in_force.bonus.empty()) return;
  page.tables.push_back({"bonus",
                         "What the bonus is worth at the showdown, in antes a deal",
                         {"measure", "value"},
                         {{"won", chances.bonus_won},
                          {"paid", chances.bonus_paid},
                          {"net", chances.bonus_won - chances.bonus_paid}}});
}

std::string subtitle_of(const table_setup& setup) {
  return concat(setup.in_force.players, " players, ", setup.in_force.cards_dealt, " cards, ",
                has_specials(setup.in_force) ? "with" : "no", " special hands");
}

report::bar_chart endings_chart(const std::string& title, const table_setup& setup,
                                const std::vector<std::pair<std::string, game::seat_odds>>& rows) {
  report::bar_chart picture{title, subtitle_of(setup), {}, {}, true};
  for (const auto& [label, chances] : rows) {
    const auto parts = endings(setup.in_force, chances);
    picture.labels.push_back(label);
    picture.series.resize(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
      picture.series[i].name = parts[i].first;
      picture.series[i].chances.push_back(parts[i].second);
    }
  }
  return picture;
}

report::heat_map equity_map(const table_setup& setup, const game::odds_table& all) {
  report::heat_map picture{"Sutda equity for each pair of cards",
                           "Percent of the pot. " + subtitle_of(setup)};
  for (const game::card one : game::all_cards) picture.labels.push_back(to_string(one));
  for (const auto& [held, chances] : all.by_cards)
    for (const game::card row : held)
      for (const game::card column : held - game::cards{row})
        picture.chances[{static_cast<std::size_t>(row.index()), static_cast<std::size_t>(column.index())}] =
            chances.equity;
  return picture;
}

game::cards cards_of(const arguments& given, const std::string& name) {
  return game::parse_cards(text::join(given.all(name), " "));
}
std::string korean(game::hand held) { return to_string(held, game::language::korean); }

std::string holding_in_words(const game::rules& in_force, game::cards held) {
  if (held.size() == 0) return "Holding no cards yet";
  const int to_come = in_force.cards_dealt - held.size();
  return concat("Holding ", held, " (", to_string(held, game::language::korean), ')',
                to_come == 0   ? ""
                : to_come == 1 ? ", with one to come"
                               : ", with two to come");
}

game::cards played_from(const table_setup& setup, game::cards dealt) {
  return game::played_from(setup.in_force, dealt, setup.habits.play);
}

} // namespace

std::string name_of(const game::rules& in_force, game::cards played, game::language in) {
  const game::special held = special_of(in_force, played);
  return to_string(classify(played), in) +
         (held == game::special::none ? "" : concat(" (", to_string(held, in), ')'));
}

table_setup setup_of(const arguments& given) {
  const auto chosen = choose_rules(given, given.text("--rules", "basic"), game::rule_options(), game::preset,
                                   game::preset_names, {"players", "cards", "bonus"});
  table_setup setup{chosen.in_force, {game::play_plain}, chosen.with({})};
  const std::vector<std::string> policies{"plain", "special-first"};
  const std::size_t play = text::find_name("policy", given.text("--play", "plain"), policies);
  if (play == 1) setup.habits.play = game::play_special_first;
  if (setup.in_force.cards_dealt == 3) setup.assumptions.push_back({"play", policies[play]});
  if (setup.in_force.cards_dealt == 3 && has_specials(setup.in_force) && !given.has("--play"))
    throw exodds::bad_input(
        "with three cards and special hands, name a policy: --play plain or --play special-first");
  return setup;
}

answer hands(const arguments& given) {
  const table_setup setup = setup_of(given);
  const auto played = game::calculator(setup.in_force, setup.habits).hands();
  report::table listing{
      "hands", concat("Out of ", played.total(), " deals"), {"hand", "korean", "ways", "probability"}};
  report::bar_chart picture{
      "Sutda hands",
      concat("The chance of each hand from ", setup.in_force.cards_dealt, " cards, strongest first"),
      {},
      {{"probability", {}}}};
  for (const game::hand held : game::all_hands) {
    listing.rows.push_back(
        {to_string(held), korean(held), rational(played.weight(held)), chance(played.probability(held))});
    picture.labels.push_back(to_string(held));
    picture.series[0].chances.push_back(played.probability(held));
  }
  return {report::document{"Sutda hands", setup.assumptions, {listing}}, picture};
}

answer table(const arguments& given) {
  const table_setup setup = setup_of(given);
  const game::odds_table all = game::calculator(setup.in_force, setup.habits, given.limits()).table();
  report::table conditional{
      "given_hand", "Conditional: the odds once you hold this hand", {"hand", "korean"}};
  report::table joint{
      "joint", "Joint: dealt this hand, and dealt it and winning", {"hand", "dealt", "dealt and wins"}};
  std::vector<std::pair<std::string, game::seat_odds>> bars;
  for (const game::hand_odds& row : all.by_hand) {
    add_row(conditional, {to_string(row.played), korean(row.played)}, setup.in_force, row.given);
    joint.rows.push_back({to_string(row.played), chance(row.dealt), chance(row.dealt_and_wins)});
    bars.emplace_back(to_string(row.played), row.given);
  }
  report::document page{"Sutda odds for one seat", setup.assumptions, {conditional, joint}};
  add_summary(page, "Overall", setup.in_force, all.overall);
  return {page, endings_chart("Sutda odds once you hold each hand", setup, bars)};
}

answer pairs(const arguments& given) {
  const table_setup setup = setup_of(given);
  game::odds_table all = game::calculator(setup.in_force, setup.habits, given.limits()).table();
  std::stable_sort(all.by_cards.begin(), all.by_cards.end(),
                   [&](const game::cards_odds& a, const game::cards_odds& b) {
                     return classify(played_from(setup, a.held)) > classify(played_from(setup, b.held));
                   });
  report::table listing{"given_cards", "Conditional: the odds once you hold these cards", {"cards", "hand"}};
  for (const auto& [held, chances] : all.by_cards)
    add_row(listing,
            {to_string(held), name_of(setup.in_force, played_from(setup, held), game::language::english)},
            setup.in_force, chances);
  answer result{report::document{"Sutda odds by cards", setup.assumptions, {listing}}};
  if (setup.in_force.cards_dealt == 2) result.picture = equity_map(setup, all);
  return result;
}

answer odds(const arguments& given) {
  const table_setup setup = setup_of(given);
  game::knowledge known{cards_of(given, "held"), cards_of(given, "--dead")};
  report::document page{"Sutda odds", setup.assumptions};
  if (given.has("--dead")) page.assumptions.push_back({"dead", to_string(known.dead)});
  if (given.has("--shown")) page.assumptions.push_back({"shown", text::join(given.items("--shown"), "; ")});
  for (const std::string& seen : given.items("--shown")) {
    known.opponents.push_back({game::parse_cards(seen)});
    page.notes.push_back(
        concat("Opponent ", known.opponents.size(), " holds ", known.opponents.back().shown, '.'));
  }
  const game::seat_odds result = game::calculator(setup.in_force, setup.habits, given.limits()).odds(known);
  const std::string held = known.held.size() == 0 ? "no cards yet" : to_string(known.held);
  add_summary(page, holding_in_words(setup.in_force, known.held), setup.in_force, result);
  if (known.held.size() == 3) {
    report::table choices{
        "choices", "What to play against best plain hands, best equity first", {"cards", "hand"}};
    for (const auto& [pair, chances] :
         game::calculator(setup.in_force, {game::play_plain}, given.limits()).choices(known))
      add_row(choices, {to_string(pair), name_of(setup.in_force, pair, game::language::english)},
              setup.in_force, chances);
    page.tables.push_back(choices);
  }
  if (known.held.size() == setup.in_force.cards_dealt) {
    const game::cards played = played_from(setup, known.held);
    page.tables.push_back({"hand",
                           "The hand played",
                           {"cards", "hand", "korean"},
                           {{to_string(played), name_of(setup.in_force, played, game::language::english),
                             name_of(setup.in_force, played, game::language::korean)}}});
  }
  return {page, endings_chart("Sutda odds", setup, {{held, result}})};
}

answer showdown(const arguments& given) {
  table_setup setup = setup_of(given);
  (void)cards_of(given, "seats"); // refuses a card that two seats hold, even if neither plays it
  std::vector<game::cards> seats;
  for (const std::string& seat : given.all("seats"))
    seats.push_back(played_from(setup, game::parse_cards(seat)));
  const game::showdown_result result = game::showdown(setup.in_force, seats);
  report::table listing{"seats", "The table", {"seat", "cards", "hand", "korean", "result"}};
  for (std::size_t seat = 0; seat < seats.size(); ++seat)
    listing.rows.push_back(
        {seat + 1, to_string(seats[seat]), name_of(setup.in_force, seats[seat], game::language::english),
         name_of(setup.in_force, seats[seat], game::language::korean), to_string(result.of(seat))});
  if (!setup.in_force.bonus.empty()) {
    const rational owed = bonus_owed(setup.in_force, seats);
    listing.columns.emplace_back("bonus");
    for (std::size_t seat = 0; seat < seats.size(); ++seat)
      listing.rows[seat].emplace_back(result.of(seat) == game::ending::win ? owed * (seats.size() - 1)
                                                                           : -owed);
  }
  std::erase_if(setup.assumptions, [](const exodds::setting& one) { return one.name == "players"; });
  const std::string rule =
      result.decided_by == game::special::none ? "best plain hand" : to_string(result.decided_by);
  return {
      {"Sutda showdown", setup.assumptions, {listing, {"decided", "What decided it", {"rule"}, {{rule}}}}}};
}

answer rules(const arguments& given) {
  return {.document = {"Sutda rules", setup_of(given).assumptions}, .is_rules_file = true};
}

} // namespace commands::sutda
