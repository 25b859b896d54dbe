// What game designers ask every day, each written as a new user would.

#include "workload.hpp"

#include <exodds/counting.hpp>

namespace bench {
namespace {

using namespace exodds;

distribution<int> attack() {
  return die(20).and_then(
      [](int roll) { return roll < 10 ? certain(0) : sum(die(6), roll == 20 ? 4 : 2) + 3; });
}

dice_pool<int> of_each_size(int count) {
  return pool(die(4), count) + pool(die(6), count) + pool(die(8), count) + pool(die(10), count) +
         pool(die(12), count);
}

rational gacha() {
  using state = std::pair<int, int>; // the wins, and the pulls since the last
  const auto pull = [](state now) {
    const int chance = std::min(1000, 6 + 60 * std::max(0, now.second - 72));
    return weighted<state>({{{now.first + 1, 0}, chance}, {{now.first, now.second + 1}, 1000 - chance}});
  };
  return after_steps(state{0, 0}, pull, 150).transform([](state last) { return last.first; }).at_least(3);
}

rational highest_of_40_totals() {
  std::vector<distribution<int>> totals;
  for (int k = 1; k <= 40; ++k) totals.push_back(sum(die(6), k) + sum(die(4), 40 - k));
  return highest_of(totals).at_least(150);
}

rational symbol_dice() {
  using symbols = std::array<int, 3>;
  const auto faces = uniform<symbols>(
      {{0, 0, 0}, {1, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 1, 0}, {0, 2, 0}, {1, 1, 0}, {1, 0, 1}});
  return sum(faces, 24).chance(
      [](symbols total) { return total[0] >= 18 && total[1] >= 10 && total[2] >= 2; });
}

rational ability_array() {
  return pool(pool(die(6), 4).evaluate(keep_highest(3)), 6)
      .evaluate([](std::span<const int> scores) { return std::vector(scores.begin(), scores.end()); })
      .chance([](const std::vector<int>& scores) { return scores.back() >= 17 && scores.front() >= 10; });
}

rational duel_to_the_death() {
  using state = std::tuple<int, int, bool>; // each one's hit points, and whether the first is to strike
  const distribution<int> hit = attack();
  const auto turn = [&](const state& now) {
    return hit.transform([&](int damage) {
      const auto [first, second, first_strikes] = now;
      return first_strikes ? state{first, std::max(0, second - damage), false}
                           : state{std::max(0, first - damage), second, true};
    });
  };
  const auto is_over = [](const state& now) { return std::get<0>(now) == 0 || std::get<1>(now) == 0; };
  return absorb(state{18, 18, true}, is_over, turn).ends.chance([](const state& last) {
    return std::get<1>(last) == 0;
  });
}

} // namespace

std::vector<workload> everyday_workloads() {
  return {
      {"time_to_kill", [] { return rolls_to_reach(attack(), 300, 120).at_most(50); }},
      {"mean_time_to_kill", [] { return mean_rolls_to_reach(attack(), 300); }},
      {"gacha", gacha},
      {"highest_of_40_totals", highest_of_40_totals},
      {"sparse_keep",
       [] {
         return pool(uniform({1, 7, 50, 300, 2000, 15000, 100000}), 30)
             .evaluate(keep_highest(10))
             .at_least(500000);
       }},
      {"reroll_some",
       [] {
         return pool_with_rerolls(
                    die(10), 12, [](int face) { return face <= 5; }, 4)
             .evaluate(keep_highest(5))
             .at_least(44);
       }},
      {"matching_sets",
       [] {
         return pool(die(10), 30).evaluate(set_sizes()).chance([](const std::vector<int>& sets) {
           return sets.size() >= 9;
         });
       }},
      {"mixed_keep_2_of_60", [] { return of_each_size(12).evaluate(keep_highest(2)).at_least(23); }},
      {"mixed_keep_30_of_100", [] { return of_each_size(20).evaluate(keep_highest(30)).at_least(250); }},
      {"mixed_keep_50_of_100",
       [] { return (pool(die(20), 99) + pool(die(12), 1)).evaluate(keep_highest(50)).at_least(800); }},
      {"mixed_largest_set", [] { return of_each_size(8).evaluate(largest_set()).at_least(9); }},
      {"mixed_opposed",
       [] {
         return opposed(pool(die(6), 2) + pool(die(8), 2) + pool(die(10), 2),
                        pool(die(6), 3) + pool(die(12), 3))
             .evaluate(compare_pairs())
             .at_least(3);
       }},
      {"sum_of_two_kinds", [] { return (sum(die(6), 300) + sum(die(8), 300)).at_least(2450); }},
      {"nth_highest", [] { return pool(die(100), 100).evaluate(nth_highest(30)).at_least(72); }},
      {"explode_into_pool",
       [] { return exploding_pool(die(10), 12, 3).evaluate(keep_highest(6)).at_least(52); }},
      {"symbol_dice", symbol_dice},
      {"random_count", [] { return sum_of_random_count(die(6), sum(die(100), 3)).at_least(600); }},
      {"multiply_and_divide",
       [] {
         return divide(sum(die(20), 20) * sum(die(12), 10), sum(die(6), 3), rounding::down).at_least(1500);
       }},
      {"ability_array", ability_array},
      {"duel_to_the_death", duel_to_the_death}};
}

} // namespace bench
