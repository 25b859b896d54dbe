#include "plain_game.hpp"

static_assert(cc::classify({4, 5, 6}) == cc::hand::shigoro && cc::classify({3, 1, 2}) == cc::hand::hifumi);
static_assert(cc::classify({2, 2, 6}) > cc::classify({2, 2, 1}) &&
                  cc::classify({6, 3, 6}) == cc::hand::point3,
              "the point is the odd die");
static_assert(cc::settle(cc::japanese, {{1, 1, 1}}, {}) ==
              cc::settlement{-5, cc::reason::banker_wins_at_once});
static_assert(cc::settle(cc::kaiji, {{1, 2, 3}}, {{1, 3, 5}, {4, 4, 4}}) ==
              cc::settlement{3, cc::reason::stronger_hand});
static_assert(cc::settle(cc::suikoden, {{2, 2, 5}}, {cc::spilled}).why == cc::reason::player_loses_at_once);

TEST_CASE("the classic figures") {
  const auto fair = cc::turn(cc::fair_dice());
  REQUIRE(versus(fair, fair) == odds{{4193, 11664}, {1639, 5832}, {4193, 11664}});
  REQUIRE(versus(fair, cc::turn(cc::shigoro_dice())) == odds{{175, 1944}, {107, 1944}, {277, 324}});
  REQUIRE(fair.weight(cc::hand::none) == 108);
  REQUIRE(cc::duel({.turn = {unlimited}}, cc::fair_dice(), cc::fair_dice()).draw == rational{181, 1458});
  REQUIRE(cc::duel(cc::basic, cc::parse_dice("fair+fair+456"), cc::fair_dice()).win == rational{511, 1296});
}

TEST_CASE("a turn ends at its first hand, and its last throw counts") {
  REQUIRE(cc::turn(cc::fair_dice(), {.throws = 3}).probability(cc::hand::hifumi) == rational{7, 144});
  REQUIRE(cc::settle(cc::kaiji, {{1, 3, 5}, {1, 3, 5}, {1, 3, 5}}, {{2, 4, 6}, {1, 2, 3}}).payoff == -2);
  REQUIRE_REFUSED(bad_input, "after the turn has ended",
                  cc::settle(cc::kaiji, {{4, 5, 6}, {1, 1, 1}}, {{1, 1, 2}}));
  REQUIRE_REFUSED(bad_input, "after the turn has ended",
                  cc::settle(cc::kaiji, {{1, 1, 2}}, {{1, 2, 3}, {1, 1, 1}}));
  REQUIRE_REFUSED(bad_input, "player's turn is not over", cc::settle(cc::kaiji, {{1, 1, 2}}, {{1, 3, 5}}));
  REQUIRE_REFUSED(bad_input, "shows 7", cc::classify({1, 7, 3}));
}

TEST_CASE("rules print and load again from any start") {
  seeded random(11);
  for (int round = 0; round < 100; ++round) {
    cc::rules made = cc::preset(random.among(cc::preset_names));
    for (int edits = round % 8; edits > 0; --edits) {
      made.pay_win[random.among(cc::all_scores)] = {random.between(1, 9), 2};
      made.banker_at_once[random.among(cc::all_scores)] = cc::at_once::loses;
      made.strength[random.among(cc::all_scores)] = random.between(0, 12);
    }
    cc::rules loaded = cc::preset(random.among(cc::preset_names));
    for (const setting& one : settings(made)) loaded = change(loaded, one);
    for (const cc::score a : cc::all_scores)
      for (const cc::score b : cc::all_scores)
        REQUIRE((loaded.strength[a] < loaded.strength[b]) == (made.strength[a] < made.strength[b]));
    loaded.strength = made.strength;
    REQUIRE(loaded == made);
  }
  for (const char* text : {"fair", "456", "1,1,1,1,1,2", "fair+456+0,0,1,0,0,3"})
    REQUIRE(to_string(cc::parse_dice(text)) == text);
}

TEST_CASE("changed multipliers apply, even below 1") {
  const cc::rules house = change(change(cc::kaiji, {"pay-win", "シゴロ=1/2"}), {"combine", "product"});
  REQUIRE(cc::settle(house, cc::score::point2, cc::score::shigoro).payoff == small_rational{1, 2});
  REQUIRE(cc::settle(house, cc::score::pinzoro, cc::score::hifumi).payoff == -10);
  REQUIRE(cc::settle(change(cc::kaiji, {"order", "ranked-triples"}), cc::score::triple2, cc::score::triple3)
              .payoff == 3);
}

TEST_CASE("a payout for all hands does not undo one for a few, in any order") {
  const cc::rules meant = change(cc::kaiji, {"pay", "all=1,triple=4,333=7"});
  std::vector<std::string> entries{"333=7", "all=1", "triple=4"};
  do {
    REQUIRE(change(cc::kaiji, {"pay", text::join(entries, ",")}) == meant);
    REQUIRE(change_each(cc::kaiji, {{"pay", entries[0]}, {"pay", entries[1]}, {"pay", entries[2]}}) == meant);
  } while (std::next_permutation(entries.begin(), entries.end()));
  REQUIRE((meant.pay_win[cc::score::triple3] == 7 && meant.pay_win[cc::score::triple2] == 4));
  REQUIRE(change(cc::kaiji, {"pay", "111=2,111=9"}).pay_win[cc::score::pinzoro] == 9);
}

TEST_CASE("bad rules name their field") {
  REQUIRE_REFUSED(bad_input, "japanese", cc::preset("japanse"));
  REQUIRE_REFUSED(bad_input, "-1", cc::parse_dice("1,1,1,1,1,-1"));
  REQUIRE_REFUSED(bad_input, "weight", cc::parse_dice("0,0,0,0,0,0"));
  REQUIRE_REFUSED(bad_input, "face 7", cc::dice(die(7)));
  REQUIRE_REFUSED(bad_input, "pay: unknown hand '777'", change(cc::kaiji, {"pay", "777=2"}));
  REQUIRE_REFUSED(bad_input, "pay-loss of 123", validate(change(cc::kaiji, {"pay-loss", "123=-2"})));
  REQUIRE_REFUSED(bad_input, "order: the hand", change(cc::kaiji, {"order", "111>456"}));
  REQUIRE_REFUSED(bad_input, "throws", cc::turn(cc::fair_dice(), {.throws = 0}));
  REQUIRE_REFUSED(too_large, "throws", cc::turn(cc::fair_dice(), {.throws = 1001}));
  REQUIRE_REFUSED(bad_input, "spill", cc::turn(cc::fair_dice(), {.spill = {3, 2}}));
  REQUIRE_REFUSED(bad_input, "pot game", cc::player_round(cc::ceelo_pot));
  REQUIRE_REFUSED(impossible, "never", cc::turn({certain(1), certain(3), certain(5)}, {.throws = unlimited}));
  const cc::dice sixes(certain(6));
  REQUIRE_REFUSED(impossible, "ties is replay",
                  cc::player_round(change(cc::kaiji, {"ties", "replay"}), {sixes, sixes}));
  REQUIRE_REFUSED(impossible, "never", cc::pot(cc::ceelo_pot, {sixes, cc::fair_dice(), sixes}));
}
