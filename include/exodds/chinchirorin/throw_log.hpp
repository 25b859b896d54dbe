#pragma once

// Whose dice look loaded, from a log of throws. It needs the testing layer, so `chinchirorin.hpp` leaves it
// out.

#include <exodds/chinchirorin/dice.hpp>
#include <exodds/testing/detail/name_table.hpp>
#include <exodds/testing/likelihood.hpp>
#include <exodds/testing/records.hpp>
#include <exodds/testing/screening.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::chinchirorin {

/// The cheat to look for: 456 dice on a share of throws. `alpha` is the chance allowed of a false alarm.
struct suspicion {
  rational cheat_rate = {1, 10};
  rational alpha = {1, 100};
};

/// Whether 456 dice could have made the throw.
constexpr bool is_high(roll thrown) { return (std::min)({thrown.first, thrown.second, thrown.third}) >= 4; }
constexpr bool is_shigoro(roll thrown) { return classify(thrown) == hand::shigoro; }

/// One throw by a player who uses 456 dice on that share of throws.
inline distribution<roll> cheating_rolls(const rational& cheat_rate) {
  detail::require_probability("the cheat rate", cheat_rate);
  return mixture<roll>({{rolls(fair_dice()), 1 - cheat_rate}, {rolls(shigoro_dice()), cheat_rate}});
}

/// All that the tests need of one player's throws. It does not grow with them.
struct throw_record {
  std::string name;
  testing::likelihood_ratio<bool> evidence;
  std::int64_t shigoro = 0;
  std::int64_t high = 0;

  explicit throw_record(std::string player, const suspicion& suspected = {})
      : name(std::move(player)),
        evidence(rolls(fair_dice()).transform(is_high),
                 cheating_rolls(suspected.cheat_rate).transform(is_high), suspected.alpha) {}

  /// A spill says nothing about the dice, and is not counted.
  void add(roll thrown) {
    if (thrown == spilled) return;
    shigoro += is_shigoro(thrown) ? 1 : 0;
    high += is_high(thrown) ? 1 : 0;
    evidence.observe(is_high(thrown));
  }
};

struct throw_verdict {
  rational p_shigoro, p_high; ///< One-sided, against fair dice.
  rational corrected;         ///< The lesser, after Holm's correction across all players.
  bool looks_loaded;
};

struct log_verdict {
  std::vector<throw_verdict> players;
  bool is_exact; ///< As for `testing::screen_counts`.
};

/// If all dice are fair, the chance that anybody's look loaded is at most `alpha`.
inline log_verdict judge_throws(const std::vector<throw_record>& players, const rational& alpha = {1, 100},
                                const budget& limits = {}) {
  detail::require_probability("alpha", alpha);
  const distribution<roll> fair = rolls(fair_dice());
  const rational shigoro_chance = fair.chance(is_shigoro);
  const rational high_chance = fair.chance(is_high);
  std::vector<testing::observation> family;
  for (const throw_record& player : players) {
    family.push_back({{player.evidence.observations(), shigoro_chance}, player.shigoro});
    family.push_back({{player.evidence.observations(), high_chance}, player.high});
  }
  const testing::screening tests = screen_counts(family, testing::tail::greater, limits);
  log_verdict verdicts{{}, tests.is_exact};
  for (std::size_t i = 0; i < tests.checks.size(); i += 2) {
    const testing::count_check& shigoro = tests.checks[i];
    const testing::count_check& high = tests.checks[i + 1];
    const rational& corrected = (std::min)(shigoro.corrected, high.corrected);
    verdicts.players.push_back({shigoro.p_value, high.p_value, corrected, corrected <= alpha});
  }
  return verdicts;
}

struct throw_log {
  std::vector<throw_record> players; ///< In order of their first throw.
  std::int64_t spills = 0;
  std::vector<std::string> titles = {}, warnings = {};
};

/// Reads a table with `player`, and `dice` or `d1`, `d2` and `d3`, in memory that depends on the players
/// alone. `split_by` names a column that splits each player's throws. Names that `fold` alike are one player,
/// unless the file's encoding had to be guessed.
inline throw_log read_throw_log(text::line_reader& lines, const suspicion& suspected = {},
                                std::string_view split_by = "", const text::folding& fold = text::fold,
                                const budget& limits = {}) {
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
  std::int64_t spills = 0;
  const auto read_row = [&] {
    const roll thrown = read_roll();
    if (thrown == spilled) return void(++spills);
    std::string name = table.text(who);
    if (!split_by.empty())
      name += text::concat(" (", split_by, ' ', table.is_empty(split) ? "empty" : table.text(split), ')');
    players.update(name, [&](throw_record& player) { player.add(thrown); });
  };
  table.for_each_row(read_row, limits);
  throw_log log{std::move(players).records(!lines.guessed_encoding()), spills, table.titles(),
                table.warnings()};
  if (log.players.empty()) throw bad_input("it has a header but no throws");
  return log;
}

} // namespace exodds::chinchirorin
