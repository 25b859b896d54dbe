#pragma once

// Whose dice look loaded, from a log of throws. It needs the testing layer, so `chinchirorin.hpp` leaves it
// out.

#include <exodds/chinchirorin/dice.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/testing/likelihood.hpp>
#include <exodds/testing/screening.hpp>
#include <exodds/text/line_reader.hpp>
#include <exodds/text/names.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::chinchirorin {

/// The cheat to look for: 456 dice on a share of throws. `alpha` is the chance allowed of a false alarm.
struct suspicion {
  rational cheat_rate = {1, 10};
  rational alpha = {1, 100};
  EXODDS_PRINTS_FIELDS(suspicion, cheat_rate, alpha)
};

/// Whether 456 dice could have made the throw.
constexpr bool is_high(roll thrown) { return (std::min)({thrown.first, thrown.second, thrown.third}) >= 4; }
constexpr bool is_shigoro(roll thrown) { return classify(thrown) == hand::shigoro; }

/// One throw by a player who uses 456 dice on that share of throws.
distribution<roll> cheating_rolls(const rational& cheat_rate);

/// All that the tests need of one player's throws. It does not grow with them.
struct throw_record {
  std::string name;
  testing::likelihood_ratio<bool> evidence;
  std::int64_t shigoro = 0;
  std::int64_t high = 0;
  std::array<std::int64_t, 6> faces{};  ///< How many dice showed 1, 2 and so on.
  std::array<std::int64_t, 11> hands{}; ///< In the order of `hand`.

  explicit throw_record(std::string player, const suspicion& suspected = {});

  /// A spill says nothing about the dice, and is not counted.
  void add(roll thrown);
  EXODDS_PRINTS_FIELDS(throw_record, name, evidence, shigoro, high, faces, hands)
};

/// A face or a hand that came too often or too seldom for fair dice.
struct bias {
  std::string what; ///< Such as `face 1` or `hand 111`.
  testing::count_check check;
  EXODDS_PRINTS_FIELDS(bias, what, check)
};

struct throw_verdict {
  rational p_shigoro, p_high; ///< One-sided, against fair dice.
  rational corrected;         ///< The least p-value of any test, corrected for all the tests of all players.
  bool looks_loaded;
  std::vector<bias> biases = {}; ///< Faces first.
  EXODDS_PRINTS_FIELDS(throw_verdict, p_shigoro, p_high, corrected, looks_loaded, biases)
};

struct log_verdict {
  std::vector<throw_verdict> players;
  bool is_exact;             ///< As for `testing::screen_counts`, of the tests for 456 dice.
  bool is_bias_exact = true; ///< The same of the other tests, and so of each corrected p-value.
  EXODDS_PRINTS_FIELDS(log_verdict, players, is_exact, is_bias_exact)
};

/// If all dice are fair, the chance that anybody's look loaded is at most `alpha`. Half of it goes to the two
/// tests for 456 dice, and half to two-sided tests of each face and hand, with Holm's correction in each
/// half.
log_verdict judge_throws(const std::vector<throw_record>& players, const rational& alpha = {1, 100},
                         const budget& limits = {});

struct throw_log {
  std::vector<throw_record> players; ///< In order of their first throw.
  std::int64_t spills = 0;
  std::vector<std::string> titles = {}, warnings = {};
  bool is_in_order = true; ///< No row stood for several throws, so the evidence grew as the game went.
  EXODDS_PRINTS_FIELDS(throw_log, players, spills, titles, warnings, is_in_order)
};

/// Reads a table with `player`, `dice` or `d1`, `d2` and `d3`, and perhaps `count`, in memory that depends on
/// the players alone. `split_by` names a column that splits each player's throws. Names that `fold` alike are
/// one player.
throw_log read_throw_log(text::line_reader& lines, const suspicion& suspected = {},
                         std::string_view split_by = "", const text::folding& fold = text::fold,
                         const budget& limits = {});

} // namespace exodds::chinchirorin

#ifndef EXODDS_COMPILED
#include <exodds/chinchirorin/throw_log.ipp>
#endif
