// Each audit catches a bug of a kind found in public game code.

#include "support.hpp"

#include <exodds/chinchirorin.hpp>
#include <exodds/sutda.hpp>
#include <exodds/testing.hpp>
#include <exodds/testing/catch2.hpp>

namespace {

namespace cc = exodds::chinchirorin;
using namespace exodds::sutda::literals;

cc::score throw_dice(testing::chooser& rng, int highest_face) {
  return rng.merge([&](testing::chooser& dice) {
    return score_of(cc::roll{dice.between(1, highest_face), dice.between(1, highest_face),
                             dice.between(1, highest_face)});
  });
}

cc::score play_turn(testing::chooser& rng) {
  cc::score last = cc::score::none;
  for (int made = 0; made < 3 && last == cc::score::none; ++made) last = throw_dice(rng, 6);
  return last;
}

std::vector<sutda::ending> judge_whole_table(testing::table_hands<sutda::card> hands) {
  std::vector<sutda::cards> seats;
  for (const auto& hand : hands) seats.emplace_back(hand.begin(), hand.end());
  const sutda::showdown_result result = showdown(sutda::specials, seats);
  std::vector<sutda::ending> endings(seats.size());
  for (std::size_t seat = 0; seat < seats.size(); ++seat) endings[seat] = result.of(seat);
  return endings;
}

/// The bug: each seat challenges the leader so far.
std::vector<sutda::ending> judge_in_turn(testing::table_hands<sutda::card> hands) {
  std::size_t leader = 0;
  for (std::size_t seat = 1; seat < hands.size(); ++seat)
    if (judge_whole_table(std::array{hands[leader], hands[seat]})[1] == sutda::ending::win) leader = seat;
  std::vector<sutda::ending> endings(hands.size(), sutda::ending::lose);
  endings[leader] = sutda::ending::win;
  return endings;
}

} // namespace

TEST_CASE("a game's own round has its exact edge") {
  const auto payoff = testing::explore([](testing::chooser& rng) {
    const cc::score banker = rng.merge(play_turn);
    return rational(cc::settle(cc::japanese, banker, rng.merge(play_turn)).payoff);
  });
  REQUIRE_THAT(payoff, testing::equals(cc::player_round(cc::japanese).payoff));
  REQUIRE_THAT(mean(payoff), testing::is_between(q("-2%"), q("-1.9%")));
  REQUIRE_THAT(mean(payoff), !testing::is_between(0, 1));
}

TEST_CASE("bug: a die that stops at 5") {
  const auto matcher = testing::equals(cc::turn_score(cc::fair_dice()));
  REQUIRE(!matcher.match(testing::explore([](testing::chooser& rng) { return throw_dice(rng, 5); })));
  REQUIRE(matcher.describe().find("6: got 0, expected 5/72") != std::string::npos);
}

TEST_CASE("bug: the best of three throws in place of the last") {
  const auto best = testing::explore([](testing::chooser& rng) {
    return std::max({throw_dice(rng, 6), throw_dice(rng, 6), throw_dice(rng, 6)});
  });
  REQUIRE_THAT(best, !testing::equals(cc::turn_score(cc::fair_dice(), {.throws = 3})));
  REQUIRE(best.probability(cc::score::hifumi) == rational{1, 46656});
}

TEST_CASE("bug: the pair taken for the point") {
  const auto buggy = [](cc::roll dice) {
    const bool has_point = classify(dice) >= cc::hand::point1 && classify(dice) <= cc::hand::point6;
    const int pair = dice.first == dice.second ? dice.first : dice.third;
    return has_point ? static_cast<cc::hand>(static_cast<int>(cc::hand::none) + pair) : classify(dice);
  };
  const testing::audit_report report = testing::audit(rolls(cc::fair_dice()), buggy, cc::classify);
  REQUIRE_THAT(report, !testing::passes());
  REQUIRE(report.counterexamples.size() == 5);
  REQUIRE(detail::show(report).starts_with("wrong with probability 5/12\n"));
  REQUIRE(detail::show(report).find("\n    1-1-2: got 1, expected 2\n") != std::string::npos);
  const auto pays_for_six = [](cc::hand held) { return held == cc::hand::point6 ? 1 : 0; };
  REQUIRE(
      testing::audit(rolls(cc::parse_dice("0,0,0,0,1,2")), buggy, cc::classify, pays_for_six).payoff_shift ==
      rational{6, 27});
  REQUIRE_THAT(testing::audit(rolls(cc::fair_dice()), cc::classify, cc::classify), testing::passes());
}

TEST_CASE("bug: 123 pays nothing") {
  using turns = std::pair<cc::score, cc::score>;
  const auto turn = cc::turn_score(cc::fair_dice(), cc::kaiji.turn);
  const auto right = [](turns both) { return cc::settle(cc::kaiji, both.first, both.second).payoff; };
  const auto report = testing::audit_payoff(
      product(turn, turn), [&](turns both) { return both.second == cc::score::hifumi ? 0 : right(both); },
      right);
  REQUIRE(report.chance_wrong == rational{7, 144} * rational{137, 144});
  REQUIRE(report.payoff_shift ==
          rational{7, 144} * (2 * rational{137, 144} + 3 * rational{7, 864} + rational{35, 864}));
}

TEST_CASE("bug: 3G 8G scored as 1-kkeut") {
  const auto in_tens = [](sutda::cards held) { return 10 * static_cast<int>(classify(held)) - 7; };
  REQUIRE_THAT(testing::audit_ranking(sutda::all_pairs(), in_tens, sutda::classify), testing::passes());
  const auto buggy = [&](sutda::cards held) { return in_tens(held == "3G 8G"_cards ? "3T 8Y"_cards : held); };
  const auto report = testing::audit_ranking(sutda::all_pairs(), buggy, sutda::classify);
  REQUIRE(report.chance_wrong == rational{1, 190});
  REQUIRE(report.counterexamples.at(0).input.starts_with("3G 8G against "));
  REQUIRE(report.counterexamples.at(0).expected == "win");
}

TEST_CASE("bug: a winner that depends on seat order") {
  const auto deals = deal("1T 2Y 3G 5Y 5T 7Y"_cards, {2, 2, 2});
  REQUIRE_THAT(testing::audit_seat_order(deals, judge_whole_table), testing::passes());
  REQUIRE_THAT(testing::audit_table(deals, judge_whole_table, judge_whole_table), testing::passes());
  REQUIRE_THAT(testing::audit_table(deals, judge_in_turn, judge_whole_table), !testing::passes());
  const auto report = testing::audit_table(deals, judge_in_turn, judge_in_turn);
  REQUIRE(report.counterexamples.at(0).input.find(" reseated as ") != std::string::npos);
}

TEST_CASE("loops that may not end, shuffles, and hidden state") {
  const auto until_heads = [](testing::chooser& rng) {
    int flips = 1;
    while (!rng.chance({1, 3})) ++flips;
    return flips;
  };
  REQUIRE_REFUSED(too_large, "never end", testing::explore(until_heads));
  const auto cut = weighted<std::optional<int>>({{1, 3}, {2, 2}, {std::nullopt, 4}});
  REQUIRE(testing::explore_within(2, until_heads) == cut);
  REQUIRE(testing::explore_within(3, [&](testing::chooser& rng) { return rng.merge(until_heads); }) == cut);
  const auto shuffled = testing::explore([](testing::chooser& rng) {
    std::string cards = "abc";
    rng.shuffle(cards);
    return cards;
  });
  REQUIRE(shuffled == uniform<std::string>({"abc", "acb", "bac", "bca", "cab", "cba"}));
  REQUIRE_REFUSED(bad_input, "differently", testing::explore([calls = 1](testing::chooser& rng) mutable {
                    return rng.between(1, ++calls);
                  }));
  REQUIRE_REFUSED(
      too_large, "merge",
      testing::explore([](testing::chooser& rng) { return rng.between(1, 9999) / rng.between(1, 9999); },
                       {.work = 100'000}));
}

TEST_CASE("a ranking audit refuses a rank that has no order") {
  const auto rank = [](int face) { return face == 3 ? std::numeric_limits<double>::quiet_NaN() : face; };
  REQUIRE_THROWS_AS(exodds::testing::audit_ranking(die(3), rank, std::identity{}), bad_input);
}
