// The command that solves the betting.

#include "advice.hpp"

#include <set>

namespace commands::sutda {
namespace {

namespace game = exodds::sutda;
namespace report = exodds::report;
using exodds::rational;

/// The words of an option, between spaces or commas.
template <class Parse>
auto list_of(const arguments& given, const std::string& name, const std::string& fallback, Parse parse) {
  const std::string words = given.has(name) ? text::join(given.all(name), " ") : fallback;
  std::vector<decltype(parse(words))> items;
  for (const std::string_view word : text::split_nonempty(words, " ,\t")) items.push_back(parse(word));
  return items;
}

game::betting_rules betting_of(const arguments& given, const game::rules& showdown) {
  game::betting_rules in_force;
  in_force.sizes =
      in_context("--sizes", [&] { return list_of(given, "--sizes", "half", game::parse_bet_size); });
  std::sort(in_force.sizes.begin(), in_force.sizes.end());
  in_force.sizes.erase(std::unique(in_force.sizes.begin(), in_force.sizes.end()), in_force.sizes.end());
  in_force.cap = given.whole("--cap", "2", 1);
  in_force.rounds = given.whole("--rounds", "1", 1);
  in_force.check_raise = !given.is_on("--no-check-raise");
  in_force.showdown = showdown;
  if (given.text("--stack", "unlimited") != "unlimited") in_force.stack = given.number("--stack", "");
  validate(in_force);
  if (in_force.sizes == std::vector{game::bet_move::ttadang})
    throw exodds::bad_input(
        "--sizes: ttadang only raises, so no one could ever bet; add a size such as half");
  return in_force;
}

std::vector<exodds::setting> betting_settings(const game::betting_rules& in_force, const rational& gap) {
  return {{"sizes", text::join(in_force.sizes, ",")},
          {"cap", std::to_string(in_force.cap)},
          {"rounds", std::to_string(in_force.rounds)},
          {"stack", in_force.stack ? to_string(*in_force.stack) : "unlimited"},
          {"no-check-raise", in_force.check_raise ? "false" : "true"},
          {"gap", to_string(gap)}};
}

std::string betting_in_words(const game::betting_rules& in_force) {
  return concat("Sutda with ", text::join(in_force.sizes, ", "), " bets, a cap of ", in_force.cap,
                in_force.rounds == 1 ? "" : ", two rounds", in_force.check_raise ? "" : ", no check-raise",
                has_specials(in_force.showdown) ? ", special hands" : "",
                in_force.stack ? concat(", a stack of ", *in_force.stack) : "",
                in_force.showdown.bonus.empty() ? "" : ", a bonus");
}

report::table value_table(const game::betting_solution& solved) {
  return {"value",
          "What seat 1 wins a game, in antes",
          {"at_least", "at_most"},
          {{solved.at_least, solved.at_most}}};
}

std::string value_note(const game::betting_solution& solved) {
  if (solved.at_least == solved.at_most)
    return "The game is solved outright: no reply can do better against either seat.";
  return concat("No reply can gain more than ", to_significant(solved.at_most - solved.at_least, 2),
                " antes a game against either seat.");
}

report::table strategy_table() {
  return {"strategy", "Each holding's mix", {"seat", "cards", "after", "action", "probability"}, {}, {}, 4};
}

std::vector<report::cell> strategy_row(exodds::game_seat seat, const game::betting_spot& spot,
                                       const exodds::move_advice<game::bet_move>& one) {
  return {static_cast<int>(seat) + 1, text::join(spot.held, " "), text::join(spot.after, " "),
          to_string(one.move), report::chance(one.probability)};
}

void add_toss_up(answer& result, const move_mix& advice) {
  const auto close = toss_up(advice, {1, toss_up_parts});
  if (close.empty()) return;
  report::table listing{"toss_up",
                        concat("A toss-up: each is within 1/", toss_up_parts, " ante of the best move"),
                        {"action", "costs"}};
  for (const auto& one : close)
    listing.rows.push_back({to_string(one.move), *close.front().worth - *one.worth});
  result.document.tables.push_back(listing);
  result.tables_to_read.push_back(listing);
  result.document.notes.emplace_back(
      "A toss-up is close only against sound play. Against a seat that learns your habits, keep to the mix.");
}

/// The mix and the worths for the cards held.
void add_spot(answer& result, const game::betting_rules& in_force, const game::betting_solution& solved,
              const game::betting_spot& spot) {
  const game::betting_position position = position_after(in_force, spot.after);
  const auto& advice = solved.of(position.seat).spots.at(spot);
  const game::cards held(spot.held.begin(), spot.held.end());
  const std::string hand =
      held.size() == 1 ? "" : concat(" (", name_of(in_force.showdown, held, game::language::english), ')');
  report::table listing = strategy_table();
  listing.columns.emplace_back("worth");
  report::table moves{"moves",
                      describe(position, concat(", holding ", text::join(spot.held, " "), hand)),
                      {"action", "probability", "worth"}};
  for (const auto& one : advice.moves) {
    const report::cell worth = one.worth ? report::cell(*one.worth) : report::cell();
    listing.rows.push_back(strategy_row(position.seat, spot, one));
    listing.rows.back().push_back(worth);
    moves.rows.push_back({to_string(one.move), report::chance(one.probability), worth});
  }
  result.document.tables.push_back(listing);
  result.tables_to_read.push_back(moves);
  add_toss_up(result, advice);
  std::vector<std::string>& notes = result.document.notes;
  if (!advice.moves.front().worth) {
    notes.emplace_back("The other seat's strategy never leads here, so it gives the moves no worth. Playing "
                       "this mix keeps it from gaining by doing so.");
    return;
  }
  notes.emplace_back(
      "A move's worth is what you then win on average, in antes, less all that you pay in the game.");
  if (advice.reached == 0)
    notes.emplace_back("With these cards the strategy would have played otherwise before now.");
}

bool names_a_toss_up(const report::table& listing) {
  return std::any_of(listing.rows.begin(), listing.rows.end(), [](const auto& row) {
    return to_text(row.back()).find("toss-up") != std::string::npos;
  });
}

/// Every holding at every point of the betting, or only after `only`.
void add_strategy(answer& result, const game::betting_rules& in_force, const game::betting_solution& solved,
                  const std::optional<std::vector<game::bet_move>>& only) {
  const rational least_shown(1, 10'000);
  report::table listing = strategy_table();
  std::set<std::pair<std::size_t, std::vector<game::bet_move>>> lines; // the shortest first
  for (const auto seat : {exodds::game_seat::first, exodds::game_seat::second}) {
    for (const auto& [spot, advice] : solved.of(seat).spots) {
      if (only && spot.after != *only) continue;
      if (only || advice.moves.size() > 1) lines.emplace(spot.after.size(), spot.after);
      for (const auto& one : advice.moves) listing.rows.push_back(strategy_row(seat, spot, one));
    }
  }
  result.document.tables.push_back(std::move(listing));
  std::size_t left_out = 0;
  for (const auto& line : lines) {
    const position_advice advice = advice_after(in_force, solved, line.second);
    if (only || advice.reached >= least_shown)
      result.tables_to_read.push_back(runs_table(advice, only ? joining::same_advice : joining::close_calls));
    else
      ++left_out;
  }
  std::vector<std::string>& notes = result.document.notes;
  if (lines.empty()) {
    notes.emplace_back("The ante takes the whole stack, so the seats can only check.");
    return;
  }
  if (!only)
    notes.push_back(concat("A row is a rule of thumb: its hands' mean mix, which costs none of them over 1/",
                           close_call_parts, " ante. For each hand, add --after."));
  if (std::any_of(result.tables_to_read.begin(), result.tables_to_read.end(), names_a_toss_up))
    notes.push_back(concat("A toss-up names the other moves that cost each of a row's hands at most 1/",
                           toss_up_parts, " ante."));
  notes.emplace_back("The cards of one hand may play differently. For the exact mix, name your cards.");
  if (left_out != 0)
    notes.push_back(
        concat("The text leaves out ", left_out, " of ", lines.size(),
               " lines of betting, as they come in under 1 game in 10,000. Ask for one with --after."));
}

} // namespace

answer bet(const arguments& given) {
  const table_setup setup = setup_of(given);
  const game::betting_rules in_force = betting_of(given, setup.in_force);
  const rational gap = given.number("--gap", "1/100000");
  const std::vector<game::bet_move> after = in_context("--after", [&] {
    return position_after(in_force, list_of(given, "--after", "", game::parse_bet_move)).after;
  });
  std::optional<game::betting_spot> spot;
  if (given.has("held")) spot = spot_of(in_force, list_of(given, "held", "", game::parse_card), after);

  const game::betting_solution solved = solve_betting(in_force, gap, given.limits());
  answer result{
      report::document{"Sutda betting", setup.assumptions, {value_table(solved)}, {value_note(solved)}}};
  for (const exodds::setting& one : betting_settings(in_force, gap))
    result.document.assumptions.push_back(one);
  result.tables_to_read = result.document.tables;
  if (spot)
    add_spot(result, in_force, solved, *spot);
  else
    add_strategy(result, in_force, solved, given.has("--after") ? std::optional(after) : std::nullopt);
  result.picture = mix_chart(advice_after(in_force, solved, after), betting_in_words(in_force));
  return result;
}

} // namespace commands::sutda
