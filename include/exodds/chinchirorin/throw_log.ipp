#pragma once

#include <exodds/chinchirorin/throw_log.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/testing/detail/name_table.hpp>
#include <exodds/testing/records.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::chinchirorin {

EXODDS_INLINE distribution<roll> cheating_rolls(const rational& cheat_rate) {
  detail::require_probability("the cheat rate", cheat_rate);
  return mixture<roll>({{rolls(fair_dice()), 1 - cheat_rate}, {rolls(shigoro_dice()), cheat_rate}});
}

EXODDS_INLINE throw_record::throw_record(std::string player, const suspicion& suspected)
    : name(std::move(player)),
      evidence(rolls(fair_dice()).transform(is_high), cheating_rolls(suspected.cheat_rate).transform(is_high),
               suspected.alpha) {}

EXODDS_INLINE void throw_record::add(roll thrown) {
  if (thrown == spilled) return;
  const hand held = classify(thrown);
  ++hands.at(static_cast<std::size_t>(held));
  for (const int face : {thrown.first, thrown.second, thrown.third})
    ++faces.at(static_cast<std::size_t>(face - 1));
  shigoro += held == hand::shigoro ? 1 : 0;
  high += is_high(thrown) ? 1 : 0;
  evidence.observe(is_high(thrown));
}

namespace detail {

struct bias_tests {
  std::vector<std::string> names; ///< Of one player's tests.
  std::vector<testing::observation> family;

  explicit bias_tests(const std::vector<throw_record>& players) {
    const distribution<hand> fair = rolls(fair_dice()).transform(classify);
    for (int face = 1; face <= 6; ++face) names.push_back(concat("face ", face));
    for (const hand held : fair.outcomes()) names.push_back(concat("hand ", held));
    for (const throw_record& player : players) {
      const std::int64_t throws = player.evidence.observations();
      for (const std::int64_t count : player.faces) family.push_back({{3 * throws, {1, 6}}, count});
      for (const hand held : fair.outcomes())
        family.push_back({{throws, fair.probability(held)}, player.hands.at(static_cast<std::size_t>(held))});
    }
  }
};

} // namespace detail

EXODDS_INLINE log_verdict judge_throws(const std::vector<throw_record>& players, const rational& alpha,
                                       const budget& limits) {
  detail::require_probability("alpha", alpha);
  const work_meter meter(limits, "the family of tests");
  const distribution<roll> fair = rolls(fair_dice());
  const rational shigoro_chance = fair.chance(is_shigoro);
  const rational high_chance = fair.chance(is_high);
  std::vector<testing::observation> family;
  for (const throw_record& player : players) {
    family.push_back({{player.evidence.observations(), shigoro_chance}, player.shigoro});
    family.push_back({{player.evidence.observations(), high_chance}, player.high});
  }
  const testing::screening for_456 = screen_counts(family, testing::tail::greater, meter);
  const detail::bias_tests others(players);
  const testing::screening for_bias = screen_counts(others.family, testing::tail::two_sided, meter);
  const auto across_both = [](const rational& corrected) { return (std::min)(corrected * 2, rational(1)); };
  log_verdict verdicts{{}, for_456.is_exact, for_bias.is_exact};
  for (std::size_t player = 0; player < players.size(); ++player) {
    const testing::count_check& shigoro = for_456.checks[2 * player];
    const testing::count_check& high = for_456.checks[2 * player + 1];
    throw_verdict verdict{shigoro.p_value, high.p_value,
                          across_both((std::min)(shigoro.corrected, high.corrected)), false};
    for (std::size_t test = 0; test < others.names.size(); ++test) {
      testing::count_check check = for_bias.checks[player * others.names.size() + test];
      check.corrected = across_both(check.corrected);
      verdict.corrected = (std::min)(verdict.corrected, check.corrected);
      if (check.corrected <= alpha) verdict.biases.push_back({others.names[test], std::move(check)});
    }
    verdict.looks_loaded = verdict.corrected <= alpha;
    verdicts.players.push_back(std::move(verdict));
  }
  return verdicts;
}

EXODDS_INLINE throw_log read_throw_log(text::line_reader& lines, const suspicion& suspected,
                                       std::string_view split_by, const text::folding& fold,
                                       const budget& limits) {
  const throw_record blank("", suspected);
  testing::record_reader table(lines, {{"player", "dice"}, {"player", "d1", "d2", "d3"}}, fold);
  const std::size_t who = table.column("player");
  const std::size_t split = split_by.empty() ? who : table.column(split_by);
  const auto dice = table.has_column("dice")
                        ? std::vector{table.column("dice")}
                        : std::vector{table.column("d1"), table.column("d2"), table.column("d3")};
  const auto read_roll = [&] {
    if (dice.size() == 1) return parse_roll(table.text(dice[0]));
    return parse_roll(
        text::concat(table.count(dice[0]), '-', table.count(dice[1]), '-', table.count(dice[2])));
  };
  testing::detail::name_table<throw_record> players(blank, fold);
  const work_meter meter(limits, "reading the record");
  throw_log log{{}};
  const auto read_row = [&] {
    constexpr std::uint64_t work_for_a_throw = 100;
    const roll thrown = read_roll();
    const std::int64_t times = table.times(table.is_empty(who) ? "" : table.text(who));
    meter.spend(detail::cost(times) * work_for_a_throw);
    if (thrown == spilled) log.spills += times;
    if (thrown == spilled || times == 0) return;
    std::string name = table.text(who);
    if (!split_by.empty())
      name += text::concat(" (", split_by, ' ', table.is_empty(split) ? "empty" : table.text(split), ')');
    throw_record& player = players[name];
    for (std::int64_t i = 0; i < times; ++i) player.add(thrown);
    log.is_in_order = log.is_in_order && times == 1;
  };
  table.for_each_row(read_row, meter);
  log.players = std::move(players).records();
  log.titles = table.titles();
  log.warnings = table.warnings();
  if (log.players.empty()) throw bad_input("it has a header but no throws");
  return log;
}

} // namespace exodds::chinchirorin
