#pragma once

// A record of games against a fair deal. It needs the testing layer, so `sutda.hpp` leaves it out.

#include <exodds/core/detail/printing.hpp>
#include <exodds/sutda/calculator.hpp>
#include <exodds/testing/screening.hpp>
#include <exodds/text/line_reader.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace exodds::sutda {

struct win_count {
  std::int64_t games = 0;
  std::int64_t wins = 0;

  void add(const win_count& more);
  EXODDS_PRINTS_FIELDS(win_count, games, wins)
};

struct game_record {
  win_count overall;
  std::map<hand, win_count> by_hand = {}; ///< Empty if the hands are not known.
  std::vector<std::string> titles = {}, warnings = {};
  EXODDS_PRINTS_FIELDS(game_record, overall, by_hand, titles, warnings)
};

/// Reads one game a row (`cards` or `hand`, `result`, and perhaps `count`), or one hand a row (`hand`,
/// `dealt` and `wins`).
game_record read_game_record(text::line_reader& lines, const rules& in_force = basic,
                             const policy& play = play_plain, const budget& limits = {});

/// One count of a record, against what a fair deal gives.
struct record_test {
  std::optional<hand> held; ///< Nothing for the wins in all games.
  bool counts_deals;        ///< How often the hand was dealt; otherwise how often it won.
  testing::observation seen;
  testing::count_check result = {};
  EXODDS_PRINTS_FIELDS(record_test, held, counts_deals, seen, result)
};

struct record_verdict {
  std::vector<record_test> tests; ///< All wins first, then each hand's, strongest first.
  bool is_exact;                  ///< As for `testing::screen_counts`.
  EXODDS_PRINTS_FIELDS(record_verdict, tests, is_exact)
};

/// Two-sided tests, corrected together.
record_verdict judge_record(const game_record& record, const odds_table& fair, const budget& limits = {});

} // namespace exodds::sutda

#ifndef EXODDS_COMPILED
#include <exodds/sutda/game_record.ipp>
#endif
