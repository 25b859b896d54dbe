#include "support.hpp"

#include <exodds/counting.hpp>

namespace {

/// Dense Gauss-Jordan. States from `steps.size()` up are the three ends. Returns state 0's chance of each
/// end, then its expected steps.
std::vector<exact> solve_densely(const std::vector<distribution<int>>& steps) {
  const std::size_t n = steps.size();
  std::vector<std::vector<exact>> rows(n, std::vector<exact>(n + 4));
  for (std::size_t i = 0; i < n; ++i) {
    rows[i][i] = rows[i][n + 3] = 1;
    for (const auto& [next, p] : chances_of(steps[i]))
      rows[i][static_cast<std::size_t>(next)] += static_cast<std::size_t>(next) < n ? -p : p;
  }
  for (std::size_t i = 0; i < n; ++i) {
    if (rows[i][i] == 0) return {};
    const exact pivot = rows[i][i];
    for (exact& value : rows[i]) value /= pivot;
    for (std::size_t other = 0; other < n; ++other) {
      const exact factor = other == i ? exact(0) : rows[other][i];
      for (std::size_t j = 0; j < n + 4; ++j) rows[other][j] -= factor * rows[i][j];
    }
  }
  return {rows[0].end() - 4, rows[0].end()};
}

} // namespace

TEST_CASE("chains match dense elimination") {
  seeded random(9);
  int solved = 0;
  for (int round = 0; round < 300; ++round) {
    const int states = random.between(1, 8);
    std::vector<distribution<int>> steps;
    steps.reserve(8);
    for (int i = 0; i < states; ++i) steps.push_back(random.die(4, 0, states + 2));
    const std::vector<exact> expected = solve_densely(steps);
    if (expected.empty()) continue;
    ++solved;
    const auto got = absorb(
        0, [&](int state) { return state >= states; },
        [&](int state) { return steps[static_cast<std::size_t>(state)]; });
    require_same(got.ends,
                 chances<int>{{states, expected[0]}, {states + 1, expected[1]}, {states + 2, expected[2]}});
    REQUIRE(got.expected_steps == from_exact(expected[3]));
  }
  REQUIRE(solved > 150);
}

TEST_CASE("long chains, and chains that do not end") {
  const auto walk = absorb(
      30, [](int at) { return at == 0 || at == 200; },
      [](int at) {
        return uniform({at - 1, at + 1});
      });
  REQUIRE(walk.ends.probability(200) == rational{30, 200});
  REQUIRE(walk.expected_steps == 30 * 170);
  const auto is_last = [](int at) { return at == 50'000; };
  const auto onward = [](int at) { return uniform({at, at + 1}); };
  REQUIRE(absorb(0, is_last, onward).expected_steps == 100'000);
  REQUIRE(absorb(50'000, is_last, onward).expected_steps == 0);
  REQUIRE_REFUSED(too_large, "limit", absorb(50'001, is_last, onward, {.outcomes = 1000}));
  REQUIRE_REFUSED(impossible, "never end: with probability 2/3", absorb(0, is_last, [](int at) {
                    return at == 0 ? uniform({1, 2, 50'000}) : certain(3 - at);
                  }));
}

TEST_CASE("best play matches trying every choice") {
  seeded random(10);
  for (int round = 0; round < 100; ++round) {
    std::map<int, std::vector<choice<int, int>>> game;
    for (int state = 0; state < 5; ++state) {
      for (int action = random.between(0, 3); action > 0; --action) {
        game[state].push_back({action, {random.between(-5, 5), 3}});
        if (!random.one_in(4)) game[state].back().next = random.die(3, state + 1, 6);
      }
    }
    const auto best = [&](const auto& self, int state, int only_action) -> exact {
      std::optional<exact> most;
      for (const auto& option : game[state]) {
        exact value = to_exact(option.reward);
        if (option.next)
          for (const auto& [next, p] : chances_of(*option.next)) value += p * self(self, next, 0);
        if ((only_action == 0 || option.action == only_action) && (!most || value > *most)) most = value;
      }
      return most.value_or(0);
    };
    const auto policy = best_play(0, [&](int state) { return game[state]; });
    REQUIRE(policy.value == from_exact(best(best, 0, 0)));
    for (const auto& [state, made] : policy.decisions)
      REQUIRE((best(best, state, made.action) == best(best, state, 0)));
  }
  REQUIRE_REFUSED(impossible, "never", best_play(0, [](int state) {
                    return std::vector<choice<int, int>>{{1, 0, certain(1 - state)}};
                  }));
}
