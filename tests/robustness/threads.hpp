#pragma once

#include <exodds/chinchirorin.hpp>
#include <exodds/counting.hpp>
#include <exodds/deck.hpp>
#include <exodds/dice.hpp>
#include <exodds/sutda.hpp>

#include <cmath>
#include <future>

/// Whether four threads that share inputs get what one thread gets.
inline bool threads_agree() {
  using namespace exodds;
  const auto shared_die = explode(die(6), 3);
  const deck::scenario shared_deck(deck::decklist(60, {{"basic", 12}, {"a", 4}}), deck::pokemon({.turn = 1}));
  const deck::scenario played = shared_deck.then(deck::parse_steps("card basic { look 3 choose 1 a }; play"));
  const auto games_won = [&] {
    return rational(std::llround(estimate_of(played, {deck::has("a")}, {1000, 1, 3}).value * 1000));
  };
  const auto counts_up = [](int count) {
    return weighted<int>({{count + 1, 997}, {std::min(count / 20 * 20 + 20, 4000), 3}});
  };
  const auto wide_sum = sum(shared_die, 60).transform(std::identity{});
  const auto work = [&] {
    return std::vector{
        mean(sum(shared_die, 30)),
        mean(pool(shared_die, 5).evaluate(largest_set())),
        mean(after_steps(0, counts_up, 400, {.threads = 3})),
        mean(sum(wide_sum, wide_sum, {.threads = 3})),
        mean((pool(die(20), 40) + pool(die(12), 9)).evaluate(keep_highest(30), {.threads = 3})),
        shared_deck.chance(deck::has("a", "prizes")),
        games_won(),
        played.chance(deck::has("a")),
        mean(dice::distribution_of("4d6kh3 + d4")),
        mean(dice::run_anydice("output [highest 1 of 3d6]").outputs.at(0).totals.value()),
        sutda::solve_betting({.cap = 1}).at_least,
        mean(chinchirorin::player_round(chinchirorin::preset("japanese")).payoff),
        sutda::calculator(sutda::specials).odds().win};
  };
  std::array<std::future<std::vector<rational>>, 4> results;
  for (auto& result : results) result = std::async(std::launch::async, work);
  const std::vector<rational> alone = work();
  return std::all_of(results.begin(), results.end(), [&](auto& result) { return result.get() == alone; });
}
