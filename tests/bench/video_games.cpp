// Small and middling questions from video games, where overhead counts for more than arithmetic.

#include "workload.hpp"

#include <exodds/counting.hpp>

namespace bench {
namespace {

using namespace exodds;

rational upgrade_attempts() {
  using state = std::pair<int, int>; // the stars, and the drops in a row
  const auto attempt = [](state now) {
    const auto [stars, drops] = now;
    if (stars == 25) return certain(now);
    if (drops == 2) return certain(state{stars + 1, 0});
    const int up = std::max(30, 95 - 5 * stars), broken = stars >= 15 ? 3 : 0;
    const state failed = stars > 10 && stars % 5 != 0 ? state{stars - 1, drops + 1} : state{stars, 0};
    return weighted<state>({{{stars + 1, 0}, up}, {{12, 0}, broken}, {failed, 100 - up - broken}});
  };
  return after_steps(state{0, 0}, attempt, 80).chance([](state last) { return last.first >= 17; });
}

rational siege() {
  using armies = std::pair<int, int>;
  std::map<armies, distribution<int>> pairs_won;
  for (int attack = 1; attack <= 3; ++attack)
    for (int defence = 1; defence <= 2; ++defence)
      pairs_won.emplace(armies{attack, defence},
                        opposed(pool(die(6), attack), pool(die(6), defence)).evaluate(compare_pairs()));
  const auto battle = [&](armies now) {
    const armies dice{std::min(now.first, 3), std::min(now.second, 2)};
    return pairs_won.at(dice).transform([&](int won) {
      return armies{now.first - (std::min(dice.first, dice.second) - won), now.second - won};
    });
  };
  const auto is_over = [](armies now) { return now.first == 0 || now.second == 0; };
  return absorb(armies{30, 30}, is_over, battle).ends.chance([](armies last) { return last.second == 0; });
}

rational tennis_set() {
  using score = std::array<int, 4>; // the games of each player, then their points
  const auto after = [](score now, std::size_t winner) {
    int &own = now[2 + winner], &other = now[3 - winner];
    if (++own >= 4 && own - other >= 2) {
      ++now[winner];
      own = other = 0;
    }
    if (own == 4 && other == 4) own = other = 3;
    return now;
  };
  const auto point = [&](const score& now) {
    const int first_wins = (now[0] + now[1]) % 2 == 0 ? 64 : 39;
    return weighted<score>({{after(now, 0), first_wins}, {after(now, 1), 100 - first_wins}});
  };
  const auto is_over = [](const score& now) { return now[0] == 6 || now[1] == 6; };
  return absorb(score{}, is_over, point).ends.chance([](const score& last) { return last[0] == 6; });
}

rational battle_of_8_rounds() {
  using health = std::pair<int, int>;
  const auto round = [](health now) {
    if (now.first == 0 || now.second == 0) return certain(now);
    return weighted<int>({{0, 3}, {1, 6}, {2, 1}}).and_then([&](int hits) {
      return die(4).transform([&](int harm) {
        return health{std::max(0, now.first - harm), std::max(0, now.second - 3 * hits)};
      });
    });
  };
  return after_steps(health{24, 24}, round, 8).chance([](health last) { return last.second == 0; });
}

rational multi_hit_move() {
  const auto hit = weighted<int>({{2, 23}, {3, 1}}).and_then([](int halves) {
    return die(16).transform([=](int roll) { return 37 * halves / 2 * (84 + roll) / 100; });
  });
  const auto hits = weighted<int>({{2, 35}, {3, 35}, {4, 15}, {5, 15}});
  return hits.and_then([&](int count) { return sum(hit, count); }).at_least(120);
}

/// The chances in a table with a row for 1 to 10 dice, and a column for each number up to that, added up.
template <class Cell>
rational table_of_55(Cell cell) {
  rational all;
  for (int dice = 1; dice <= 10; ++dice)
    for (int column = 1; column <= dice; ++column) all += cell(dice, column);
  return all;
}

rational roll_and_keep_table() {
  const distribution<int> wild = explode(die(10), 2);
  return table_of_55(
      [&](int dice, int kept) { return pool(wild, dice).evaluate(keep_highest(kept)).at_least(7 * kept); });
}

rational keep_table() {
  return table_of_55(
      [](int dice, int kept) { return pool(die(6), dice).evaluate(keep_highest(kept)).at_least(4 * kept); });
}

rational set_table() {
  return table_of_55(
      [](int dice, int column) { return pool(die(column + 2), dice).evaluate(largest_set()).at_least(3); });
}

rational snakes_and_ladders() {
  const std::map<int, int> jumps{{1, 38},   {4, 14},  {9, 31},  {16, 6},  {21, 42}, {28, 84}, {36, 44},
                                 {47, 26},  {49, 11}, {51, 67}, {56, 53}, {62, 19}, {64, 60}, {71, 91},
                                 {80, 100}, {87, 24}, {93, 73}, {95, 75}, {98, 78}};
  const auto turn = [&](int square) {
    return die(6).transform([&](int roll) {
      const int landed = square + roll > 100 ? square : square + roll;
      return jumps.contains(landed) ? jumps.at(landed) : landed;
    });
  };
  const auto is_home = [](int square) { return square == 100; };
  return steps_until(0, is_home, turn, 300).at_most(40);
}

rational ladder_of_1000_games() {
  const auto game = [](int rank) {
    return weighted<int>({{std::min(rank + 1, 60), 1}, {rank % 10 == 0 ? rank : rank - 1, 1}});
  };
  return after_steps(0, game, 1000).at_least(50);
}

rational weather_of_2000_days() {
  const auto day = [](int sky) { return uniform({sky, (sky + 1) % 12, (sky * 5 + 2) % 12, sky / 2}); };
  return after_steps(0, day, 2000).at_least(6);
}

} // namespace

std::vector<workload> video_game_workloads() {
  return {{"upgrade_attempts", upgrade_attempts},
          {"siege", siege},
          {"tennis_set", tennis_set},
          {"battle_of_8_rounds", battle_of_8_rounds},
          {"multi_hit_move", multi_hit_move},
          {"roll_and_keep_table", roll_and_keep_table},
          {"keep_table", keep_table},
          {"set_table", set_table},
          {"keep_3_of_8d100", [] { return pool(die(100), 8).evaluate(keep_highest(3)).at_least(240); }},
          {"middle_3_of_9d30", [] { return pool(die(30), 9).evaluate(keep_middle(3)).at_least(50); }},
          {"damage_formula",
           [] { return ((sum(die(6), 8) + 10) * sum(die(10), 4) * sum(die(4), 3)).at_least(7000); }},
          {"snakes_and_ladders", snakes_and_ladders},
          {"ladder_of_1000_games", ladder_of_1000_games},
          {"weather_of_2000_days", weather_of_2000_days}};
}

} // namespace bench
