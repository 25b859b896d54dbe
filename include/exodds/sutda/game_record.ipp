#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/sutda/detail/record_cells.hpp>
#include <exodds/sutda/game_record.hpp>
#include <exodds/sutda/parse_hand.hpp>
#include <exodds/testing/records.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace exodds::sutda {

EXODDS_INLINE void win_count::add(const win_count& more) {
  detail::require_not_negative("the number of wins", more.wins);
  if (more.wins > more.games)
    throw bad_input(text::concat("there are ", more.wins, " wins, but only ", more.games, " games"));
  games = narrow<std::int64_t>(integer(games) + more.games);
  wins += more.wins;
}

EXODDS_INLINE game_record read_game_record(text::line_reader& lines, const rules& in_force,
                                           const policy& play, const budget& limits) {
  testing::record_reader table(lines, {{"cards", "result"}, {"hand", "result"}, {"hand", "dealt", "wins"}});
  const bool by_cards = table.has_column("cards");
  const bool by_game = table.has_column("result");
  const std::size_t held_column = table.column(by_cards ? "cards" : "hand");
  const std::size_t wins_column = table.column(by_game ? "result" : "wins");
  const std::size_t games_column = by_game ? wins_column : table.column("dealt");
  detail::cell_cache<hand> hands([&](const std::string& cell) {
    if (!by_cards) return parse_hand(cell);
    const cards held = parse_cards(text::fold(cell));
    return classify(held.size() == 3 && in_force.cards_dealt == 3 ? play(in_force, held) : held);
  });
  detail::cell_cache<bool> is_win(detail::is_win);
  game_record record;
  const auto read_row = [&] {
    const hand held = hands(table.text(held_column));
    const std::int64_t games = by_game ? table.times() : table.count(games_column);
    const win_count row{games, !by_game                          ? table.count(wins_column)
                               : is_win(table.text(wins_column)) ? games
                                                                 : 0};
    record.overall.add(row);
    record.by_hand[held].add(row);
  };
  table.for_each_row(read_row, limits);
  if (record.overall.games == 0) throw bad_input("it has a header but no games");
  record.titles = table.titles();
  record.warnings = table.warnings();
  return record;
}

EXODDS_INLINE record_verdict judge_record(const game_record& record, const odds_table& fair,
                                          const budget& limits) {
  std::vector<record_test> tests{
      {std::nullopt, false, {{record.overall.games, fair.overall.win}, record.overall.wins}}};
  for (const hand held : all_hands) {
    if (record.by_hand.empty()) break;
    const auto row = std::find_if(fair.by_hand.begin(), fair.by_hand.end(),
                                  [&](const hand_odds& one) { return one.played == held; });
    const hand_odds expected = row == fair.by_hand.end() ? hand_odds{} : *row;
    const win_count seen = record.by_hand.contains(held) ? record.by_hand.at(held) : win_count{};
    tests.push_back({held, true, {{record.overall.games, expected.dealt}, seen.games}});
    if (seen.games != 0) tests.push_back({held, false, {{seen.games, expected.given.win}, seen.wins}});
  }
  std::vector<testing::observation> family;
  family.reserve(tests.size());
  for (const record_test& test : tests) family.push_back(test.seen);
  const testing::screening screened = screen_counts(family, testing::tail::two_sided, limits);
  for (std::size_t i = 0; i < tests.size(); ++i) tests[i].result = screened.checks[i];
  return {std::move(tests), screened.is_exact};
}

} // namespace exodds::sutda
