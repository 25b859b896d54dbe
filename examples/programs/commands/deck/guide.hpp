#pragma once

// How to play, as tables.

#include "method.hpp"

namespace commands::deck {

inline exodds::report::cell value_cell(const exodds::rational& value, bool is_chance) {
  return is_chance ? exodds::report::chance(value) : value;
}

inline exodds::report::cell value_cell(const exodds::deck::estimate& value, bool is_chance) {
  return estimate_cells(value, is_chance).front();
}

/// A row for each first move from each position.
template <exodds::deck::guide_value Value>
exodds::report::table moves_table(const exodds::deck::play_guide<Value>& guide, bool is_chance) {
  constexpr bool is_exact = std::same_as<Value, exodds::rational>;
  const std::vector<std::string> measures =
      is_exact ? std::vector<std::string>{is_chance ? "probability" : "mean"} : estimate_columns;
  exodds::report::table moves{
      "how_to_play",
      concat("How to play", is_exact ? "" : ", by estimate", ": each first move, best first"),
      joined(joined({"hand", "how often", "move"}, measures), {"then"}),
      {},
      measures.front()};
  for (const auto& [cards, chance, rated] : guide.decisions) {
    for (const auto& [move, value, then] : rated) {
      std::vector<exodds::report::cell> row{cards, value_cell(chance, true), move};
      if constexpr (is_exact)
        row.push_back(value_cell(value, is_chance));
      else
        row = joined(row, estimate_cells(value, is_chance));
      moves.rows.push_back(joined(row, {text::join(then, "; ")}));
    }
  }
  return moves;
}

/// A row for each hand to keep, given the guide that starts after each number of mulligans.
template <exodds::deck::guide_value Value>
exodds::report::table keep_table(const std::vector<exodds::deck::play_guide<Value>>& guides, bool is_chance) {
  exodds::report::table kept{
      "keep",
      concat("Hands to keep, likeliest first", std::same_as<Value, exodds::rational> ? "" : ", by estimate"),
      {"mulligans taken", "hand", "how often", "if kept", "if not", "then"},
      {},
      "if kept"};
  for (std::size_t taken = 0; taken < guides.size(); ++taken)
    for (const auto& [cards, chance, rated] : guides[taken].decisions)
      if (rated.front().move == "keep")
        kept.rows.push_back(
            {taken, cards, value_cell(chance, true), value_cell(rated.front().value, is_chance),
             value_cell(rated.back().value, is_chance), text::join(rated.front().then, "; ")});
  return kept;
}

inline exodds::report::table failures_table(const std::vector<exodds::deck::failure_cause>& failures) {
  exodds::report::table causes{"failures",
                               "Why games failed: each cause's share of them",
                               {"cause", "share", "low", "high", "games"},
                               {},
                               "share"};
  for (const auto& [cause, share] : failures)
    causes.rows.push_back(joined<exodds::report::cell>({cause}, estimate_cells(share, true)));
  return causes;
}

inline exodds::report::table samples_table(const std::vector<exodds::deck::sample_game>& games) {
  exodds::report::table told{"samples",
                             "How to play: games that succeeded, with the moves that they needed",
                             {"game", "turn", "drawn", "moves"}};
  for (std::size_t game = 0; game < games.size(); ++game)
    for (const auto& [drawn, moves, turn] : games[game].turns)
      told.rows.push_back({game + 1, turn, drawn, text::join(moves, "; ")});
  return told;
}

} // namespace commands::deck
