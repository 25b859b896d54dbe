// The commands that weigh evidence of 456 dice.

#include "shared.hpp"

#include <exodds/report/line_chart.hpp>
#include <exodds/testing.hpp>

namespace program::chinchirorin {
namespace {

namespace testing = exodds::testing;

bool is_456(cc::roll thrown) { return classify(thrown) == cc::hand::shigoro; }
bool is_high(cc::roll thrown) { return std::min({thrown.first, thrown.second, thrown.third}) >= 4; }

struct suspicion {
  rational cheat_rate, alpha;
  exodds::distribution<cc::roll> fair, cheat;

  [[nodiscard]] std::vector<exodds::setting> settings() const {
    return {{"cheat-rate", to_string(cheat_rate)}, {"alpha", to_string(alpha)}};
  }
};

suspicion suspicion_of(const arguments& given) {
  const rational rate = given.number("--cheat-rate", "1/10");
  exodds::detail::require_probability("--cheat-rate", rate);
  const auto fair = rolls(cc::fair_dice());
  return {rate, given.number("--alpha", "1%"), fair,
          exodds::mixture<cc::roll>({{fair, 1 - rate}, {rolls(cc::shigoro_dice()), rate}})};
}

struct player_record {
  std::string name;
  testing::likelihood_ratio<bool> evidence;
  std::int64_t shigoro = 0, high = 0;
};

struct throw_log {
  std::vector<player_record> players;
  std::vector<std::string> notes;
};

cc::roll read_roll(const testing::record_reader& table, const std::vector<std::size_t>& columns) {
  if (columns.size() == 1) return cc::parse_roll(table.text(columns[0]));
  return cc::parse_roll(
      concat(table.count(columns[0]), '-', table.count(columns[1]), '-', table.count(columns[2])));
}

throw_log read_log(std::istream& in, const std::string& split_by,
                   const testing::likelihood_ratio<bool>& no_evidence) {
  testing::record_reader table(in, {{"player", "dice"}, {"player", "d1", "d2", "d3"}});
  const std::size_t who = table.column("player");
  const std::size_t split = split_by.empty() ? who : table.column(split_by);
  const auto dice = table.has_column("dice")
                        ? std::vector{table.column("dice")}
                        : std::vector{table.column("d1"), table.column("d2"), table.column("d3")};
  throw_log log;
  std::map<std::string, std::size_t> places;
  std::int64_t spills = 0;
  table.for_each_row([&] {
    const cc::roll thrown = read_roll(table, dice);
    if (thrown == cc::spilled) return void(++spills);
    const std::string part = table.is_empty(split) ? "empty" : table.text(split);
    const std::string name =
        split_by.empty() ? table.text(who) : concat(table.text(who), " (", split_by, ' ', part, ')');
    const auto [place, fresh] = places.try_emplace(exodds::detail::fold(name), log.players.size());
    if (fresh) log.players.push_back({name, no_evidence});
    exodds::detail::require_range("the number of players", static_cast<std::int64_t>(places.size()), 1,
                                  10'000);
    player_record& player = log.players[place->second];
    player.evidence.observe(is_high(thrown));
    player.shigoro += is_456(thrown) ? 1 : 0;
    player.high += is_high(thrown) ? 1 : 0;
  });
  if (log.players.empty()) throw exodds::bad_input("it has a header but no throws");
  for (const std::string& title : table.titles())
    log.notes.push_back("Above the header, and not counted: " + quote(title));
  if (spills != 0) log.notes.push_back(concat("Spills, which are not counted as throws: ", spills));
  return log;
}

report::cell significant(const rational& value) { return {value, report::style::significant}; }

std::string accusation(const player_record& player, const rational& corrected) {
  const std::string strength = corrected < rational(1, 1'000'000) ? "overwhelming"
                               : corrected < rational(1, 1000)    ? "strong"
                                                                  : "moderate";
  return concat("The dice of ", player.name, " look loaded. The evidence is ", strength,
                ": with fair dice all round, a record this extreme has a chance of at most ",
                to_significant(corrected, 2), '.');
}

} // namespace

answer check(const arguments& given) {
  const suspicion asked = suspicion_of(given);
  const testing::likelihood_ratio<bool> no_evidence(asked.fair.transform(is_high),
                                                    asked.cheat.transform(is_high), asked.alpha);
  throw_log log;
  read_file(given.text("log"),
            [&](std::istream& in) { log = read_log(in, given.text("--by"), no_evidence); });

  std::vector<testing::observation> family;
  for (const player_record& player : log.players) {
    family.push_back({{player.evidence.observations(), asked.fair.chance(is_456)}, player.shigoro});
    family.push_back({{player.evidence.observations(), asked.fair.chance(is_high)}, player.high});
  }
  const std::vector<testing::count_check> checks =
      check_counts(family, testing::tail::greater, given.limits());

  report::table tests{"players",
                      "One-sided exact tests; a high throw has all dice 4 or more",
                      {"player", "throws", "456", "p 456", "high", "p high", "corrected p", "verdict"}};
  report::table ratios{
      "likelihood", "Likelihood of the stated cheat over fair dice", {"player", "ratio", "passed at throw"}};
  report::line_chart chart{
      "Evidence of 456 dice",
      concat("Against a cheat on ", to_percent(asked.cheat_rate), " of throws. The dashed line is 1/alpha"),
      "throws",
      "log10 of the likelihood ratio",
      {},
      false,
      false};
  chart.threshold = rational(std::llround(-100 * std::log10(to_double(asked.alpha))), 100);
  std::vector<std::string> findings;
  for (std::size_t i = 0; i < log.players.size(); ++i) {
    const player_record& player = log.players[i];
    const rational& corrected = std::min(checks[2 * i].corrected, checks[2 * i + 1].corrected);
    if (corrected <= asked.alpha) findings.push_back(accusation(player, corrected));
    tests.rows.push_back({player.name, player.evidence.observations(), player.shigoro,
                          significant(checks[2 * i].p_value), player.high,
                          significant(checks[2 * i + 1].p_value), significant(corrected),
                          corrected <= asked.alpha ? "looks loaded" : "no evidence"});
    const auto passed = player.evidence.first_passed();
    ratios.rows.push_back(
        {player.name, significant(player.evidence.value()), passed ? report::cell(*passed) : report::cell()});
    chart.series.push_back({player.name, player.evidence.trail()});
  }
  if (findings.empty())
    findings.emplace_back("Nobody's dice look loaded. A short log proves little: see throws-needed.");
  findings.emplace_back("The corrected p allows for testing every player twice (Holm). The ratio is per "
                        "player, and may be read after every throw.");
  findings.insert(findings.end(), log.notes.begin(), log.notes.end());
  return {{"Chinchirorin throws against fair dice", asked.settings(), {tests, ratios}, findings},
          [=] { return to_svg(chart); }};
}

answer throws_needed(const arguments& given) {
  const suspicion asked = suspicion_of(given);
  const rational power = given.number("--power", "95%");
  report::table table{"throws", "Throws by one player", {"counting", "least", "always from"}};
  for (const auto& [name, counts] : {std::pair{"456 throws", &is_456}, std::pair{"high throws", &is_high}}) {
    const auto size = testing::trials_needed(
        {asked.fair.chance(counts), asked.cheat.chance(counts), asked.alpha, power}, given.limits());
    table.rows.push_back({name, size.least, size.stable_from});
  }
  report::document made{
      "Throws needed to catch 456 dice",
      asked.settings(),
      {table},
      {"A high throw has all dice 4 or more. Between the two numbers, the power can dip below the target."}};
  made.assumptions.push_back({"power", to_string(power)});
  return {made};
}

} // namespace program::chinchirorin
