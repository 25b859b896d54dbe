// The commands about stakes and pots.

#include "setup.hpp"

namespace commands::chinchirorin {
namespace {

cc::matchup sides_of(const arguments& given) {
  return {dice_of(given, "--dice"), dice_of(given, "--banker-dice")};
}
std::vector<setting> describe(const cc::matchup& sides) {
  return {{"dice", to_string(sides.player)}, {"banker-dice", to_string(sides.banker)}};
}

std::vector<cc::bettor> players_of(const arguments& given) {
  const auto count = static_cast<std::size_t>(given.whole("--players", "1", 1, 20));
  if (!given.has("--player")) return std::vector<cc::bettor>(count, {dice_of(given, "--dice")});
  std::vector<cc::bettor> players;
  for (const std::string& player : given.items("--player")) {
    const std::size_t at = player.find('@');
    in_context("--player", [&] {
      players.push_back({cc::parse_dice(player.substr(0, at)),
                         at == std::string::npos ? 1 : exodds::parse_rational(player.substr(at + 1))});
    });
  }
  if (given.has("--players") && count != players.size())
    throw exodds::bad_input("give --players or --player, not both");
  return players;
}

/// From a table of amounts and their chances: bars while they fit on a page, and a line beyond that.
chart money_chart(const std::string& title, const std::string& subtitle, const report::table& money) {
  report::bar_chart bars{title, subtitle, {}, {{"probability", {}}}};
  report::line_chart line{title, subtitle, "units", "probability", {{"probability", {}}}};
  for (const std::vector<report::cell>& row : money.rows) {
    bars.labels.push_back(to_string(row[0].value()));
    bars.series[0].chances.push_back(row[1].value());
    line.series[0].points[row[0].value()] = row[1].value();
  }
  return money.rows.size() <= 36 ? chart(std::move(bars)) : chart(std::move(line));
}

/// Returns the table of payoffs among them.
report::table add_side(const arguments& given, report::document& page, const std::string& id,
                       const std::string& who, const cc::round_result& result) {
  report::table payoffs =
      report::distribution_table(id + "_payoff", who + ": net gain", "payoff", result.payoff, given.limits());
  page.tables.push_back(report::odds_table(id + "_odds", who, result.chances));
  page.tables.push_back(payoffs);
  page.tables.push_back(report::moments_table(id + "_moments", who + ": mean and variance", result.payoff));
  return payoffs;
}

} // namespace

answer round(const arguments& given) {
  const chosen_rules chosen = rules_of(given, "japanese");
  const std::vector<cc::bettor> players = players_of(given);
  const cc::matchup sides{players.front().thrown, dice_of(given, "--banker-dice")};
  report::document page{"Chinchirorin round", chosen.with(describe(sides))};
  const report::table players_gain = add_side(
      given, page, "player", given.has("--player") ? "The first player, per unit staked" : "The player",
      cc::player_round(chosen.in_force, sides, given.limits()));
  if (players.size() == 1 && !given.has("--player"))
    return {page, money_chart("The player's net gain in one round", subtitle_of(chosen), players_gain)};
  page.assumptions.push_back({"players", std::to_string(players.size())});
  if (given.has("--player"))
    page.assumptions.push_back({"player", text::join(given.items("--player"), "; ")});
  const report::table bankers_gain =
      add_side(given, page, "banker", "The banker",
               cc::banker_round(chosen.in_force, players, sides.banker, given.limits()));
  return {page, money_chart("The banker's net gain in one round", subtitle_of(chosen), bankers_gain)};
}

answer pot(const arguments& given) {
  const chosen_rules chosen = rules_of(given, "ceelo-pot");
  std::vector<cc::dice> seats;
  for (const std::string& seat : given.items("--seat"))
    seats.push_back(in_context("--seat", [&] { return cc::parse_dice(seat); }));
  const std::vector<rational> shares = cc::pot(chosen.in_force, seats, given.limits());
  report::table table{"seats", "Share of the pot", {"seat", "dice", "share"}};
  report::bar_chart bars{"Share of the pot", subtitle_of(chosen), {}, {{"share", shares}}};
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    table.rows.push_back({seat + 1, to_string(seats[seat]), chance(shares[seat])});
    bars.labels.push_back(concat("seat ", seat + 1, ": ", seats[seat]));
  }
  const std::string ties = chosen.in_force.ties == cc::tie_rule::split ? "split" : "replay";
  return {report::document{"Chinchirorin pot",
                           turn_settings(chosen, {{"seat", text::join(seats, "; ")}}, {"game", "ties"}),
                           {table},
                           {"Tied leaders " + ties + '.'}},
          bars};
}

answer strategy(const arguments& given) {
  const chosen_rules chosen = rules_of(given, "japanese");
  const cc::matchup sides = sides_of(given);
  const cc::strategy best = cc::best_strategy(chosen.in_force, sides, given.limits());
  report::table policy{
      "policy", "What to keep; throw anything else again", {"banker", "throws left", "keep"}};
  for (const cc::advice& row : best.policy)
    policy.rows.push_back({to_string(row.banker), row.throws_left, text::join(cc::names_of(row.keep), " ")});
  report::document page{"Chinchirorin with free rethrows", chosen.with(describe(sides)), {policy}};
  const report::table gain = add_side(given, page, "player", "Under best play", best.result);
  page.notes.push_back("Without free rethrows the mean is " +
                       to_percent(mean(cc::player_round(chosen.in_force, sides, given.limits()).payoff)) +
                       " of the stake.");
  return {page, money_chart("The player's net gain under best play", subtitle_of(chosen), gain)};
}

answer ruin(const arguments& given) {
  const chosen_rules chosen = rules_of(given, "japanese");
  const cc::matchup sides = sides_of(given);
  const cc::session played{given.number("--bankroll"), given.number("--goal")};
  const auto payoff = cc::player_round(chosen.in_force, sides, given.limits()).payoff;
  const cc::session_result result = cc::play_out(payoff, played, given.limits());
  report::document page{
      "Chinchirorin bankroll, at one unit a round",
      chosen.with(describe(sides)),
      {{"ends",
        "How it ends",
        {"result", "probability"},
        {{"ruin", chance(result.ruin)}, {"goal", chance(1 - result.ruin)}}},
       {"length", "How long it takes", {"measure", "value"}, {{"expected rounds", result.expected_rounds}}},
       report::distribution_table("final_bankroll", "The bankroll at the end", "bankroll",
                                  result.final_bankroll, given.limits())}};
  page.assumptions.insert(page.assumptions.end(),
                          {{"bankroll", to_string(played.bankroll)}, {"goal", to_string(played.goal)}});

  if (given.has("--rounds")) {
    const int rounds = given.whole("--rounds");
    page.assumptions.push_back({"rounds", std::to_string(rounds)});
    const auto held = cc::bankroll_after(payoff, played, rounds, given.limits());
    page.tables.push_back(report::distribution_table("bankroll_after",
                                                     concat("The bankroll after ", rounds, " rounds"),
                                                     "bankroll", held, given.limits()));
  }
  const std::string subtitle =
      concat(subtitle_of(chosen), ". From ", played.bankroll, ", stopping at 0 or ", played.goal);
  return {page, money_chart(page.tables.back().title, subtitle, page.tables.back())};
}

answer compare(const arguments& given) {
  std::vector<std::string> names = given.all("--rules");
  if (names.empty()) names = {"basic", "japanese", "kaiji", "suikoden", "ceelo"};
  const cc::matchup sides = sides_of(given);
  report::table money{"money", "Per unit staked", {"rules", "house edge", "mean", "variance"}};
  report::table results{"odds", "For the player", {"rules", "win", "draw", "lose"}};
  std::vector<std::pair<std::string, exodds::odds>> bars;
  std::vector<setting> assumptions = describe(sides);
  for (const std::string& asked : names) {
    const chosen_rules chosen = changed_preset(given, asked);
    const std::string name =
        chosen.preset == text::fold(asked) ? asked : concat(chosen.label(), " in place of ", asked);
    const auto [chances, payoff] = cc::player_round(chosen.in_force, sides, given.limits());
    money.rows.push_back({name, {-mean(payoff), report::style::percent}, mean(payoff), variance(payoff)});
    results.rows.push_back({name, chance(chances.win), chance(chances.draw), chance(chances.lose)});
    bars.emplace_back(name, chances);
  }
  for (const exodds::rule_option& rule : cc::rule_options()) {
    std::vector<std::string> values;
    for (const setting& one : given.merged())
      if (one.name == concat("--", rule.name)) values.push_back(one.value);
    if (!values.empty())
      assumptions.push_back({std::string(rule.name), rule.repeats ? text::join(values, ",") : values.back()});
  }
  return {report::document{"Chinchirorin rule sets", assumptions, {money, results}},
          odds_chart("Chinchirorin rule sets, for the player", bars)};
}

answer cheat(const arguments& given) {
  const chosen_rules chosen = rules_of(given, "japanese");
  const cc::matchup sides = sides_of(given);
  report::table table{"gain", "The banker's mean gain per unit staked", {"turns with 456 dice", "gain"}};
  report::line_chart line{
      "What 456 dice earn the banker", subtitle_of(chosen), "share of the banker's turns with 456 dice",
      "mean gain per unit staked",     {{"gain", {}}},      true};
  for (const int percent : {0, 1, 2, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100}) {
    const rational share{percent, 100};
    const rational gain =
        cc::cheating_gain(chosen.in_force, share, sides, cc::shigoro_dice(), given.limits());
    table.rows.push_back({share, gain});
    line.series[0].points[share] = gain;
  }
  return {report::document{"Chinchirorin with a cheating banker", chosen.with(describe(sides)), {table}},
          line};
}

answer rules(const arguments& given) {
  return {.document = {"Chinchirorin rules", rules_of(given, "japanese").with({})}, .is_rules_file = true};
}

} // namespace commands::chinchirorin
