#include "support.hpp"

#include <exodds/chinchirorin.hpp>

namespace {

/// Gauss-Jordan elimination on the full matrix: the chance of each end, and under `steps` the rounds played.
std::map<int, exact> plain_session(const distribution<int>& gain, int start, int goal, int steps) {
  std::map<int, std::map<int, exact>> rows; // each bankroll, in terms of the others and the ends
  for (int held = 1; held < goal; ++held) {
    rows[held][steps] = 1;
    for (const auto& [change, chance] : chances_of(gain)) rows[held][held + change] += chance;
  }
  for (auto& [held, row] : rows) {
    const exact leaves = 1 - row[held];
    row.erase(held);
    for (auto& item : row) item.second /= leaves;
    for (auto& [other, other_row] : rows) {
      if (!other_row.contains(held)) continue;
      for (const auto& [target, chance] : row) other_row[target] += other_row[held] * chance;
      other_row.erase(held);
    }
  }
  return rows[start];
}

} // namespace

TEST_CASE("a session ends as the full linear system says") {
  constexpr int steps = 1000;
  seeded random(41);
  for (int round = 0; round < 150; ++round) {
    const int stride = random.among(std::array{1, 1, 1, 2, 3});
    std::vector<std::pair<int, rational>> gains;
    for (int faces = random.between(2, 5); faces > 0; --faces)
      gains.emplace_back(stride * random.between(-4, 4), random.between(1, 6));
    if (round % 5 == 0) gains = {{-2 * stride, 1}, {stride, 2}, {0, round % 3}}; // no drift
    const distribution<int> gain = weighted(gains);
    if (gain.probability(0) == 1) continue;
    const int goal = random.between(2, 24);
    const int start = random.between(1, goal - 1);
    std::map<int, exact> expected = plain_session(gain, start, goal, steps);
    const chinchirorin::session_result got = chinchirorin::play_out(gain, {start, goal});
    INFO(gain << " from " << start << " to " << goal);
    REQUIRE(to_exact(got.expected_rounds) == expected[steps]);
    expected.erase(steps);
    require_same(
        got.final_bankroll.transform([](const rational& held) { return narrow<int>(held.numerator()); }),
        expected);
  }
}

TEST_CASE("a long session is answered, and endless rounds are refused early") {
  const auto payoff = chinchirorin::player_round(chinchirorin::japanese).payoff;
  REQUIRE(to_significant(chinchirorin::play_out(payoff, {1000, 2000}).expected_rounds, 11) == "52563.374997");
  const work_meter meter;
  REQUIRE_REFUSED(over_budget, "fewer rounds",
                  chinchirorin::bankroll_after(payoff, {300, 600}, 10'000, meter));
  REQUIRE(meter.spent() < budget{}.work / 10);
}

TEST_CASE("in Cee-lo a spill loses at once") {
  chinchirorin::rules clumsy = chinchirorin::ceelo;
  clumsy.turn.spill = {1, 10};
  REQUIRE(mean(chinchirorin::player_round(clumsy).payoff) == rational{9, 121});
}
