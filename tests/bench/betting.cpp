// Sutda with betting, solved outright. Each gives the value of the game.

#include "workload.hpp"

#include <exodds/sutda/betting.hpp>
#include <exodds/sutda/settings.hpp>

namespace bench {

std::vector<workload> betting_workloads() {
  using exodds::sutda::bet_move;
  const auto solved = [](std::string name, const exodds::sutda::betting_rules& in_force) {
    return workload{std::move(name), [in_force] { return solve_betting(in_force, 0).at_least; }};
  };
  const exodds::sutda::rules with_bonus =
      change(exodds::sutda::basic, {"bonus", "ttaeng=1,gwang-ttaeng=3,38-gwang-ttaeng=5"});
  return {solved("betting_default", {}),
          solved("betting_specials_cap_3", {.cap = 3, .showdown = exodds::sutda::specials}),
          solved("betting_three_sizes", {.sizes = {bet_move::pping, bet_move::ttadang, bet_move::half}}),
          solved("betting_two_rounds_cap_1", {.cap = 1, .rounds = 2}),
          solved("betting_two_rounds", {.rounds = 2}),
          solved("betting_default_bonus", {.showdown = with_bonus}),
          solved("betting_three_sizes_stack",
                 {.sizes = {bet_move::pping, bet_move::ttadang, bet_move::half}, .stack = 3}),
          solved("betting_two_rounds_bonus", {.rounds = 2, .showdown = with_bonus}),
          solved("betting_two_rounds_stack", {.rounds = 2, .stack = 6})};
}

} // namespace bench
