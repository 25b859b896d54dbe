// The general engine, through its public interface alone.

#include "workload.hpp"

#include <poker.hpp>

#include <exodds/counting.hpp>

namespace bench {
namespace {

using namespace exodds;

/// A house variant of Chinchirorin, written as a user's own game.
distribution<int> duel_payout() {
  constexpr int hifumi = -1, nothing = 0, shigoro = 7, pinzoro = 13;
  const auto one_throw = pool(die(6), 3).evaluate([](std::span<const int> dice) {
    if (dice[0] == dice[2]) return dice[0] == 1 ? pinzoro : shigoro + dice[0] - 1;
    if (dice[0] == dice[1] || dice[1] == dice[2]) return dice[0] + dice[2] - dice[1];
    return dice[0] == 4 ? shigoro : dice[2] == 3 ? hifumi : nothing;
  });
  const auto turn = reroll(
      one_throw, [](int hand) { return hand == nothing; }, 2);
  const auto paid = [](int winner, int loser) {
    return (winner == pinzoro   ? 5
            : winner > shigoro  ? 3
            : winner == shigoro ? 2
                                : 1) *
           (loser == hifumi ? 2 : 1);
  };
  return combine(turn, turn, [&](int mine, int theirs) {
    return mine == theirs ? 0 : mine > theirs ? paid(mine, theirs) : -paid(theirs, mine);
  });
}

rational ruin_to(int goal) {
  const auto gain = weighted<int>({{3, 2}, {1, 3}, {-1, 2}, {-2, 3}});
  return absorb(
             goal / 4, [&](int held) { return held <= 0 || held >= goal; },
             [&](int held) { return gain + held; })
      .ends.at_least(goal);
}

constexpr std::array<int, 8> categories{36, 12, 10, 10, 9, 8, 8, 6};

struct playable_hand {
  static bool start() { return true; }
  static bool step(bool so_far, int category, int count) {
    return so_far && (category == 0 ? 6 <= count && count <= 9 : count >= 1);
  }
};

rational category_query() {
  std::map<int, int> deck;
  for (const int copies : categories) deck.emplace(static_cast<int>(deck.size()), copies);
  return deal(deck, 20).evaluate(playable_hand{}).probability(true);
}

rational category_joint() {
  return multivariate_hypergeometric(categories, 15).chance([](const std::array<int, 8>& c) {
    return c[0] >= 5 && c[1] * c[2] + c[3] * c[4] > c[5] + c[6] + c[7];
  });
}

rational set_and_run() {
  return pool(die(20), 30)
      .evaluate(jointly(largest_set(), longest_run()))
      .chance([](std::pair<int, int> both) { return both.first >= 4 && both.second >= 8; });
}

} // namespace

std::vector<workload> engine_workloads() {
  return {
      {"sum_1000d6", [] { return sum(die(6), 1000).at_least(3600); }},
      {"keep_5_of_50d20", [] { return pool(die(20), 50).evaluate(keep_highest(5)).at_least(95); }},
      {"keep_50_of_100d20", [] { return pool(die(20), 100).evaluate(keep_highest(50)).at_least(800); }},
      {"largest_set_100d10", [] { return pool(die(10), 100).evaluate(largest_set()).at_least(15); }},
      {"set_and_straight_30d20", set_and_run},
      {"explode_40d6_depth9", [] { return sum(explode(die(6), 9), 40).at_least(200); }},
      {"explode_keep_10k5",
       [] { return pool(explode(die(10), 9), 10).evaluate(keep_highest(5)).at_least(60); }},
      {"opposed_10d10",
       [] { return opposed(pool(die(10), 10), pool(die(10), 10)).evaluate(compare_pairs()).at_least(6); }},
      {"chinchiro_duel", [] { return duel_payout().at_least(1); }},
      {"chinchiro_50_duels", [] { return sum(duel_payout(), 50).at_least(10); }},
      {"ruin_200", [] { return ruin_to(200); }},
      {"deck_8cat_query", category_query},
      {"deck_8cat_joint", category_joint},
      {"poker_7_of_52",
       [] {
         return deal(poker::deck(), 7)
             .evaluate(poker::best_category{})
             .probability(poker::category::straight);
       }},
      {"hypergeom_2000",
       [] { return hypergeometric({.population = 2000, .successes = 600, .draws = 400}).at_least(130); }},
      {"sum_10000d6", [] { return sum(die(6), 10000).at_least(35300); }},
      {"hypergeom_20000",
       [] { return hypergeometric({.population = 20000, .successes = 6000, .draws = 4000}).at_least(1230); }},
      {"ruin_2000", [] { return ruin_to(2000); }}};
}

} // namespace bench
