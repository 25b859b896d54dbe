// The commands about stakes and pots.

#include "shared.hpp"

#include <exodds/report/line_chart.hpp>

namespace program::chinchirorin {
namespace {

cc::matchup sides_of(const arguments& given) {
  return {dice_of(given, "--dice"), dice_of(given, "--banker-dice")};
}
std::vector<setting> describe(const cc::matchup& sides) {
  return {{"dice", to_string(sides.player)}, {"banker-dice", to_string(sides.banker)}};
}

std::vector<cc::bettor> players_of(const arguments& given) {
  if (given.has("--player") && given.has("--players"))
    throw exodds::bad_input("give --players or --player, not both");
  const int count = given.whole("--players", "1");
  exodds::detail::require_range("--players", count, 1, 20);
  if (!given.has("--player"))
    return std::vector<cc::bettor>(static_cast<std::size_t>(count), {dice_of(given, "--dice")});
  std::vector<cc::bettor> players;
  for (const std::string& text : given.all("--player")) {
    const std::size_t at = text.find('@');
    in_context("--player", [&] {
      players.push_back({cc::parse_dice(text.substr(0, at)),
                         at == std::string::npos ? 1 : exodds::parse_rational(text.substr(at + 1))});
    });
  }
  return players;
}

/// Bars while they fit on a page, and a line beyond that.
std::string money_chart(const std::string& title, const std::string& subtitle,
                        const exodds::distribution<rational>& money) {
  report::bar_chart bars{title, subtitle, {}, {{"probability", {}}}};
  report::line_chart line{title, subtitle, "units", "probability", {{"probability", {}}}};
  for (const auto& [amount, weight] : money) {
    bars.labels.push_back(to_string(amount));
    bars.series[0].chances.push_back(line.series[0].points[amount] = {weight, money.total()});
  }
  return money.size() <= 36 ? to_svg(bars) : to_svg(line);
}

void add_side(report::document& made, const std::string& id, const std::string& who,
              const cc::round_result& result) {
  made.tables.push_back(report::odds_table(id + "_odds", who, result.chances));
  made.tables.push_back(
      report::distribution_table(id + "_payoff", who + ": net gain", "payoff", result.payoff));
  made.tables.push_back(report::moments_table(id + "_moments", who + ": mean and variance", result.payoff));
}

} // namespace

answer round(const arguments& given) {
  const named_rules chosen = rules_of(given, "japanese");
  const std::vector<cc::bettor> players = players_of(given);
  const cc::matchup sides{players.front().thrown, dice_of(given, "--banker-dice")};
  report::document made{"Chinchirorin round", chosen.with(describe(sides))};
  cc::round_result result = cc::player_round(chosen.in_force, sides);
  add_side(made, "player", given.has("--player") ? "The first player, per unit staked" : "The player",
           result);
  const bool for_banker = players.size() > 1 || given.has("--player");
  if (for_banker) {
    made.assumptions.push_back({"players", std::to_string(players.size())});
    if (given.has("--player"))
      made.notes.push_back("The players, as DICE@STAKE: " +
                           exodds::detail::join(given.all("--player"), "  "));
    add_side(made, "banker", "The banker",
             result = cc::banker_round(chosen.in_force, players, sides.banker, given.limits()));
  }
  const std::string title =
      for_banker ? "The banker's net gain in one round" : "The player's net gain in one round";
  return {made, [=] { return money_chart(title, "Chinchirorin, rules: " + chosen.name, result.payoff); }};
}

answer pot(const arguments& given) {
  const named_rules chosen = rules_of(given, "ceelo-pot");
  std::vector<cc::dice> seats;
  for (const std::string& text : given.all("--seat"))
    seats.push_back(in_context("--seat", [&] { return cc::parse_dice(text); }));
  const std::vector<rational> shares = cc::pot(chosen.in_force, seats, given.limits());
  report::table table{"seats", "Share of the pot", {"seat", "dice", "share"}};
  report::bar_chart chart{"Share of the pot", "Chinchirorin, rules: " + chosen.name, {}, {{"share", shares}}};
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    table.rows.push_back({seat + 1, to_string(seats[seat]), chance(shares[seat])});
    chart.labels.push_back(concat("seat ", seat + 1, ": ", seats[seat]));
  }
  const std::string ties = chosen.in_force.ties == cc::tie_rule::split ? "split" : "replay";
  return {{"Chinchirorin pot", chosen.turn_with({}), {table}, {"Tied leaders " + ties + '.'}},
          [=] { return to_svg(chart); }};
}

answer strategy(const arguments& given) {
  const named_rules chosen = rules_of(given, "japanese");
  const cc::matchup sides = sides_of(given);
  const cc::strategy best = cc::best_strategy(chosen.in_force, sides, given.limits());
  report::table policy{
      "policy", "What to keep; throw anything else again", {"banker", "throws left", "keep"}};
  for (const cc::advice& row : best.policy)
    policy.rows.push_back({to_string(row.banker), row.throws_left,
                           exodds::detail::join(cc::detail::shortest_names(row.keep), " ")});
  report::document made{"Chinchirorin with free rethrows", chosen.with(describe(sides)), {policy}};
  add_side(made, "player", "Under best play", best.result);
  made.notes.push_back("Without free rethrows the mean is " +
                       to_percent(mean(cc::player_round(chosen.in_force, sides).payoff)) + " of the stake.");
  return {made, [=] {
            return money_chart("The player's net gain under best play", "Chinchirorin, rules: " + chosen.name,
                               best.result.payoff);
          }};
}

answer ruin(const arguments& given) {
  const named_rules chosen = rules_of(given, "japanese");
  const cc::matchup sides = sides_of(given);
  const cc::session played{given.number("--bankroll"), given.number("--goal")};
  const auto payoff = cc::player_round(chosen.in_force, sides).payoff;
  const cc::session_result result = cc::play_out(payoff, played, given.limits());
  report::document made{
      "Chinchirorin bankroll, at one unit a round",
      chosen.with(describe(sides)),
      {{"ends",
        "How it ends",
        {"result", "probability"},
        {{"ruin", chance(result.ruin)}, {"goal", chance(1 - result.ruin)}}},
       {"length", "How long it takes", {"measure", "value"}, {{"expected rounds", result.expected_rounds}}},
       report::distribution_table("final_bankroll", "The bankroll at the end", "bankroll",
                                  result.final_bankroll)}};
  made.assumptions.insert(made.assumptions.end(),
                          {{"bankroll", to_string(played.bankroll)}, {"goal", to_string(played.goal)}});
  auto drawn = result.final_bankroll;
  if (given.has("--rounds")) {
    const int rounds = given.whole("--rounds");
    drawn = cc::bankroll_after(payoff, played, rounds, given.limits());
    made.tables.push_back(report::distribution_table(
        "bankroll_after", concat("The bankroll after ", rounds, " rounds"), "bankroll", drawn));
  }
  const std::string subtitle = concat("Chinchirorin, rules: ", chosen.name, ". From ", played.bankroll,
                                      ", stopping at 0 or ", played.goal);
  return {made, [=] { return money_chart(made.tables.back().title, subtitle, drawn); }};
}

answer compare(const arguments& given) {
  std::vector<std::string> names = given.all("--rules");
  if (names.empty()) names = {"basic", "japanese", "kaiji", "suikoden", "ceelo"};
  const cc::matchup sides = sides_of(given);
  report::table money{"money", "Per unit staked", {"rules", "house edge", "mean", "variance"}};
  report::table results{"odds", "For the player", {"rules", "win", "draw", "lose"}};
  std::vector<std::pair<std::string, exodds::odds>> bars;
  std::vector<setting> assumptions = describe(sides);
  for (const std::string& name : names) {
    const cc::rules in_force = changed_preset(given, name).in_force;
    const auto [chances, payoff] = cc::player_round(in_force, sides);
    money.rows.push_back({name, {-mean(payoff), report::style::percent}, mean(payoff), variance(payoff)});
    results.rows.push_back({name, chance(chances.win), chance(chances.draw), chance(chances.lose)});
    bars.emplace_back(name, chances);
  }
  for (const std::string& rule : changeable_rules())
    if (given.has("--" + rule))
      assumptions.push_back({rule, exodds::detail::join(given.all("--" + rule), ",")});
  return {{"Chinchirorin rule sets", assumptions, {money, results}},
          [=] { return odds_chart("Chinchirorin rule sets, for the player", bars); }};
}

answer cheat(const arguments& given) {
  const named_rules chosen = rules_of(given, "japanese");
  const cc::matchup sides = sides_of(given);
  report::table table{"gain", "The banker's mean gain per unit staked", {"turns with 456 dice", "gain"}};
  report::line_chart chart{"What 456 dice earn the banker",
                           "Chinchirorin, rules: " + chosen.name,
                           "share of the banker's turns with 456 dice",
                           "mean gain per unit staked",
                           {{"gain", {}}},
                           true};
  for (const int percent : {0, 1, 2, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100}) {
    const rational share{percent, 100};
    table.rows.push_back(
        {share, chart.series[0].points[share] = cc::cheating_gain(chosen.in_force, share, sides)});
  }
  return {{"Chinchirorin with a cheating banker", chosen.with(describe(sides)), {table}},
          [=] { return to_svg(chart); }};
}

answer rules(const arguments& given) {
  return rules_file("Chinchirorin rules", rules_of(given, "japanese").with({}));
}

} // namespace program::chinchirorin
