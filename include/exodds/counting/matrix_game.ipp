#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/game_solution.hpp>
#include <exodds/counting/matrix_game.hpp>

#include <cstddef>
#include <vector>

namespace exodds {

EXODDS_LAZY matrix_solution solve_matrix_game(const std::vector<std::vector<rational>>& payoffs,
                                              const budget& limits) {
  if (payoffs.empty() || payoffs[0].empty()) throw bad_input("a payoff matrix needs a row and a column");
  for (std::size_t row = 0; row < payoffs.size(); ++row)
    if (payoffs[row].size() != payoffs[0].size())
      throw bad_input(detail::concat("row ", row + 1, " has ", payoffs[row].size(),
                                     " payoffs, but row 1 has ", payoffs[0].size()));
  const work_meter meter(limits, "the matrix game", "use fewer rows and columns");
  using picks = std::vector<std::size_t>;
  const auto rules = [&](const picks& made) -> game_node<bool, std::size_t, picks> {
    if (made.size() == 2) return payoffs[made[0]][made[1]];
    game_turn<bool, std::size_t, picks> turn{made.empty() ? game_seat::first : game_seat::second, false, {}};
    for (std::size_t pick = 0; pick < (made.empty() ? payoffs.size() : payoffs[0].size()); ++pick)
      turn.moves.emplace_back(pick, made).second.push_back(pick);
    return turn;
  };
  const auto solved = solve_game(picks{}, rules, 0, meter);
  matrix_solution found{solved.at_least, {}, {}};
  for (const auto& row : solved.first.spots.at(false).moves) found.rows.push_back(row.probability);
  for (const auto& column : solved.second.spots.at(false).moves) found.columns.push_back(column.probability);
  return found;
}

} // namespace exodds
