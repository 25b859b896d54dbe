#include "plain_game.hpp"

namespace {

const std::array<std::string, 5>& banker_presets() {
  static const std::array<std::string, 5> names{"basic", "japanese", "kaiji", "suikoden", "ceelo"};
  return names;
}

/// Seat by seat. Those who tie under `replay` face a new banker's hand together.
chances<rational> plain_banker(const std::string& preset, const cc::rules& in_force,
                               const std::vector<cc::bettor>& players) {
  if (players.empty()) return {{0, 1}};
  chances<std::pair<std::vector<std::size_t>, rational>> all; // by who ties, and the banker's gain
  for (const auto& [banker, p] : plain::turn(cc::fair_dice(), in_force.turn)) {
    decltype(all) so_far{{{{}, 0}, p}};
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
      chances<int> gains;
      for (const auto& [hand, r] : plain::turn(players[seat].thrown, in_force.turn))
        gains[plain::payoff(preset, banker, hand)] += r;
      decltype(all) next;
      for (const auto& [before, r] : so_far) {
        for (const auto& [gain, s] : gains) {
          auto after = before;
          if (gain == 0 && in_force.ties == cc::tie_rule::replay) after.first.push_back(seat);
          after.second -=
              players[seat].stake * (gain == 0 && in_force.ties == cc::tie_rule::banker ? -1 : gain);
          next[after] += r * s;
        }
      }
      so_far = next;
    }
    for (const auto& [way, r] : so_far) all[way] += r;
  }
  std::map<std::vector<std::size_t>, chances<rational>> replays;
  chances<rational> totals;
  exact onward = 0;
  for (const auto& [way, p] : all) {
    if (way.first.size() == players.size()) continue;
    std::vector<cc::bettor> tied;
    for (const std::size_t seat : way.first) tied.push_back(players[seat]);
    if (!replays.contains(way.first)) replays[way.first] = plain_banker(preset, in_force, tied);
    for (const auto& [later, r] : replays[way.first]) totals[way.second + later] += p * r;
    onward += p;
  }
  for (auto& item : totals) item.second /= onward;
  return totals;
}

exact plain_best(const std::string& preset, const std::string& banker, const chances<std::string>& once,
                 int throws, const exact& tie) {
  const exact again = throws > 1 ? plain_best(preset, banker, once, throws - 1, tie) : exact(-100);
  exact value = 0;
  for (const auto& [hand, p] : once) {
    const exact kept =
        plain::payoff(preset, banker, hand) == 0 ? tie : exact(plain::payoff(preset, banker, hand));
    value += p * (hand == "123" || hand == "spill" ? kept : std::max(kept, again));
  }
  return value;
}

} // namespace

TEST_CASE("each preset's edge") {
  REQUIRE(mean(cc::player_round(cc::japanese).payoff) == rational{-37, 1944});
  REQUIRE(variance(cc::player_round(cc::kaiji).payoff) == rational{14021, 5832});
  REQUIRE(mean(cc::player_round(cc::suikoden).payoff) == rational{-49, 3456});
  REQUIRE(mean(cc::player_round(cc::ceelo).payoff) == rational{-2, 81});
  REQUIRE(cc::player_round(cc::ceelo).chances == odds{{97, 216}, {25, 324}, {307, 648}});
  REQUIRE(cc::cheating_gain(cc::kaiji, {1, 10}) == rational{2323, 25920});
}

TEST_CASE("all players face the same hand of the banker's") {
  REQUIRE(to_decimal(variance(cc::banker_round(cc::japanese, std::vector<cc::bettor>(3)).payoff), 2) ==
          "14.60");
  REQUIRE(to_decimal(3 * variance(cc::player_round(cc::japanese).payoff), 2) == "6.43");
  const cc::rules replayed = change(cc::japanese, {"ties", "replay"});
  REQUIRE(mean(cc::banker_round(replayed, std::vector<cc::bettor>(8)).payoff) == 8 * rational{1184, 58533});
  REQUIRE(mean(cc::banker_round(cc::japanese, std::vector<cc::bettor>(20)).payoff) ==
          20 * rational{37, 1944});
  REQUIRE_REFUSED(too_large, "limit of 20", cc::banker_round(cc::japanese, std::vector<cc::bettor>(21)));
}

TEST_CASE("rounds match a brute force over raw dice") {
  seeded random(12);
  for (std::size_t round = 0; round < 45; ++round) {
    const std::string& preset = banker_presets().at(round % 5);
    cc::rules in_force = cc::preset(preset);
    in_force.ties = static_cast<cc::tie_rule>(round % 3);
    in_force.turn = {random.one_in(4) ? unlimited : random.between(1, 2), {random.between(0, 1), 7}};
    std::vector<cc::bettor> players{{plain::random_dice(random)}};
    require_same(-cc::player_round(in_force, {.player = players[0].thrown}).payoff,
                 plain_banker(preset, in_force, players));
    if (round >= 15) continue;
    players.push_back(players[0]);
    players.push_back({cc::shigoro_dice(), {3, 2}});
    require_same(cc::banker_round(in_force, players).payoff, plain_banker(preset, in_force, players));
  }
}

TEST_CASE("free rethrows match a plain backward induction") {
  const cc::strategy usual = cc::best_strategy(cc::japanese);
  REQUIRE(mean(usual.result.payoff) == rational{8657573, 107495424});
  REQUIRE(usual.policy.front().banker == cc::score::point5);
  REQUIRE(usual.policy.front().keep.back() == cc::score::point5);
  REQUIRE_REFUSED(bad_input, "limit on throws", cc::best_strategy(cc::ceelo));
  seeded random(13);
  for (std::size_t round = 0; round < 20; ++round) {
    const std::string& preset = banker_presets().at(round % 5);
    cc::rules in_force = cc::preset(preset);
    const int throws = random.between(1, 4);
    in_force.turn = {throws, {random.between(0, 1), 9}};
    in_force.ties = round % 2 == 0 ? cc::tie_rule::push : cc::tie_rule::replay;
    const cc::matchup sides{plain::random_dice(random), plain::random_dice(random)};
    const exact got = to_exact(mean(cc::best_strategy(in_force, sides).result.payoff));
    exact expected = 0; // with replays, the best value is the one that reproduces itself
    for (const auto& [banker, p] : plain::turn(sides.banker, in_force.turn))
      expected +=
          p * plain_best(preset, banker, plain::one_throw(sides.player, to_exact(in_force.turn.spill)),
                         throws, round % 2 == 0 ? exact(0) : got);
    REQUIRE((got == expected));
  }
}

TEST_CASE("a bankroll can overshoot both ends") {
  const auto payoff = cc::player_round(cc::japanese).payoff;
  const cc::session_result result = cc::play_out(payoff, {.bankroll = 10, .goal = 20});
  REQUIRE(to_decimal(result.ruin, 10) == "0.5426550131");
  REQUIRE(result.final_bankroll.lowest() == -4);
  REQUIRE(result.final_bankroll.highest() == 24);
  REQUIRE(mean(result.final_bankroll) == 10 + result.expected_rounds * mean(payoff)); // Wald's identity
  const auto halves = uniform<rational>({{-1, 2}, {1, 2}});
  REQUIRE(cc::play_out(uniform({-1, 1}), {1, 4}).ruin == rational{3, 4});
  REQUIRE(cc::play_out(halves, {1, {29, 10}}).ruin == rational{2, 3});
  REQUIRE(cc::bankroll_after(halves, {1, 3}, 3) ==
          weighted<rational>({{0, 2}, {{1, 2}, 2}, {{3, 2}, 3}, {{5, 2}, 1}}));
  REQUIRE_REFUSED(too_large, "limit", cc::play_out(payoff, {10, 100'000'000}));
  REQUIRE_REFUSED(bad_input, "goal", cc::play_out(payoff, {10, 10}));
  REQUIRE_REFUSED(impossible, "never", cc::play_out(certain(rational(0)), {1, 2}));
}
