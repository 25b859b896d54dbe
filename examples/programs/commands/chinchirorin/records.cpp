// The commands that weigh evidence of loaded dice.

#include "../record_notes.hpp"
#include "../unicode.hpp"
#include "setup.hpp"

#include <exodds/chinchirorin/throw_log.hpp>
#include <exodds/testing/sample_size.hpp>

#include <cmath>

namespace commands::chinchirorin {
namespace {

cc::suspicion suspicion_of(const arguments& given) {
  return {given.probability("--cheat-rate", "1/10"), given.number("--alpha", "1%")};
}

std::vector<setting> describe(const cc::suspicion& suspected) {
  return {{"cheat-rate", to_string(suspected.cheat_rate)}, {"alpha", to_string(suspected.alpha)}};
}

report::cell significant(const rational& value) { return {value, report::style::significant}; }

/// The faces that are off, or else the hands.
std::string what_is_off(const std::vector<cc::bias>& biases) {
  std::vector<std::string> often, seldom;
  for (const auto& [what, check] : biases)
    if (what.starts_with("face") == biases.front().what.starts_with("face"))
      (check.observed > check.expected ? often : seldom).push_back(what);
  return concat(often.empty() ? "" : concat(" Too often: ", text::join(often, ", "), '.'),
                seldom.empty() ? "" : concat(" Too seldom: ", text::join(seldom, ", "), '.'));
}

std::string accusation(const cc::throw_record& player, const cc::throw_verdict& verdict) {
  const std::string strength = verdict.corrected < rational(1, 1'000'000) ? "overwhelming"
                               : verdict.corrected < rational(1, 1000)    ? "strong"
                                                                          : "moderate";
  return concat("The dice of ", player.name, " look loaded. The evidence is ", strength,
                ": with fair dice all round, a record this extreme has a chance of at most ",
                to_significant(verdict.corrected, 2), '.',
                verdict.biases.empty() ? " They fall as 456 dice would." : what_is_off(verdict.biases));
}

report::table biases_table(const cc::throw_log& log, const cc::log_verdict& verdicts) {
  report::table off{"biases",
                    concat("Faces and hands that are off, by two-sided tests",
                           verdicts.is_bias_exact ? "" : ", rounded up"),
                    {"player", "what", "observed", "expected", "p", "corrected p"},
                    {},
                    "",
                    2};
  for (std::size_t i = 0; i < log.players.size(); ++i)
    for (const auto& [what, check] : verdicts.players[i].biases)
      off.rows.push_back({log.players[i].name, what, check.observed, check.expected,
                          significant(check.p_value), significant(check.corrected)});
  return off;
}

/// An exact ratio is as long as the log, so a long log has its logarithm instead.
report::table ratios_table(const cc::throw_log& log, bool is_exact) {
  report::table ratios{
      "likelihood", "Likelihood of the stated cheat over fair dice", {"player", "ratio", "passed at throw"}};
  if (!is_exact) ratios.columns.emplace_back("rounded log10 ratio");
  for (const cc::throw_record& player : log.players) {
    const auto passed = log.is_in_order ? player.evidence.first_passed() : std::nullopt;
    const auto log10 = player.evidence.rounded_log10();
    std::vector<report::cell> row{player.name,
                                  is_exact || !log10 ? significant(player.evidence.value()) : report::cell(),
                                  passed ? report::cell(*passed) : report::cell()};
    if (!is_exact) row.push_back(log10 ? report::cell(to_decimal(*log10, 2)) : report::cell());
    ratios.rows.push_back(std::move(row));
  }
  return ratios;
}

report::line_chart evidence_chart(const cc::throw_log& log, const cc::suspicion& suspected) {
  constexpr std::size_t most_lines = 8; // one for each colour
  std::vector<const cc::throw_record*> drawn;
  for (const cc::throw_record& player : log.players) drawn.push_back(&player);
  report::line_chart lines{"Evidence of 456 dice",
                           concat("Against a cheat on ", to_percent(suspected.cheat_rate),
                                  " of throws. The dashed line is 1/alpha"),
                           "throws",
                           "log10 of the likelihood ratio",
                           {},
                           false,
                           false};
  lines.threshold = rational(std::llround(-100 * std::log10(to_double(suspected.alpha))), 100);
  if (drawn.size() > most_lines) {
    std::stable_sort(drawn.begin(), drawn.end(), [](const cc::throw_record* a, const cc::throw_record* b) {
      return a->evidence.rounded_log10() > b->evidence.rounded_log10();
    });
    drawn.resize(most_lines);
    lines.title += concat(": the ", most_lines, " strongest of ", log.players.size(), " players");
  }
  for (const cc::throw_record* player : drawn) {
    std::map<rational, rational> trail = player->evidence.trail();
    // Only the ends of a tally's trail are real.
    if (!log.is_in_order && trail.size() > 2) trail.erase(std::next(trail.begin()), std::prev(trail.end()));
    lines.series.push_back({player->name, std::move(trail)});
  }
  return lines;
}

} // namespace

answer check(const arguments& given) {
  const cc::suspicion suspected = suspicion_of(given);
  (void)cc::throw_record("", suspected); // refuses a bad alpha before it could be blamed on the file
  cc::throw_log log;
  given.read_file(given.text("log"), [&](text::line_reader& lines) {
    log = read_throw_log(lines, suspected, given.text("--by"), fold_name, given.limits());
    return log.warnings;
  });
  const cc::log_verdict verdicts = judge_throws(log.players, suspected.alpha, given.limits());

  report::table tests{"players",
                      concat("One-sided exact tests", verdicts.is_exact ? "" : ", rounded up",
                             "; a high throw has all dice 4 or more"),
                      {"player", "throws", "456", "p 456", "high", "p high", "corrected p", "verdict"}};
  std::vector<std::string> findings;
  for (std::size_t i = 0; i < log.players.size(); ++i) {
    const cc::throw_record& player = log.players[i];
    const cc::throw_verdict& verdict = verdicts.players[i];
    if (verdict.looks_loaded) findings.push_back(accusation(player, verdict));
    tests.rows.push_back({player.name, player.evidence.observations(), player.shigoro,
                          significant(verdict.p_shigoro), player.high, significant(verdict.p_high),
                          significant(verdict.corrected),
                          verdict.looks_loaded ? "looks loaded" : "no evidence"});
  }
  if (findings.empty())
    findings.emplace_back("Nobody's dice look loaded. A short log proves little: see throws-needed.");
  findings.emplace_back(
      "The corrected p allows for every test of every player: two for 456 dice, and one for each "
      "face and hand. The ratio is per player, and may be read after every throw.");
  answer result{report::document{"Chinchirorin throws against fair dice",
                                 describe(suspected),
                                 {tests, biases_table(log, verdicts), ratios_table(log, verdicts.is_exact)},
                                 findings}};
  if (given.has("--by")) result.document.assumptions.push_back({"by", given.text("--by")});
  describe_record(given, log.titles, verdicts.is_exact, result.document);
  if (verdicts.is_exact && !verdicts.is_bias_exact)
    result.document.notes.emplace_back(
        "The log is long, so each corrected p, and each p of a face or hand, is a proven upper bound.");
  if (log.spills != 0)
    result.document.notes.push_back(concat("Spills, which are not counted as throws: ", log.spills));
  if (given.wants_chart()) result.picture = evidence_chart(log, suspected);
  return result;
}

answer throws_needed(const arguments& given) {
  const cc::suspicion suspected = suspicion_of(given);
  const rational power = given.number("--power", "95%");
  const auto fair = rolls(cc::fair_dice());
  const auto cheat = cc::cheating_rolls(suspected.cheat_rate);
  report::table table{"throws", "Throws by one player", {"counting", "least", "always from"}};
  for (const auto& [name, counts] :
       {std::pair{"456 throws", &cc::is_shigoro}, std::pair{"high throws", &cc::is_high}}) {
    const auto size = exodds::testing::trials_needed(
        {fair.chance(counts), cheat.chance(counts), suspected.alpha, power}, given.limits());
    table.rows.push_back({name, size.least, size.stable_from});
  }
  report::document page{
      "Throws needed to catch 456 dice",
      describe(suspected),
      {table},
      {"A high throw has all dice 4 or more. Between the two numbers, the power can dip below the target."}};
  page.assumptions.push_back({"power", to_string(power)});
  return {page};
}

} // namespace commands::chinchirorin
