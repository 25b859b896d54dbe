// The audits, against the Japanese game as it might be written, with one small fault at a time.

#include "support.hpp"

#include <exodds/chinchirorin.hpp>
#include <exodds/chinchirorin/audit.hpp>

namespace {

namespace cc = exodds::chinchirorin;

enum class dice_bug {
  none,
  chained_equals,
  shigoro_in_order_only,
  hifumi_in_order_only,
  shigoro_by_its_sum,
  hifumi_by_its_sum,
  pair_is_the_point,
  outer_pair_unseen,
  pinzoro_is_a_triple,
  triples_are_ranked,
  hifumi_is_no_hand,
  shigoro_over_triples,
  point_2_ties_3,
  // Those from here on are in the payout.
  pinzoro_pays_3,
  shigoro_pays_1,
  hifumi_costs_1,
  multipliers_multiply,
  ties_to_banker,
  banker_6_plays_on,
  banker_1_plays_on,
  end
};

using faces = std::array<int, 3>;

struct buggy_game {
  enum value { hifumi = -1, no_hand = 0, shigoro = 10, triple = 20, pinzoro = 30 };

  dice_bug fault = dice_bug::none;

  [[nodiscard]] bool has(dice_bug one) const { return fault == one; }

  [[nodiscard]] int rank(int a, int b, int c) const {
    if (has(dice_bug::chained_equals) ? (a == b ? 1 : 0) == c : a == b && b == c)
      return a == 1 && !has(dice_bug::pinzoro_is_a_triple)
                 ? pinzoro
                 : triple + (has(dice_bug::triples_are_ranked) ? a : 0);
    const bool is_in_order = a < b && b < c;
    if (a + b + c == 15 && (a * b * c == 120 || has(dice_bug::shigoro_by_its_sum)) &&
        (is_in_order || !has(dice_bug::shigoro_in_order_only)))
      return has(dice_bug::shigoro_over_triples) ? triple + 1 : shigoro;
    if (a + b + c == 6 && (a * b * c == 6 || has(dice_bug::hifumi_by_its_sum)) &&
        (is_in_order || !has(dice_bug::hifumi_in_order_only)))
      return has(dice_bug::hifumi_is_no_hand) ? no_hand : hifumi;
    if (a != b && b != c && (a != c || has(dice_bug::outer_pair_unseen))) return no_hand;
    const int point = has(dice_bug::pair_is_the_point) ? (a == b ? a : c) : a ^ b ^ c;
    return point == 2 && has(dice_bug::point_2_ties_3) ? 3 : point;
  }

  [[nodiscard]] int stake(int winner, int loser) const {
    const int won = winner == pinzoro && !has(dice_bug::pinzoro_pays_3)   ? 5
                    : winner >= triple                                    ? 3
                    : winner == shigoro && !has(dice_bug::shigoro_pays_1) ? 2
                                                                          : 1;
    const int lost = loser == hifumi && !has(dice_bug::hifumi_costs_1) ? 2 : 1;
    return has(dice_bug::multipliers_multiply) ? won * lost : std::max(won, lost);
  }

  [[nodiscard]] int gain(faces bankers, faces players, bool settles_at_once = true) const {
    const int banker = rank(bankers[0], bankers[1], bankers[2]),
              player = rank(players[0], players[1], players[2]);
    if (settles_at_once && banker >= (has(dice_bug::banker_6_plays_on) ? shigoro : 6))
      return -stake(banker, no_hand);
    if (settles_at_once && banker <= (has(dice_bug::banker_1_plays_on) ? no_hand : 1))
      return stake(1, banker);
    if (banker == player) return has(dice_bug::ties_to_banker) ? -1 : 0;
    return player > banker ? stake(player, banker) : -stake(banker, player);
  }
};

testing::audit_report dice_ranks_with(dice_bug fault, const testing::conventions& style = {}) {
  return audit_ranks(
      cc::kaiji, [&](int a, int b, int c) { return buggy_game{fault}.rank(a, b, c); }, style);
}

/// The chance of a wrong payout and the mean error, over the last of up to three throws.
std::pair<rational, rational> plain_errors(dice_bug fault, bool settles_at_once) {
  std::vector<std::pair<faces, std::int64_t>> ends; // out of 4 * 216, since half of all throws are no hand
  for (int i = 0; i < 216; ++i) {
    const faces dice{i / 36 + 1, i / 6 % 6 + 1, i % 6 + 1};
    ends.emplace_back(dice, buggy_game{}.rank(dice[0], dice[1], dice[2]) == buggy_game::no_hand ? 1 : 7);
  }
  std::int64_t wrong = 0, shift = 0;
  for (const auto& [banker, banker_ways] : ends) {
    for (const auto& [player, player_ways] : ends) {
      const int error = buggy_game{fault}.gain(banker, player, settles_at_once) -
                        buggy_game{}.gain(banker, player, settles_at_once);
      wrong += error == 0 ? 0 : banker_ways * player_ways;
      shift += error * banker_ways * player_ways;
    }
  }
  return {{wrong, 864 * 864}, {shift, 864 * 864}};
}

} // namespace

TEST_CASE("each fault in a ranker of dice is caught") {
  REQUIRE(dice_ranks_with(dice_bug::none));
  for (int fault = 1; fault < static_cast<int>(dice_bug::pinzoro_pays_3); ++fault) {
    CAPTURE(fault);
    REQUIRE_FALSE(dice_ranks_with(static_cast<dice_bug>(fault)));
  }
  REQUIRE(dice_ranks_with(dice_bug::shigoro_in_order_only).chance_wrong == rational(5, 216));
  REQUIRE(dice_ranks_with(dice_bug::shigoro_in_order_only, {.is_sorted = true}));
}

TEST_CASE("each fault in a payout is caught, with what it costs") {
  for (int number = 0; number < static_cast<int>(dice_bug::end); ++number) {
    CAPTURE(number);
    const auto fault = static_cast<dice_bug>(number);
    bool is_caught = false;
    for (const bool at_once : {false, true}) {
      const auto gain = [&](faces banker, faces player) {
        return buggy_game{fault}.gain(banker, player, at_once);
      };
      const testing::audit_report report = audit_payouts(at_once ? cc::japanese : cc::kaiji, gain);
      REQUIRE(std::pair(report.chance_wrong, report.payoff_shift.value_or(0)) ==
              plain_errors(fault, at_once));
      is_caught = is_caught || !report;
    }
    REQUIRE(is_caught == (fault != dice_bug::none));
  }
}

TEST_CASE("a judge of dice is read by the codes that it is said to use") {
  const auto judge_with = [](dice_bug fault) {
    return [fault](int a, int b, int c, int d, int e, int f) {
      const int gain = buggy_game{fault}.gain({a, b, c}, {d, e, f});
      return gain < 0 ? 1 : gain > 0 ? 2 : 0;
    };
  };
  const testing::conventions codes{.first = 1, .second = 2, .draw = 0};
  REQUIRE(audit_winner(cc::japanese, judge_with(dice_bug::none), codes));
  REQUIRE_FALSE(audit_winner(cc::japanese, judge_with(dice_bug::none)));
  REQUIRE_FALSE(audit_winner(cc::kaiji, judge_with(dice_bug::none), codes));
  const testing::audit_report ties = audit_winner(cc::japanese, judge_with(dice_bug::ties_to_banker), codes);
  REQUIRE(ties.chance_wrong == plain_errors(dice_bug::ties_to_banker, true).first);
  REQUIRE(ties.kinds.size() == 1);
  const auto in_coins = [](const int* banker, const int* player) {
    return 100 * buggy_game{}.gain({banker[0], banker[1], banker[2]}, {player[0], player[1], player[2]});
  };
  REQUIRE(audit_payouts(cc::japanese, in_coins, {.stake = 100}));
  REQUIRE_REFUSED(bad_input, "no banker", audit_payouts(cc::ceelo_pot, in_coins));
}

TEST_CASE("a payout in floating point may be off by its rounding, and by no more") {
  cc::rules house = cc::basic;
  house.pay_win.set({cc::hand::shigoro}, {19, 10});
  const auto paying = [&](auto win) {
    return [&house, win](cc::roll banker, cc::roll player) {
      const small_rational due = cc::settle(house, {banker}, {player}).payoff;
      return due == small_rational{19, 10}    ? win
             : due == small_rational{-19, 10} ? -win
                                              : static_cast<decltype(win)>(to_double(rational(due)));
    };
  };
  REQUIRE(audit_payouts(house, paying(1.9)));
  REQUIRE(audit_payouts(house, paying(1.9F)));
  REQUIRE_FALSE(audit_payouts(house, paying(1.900001)));
}

TEST_CASE("hands that the rules never compare may rank either way") {
  const auto rank_with = [](int pinzoro) {
    return [pinzoro](int a, int b, int c) { return a + b + c == 3 ? pinzoro : buggy_game{}.rank(a, b, c); };
  };
  REQUIRE(audit_ranks(cc::suikoden, rank_with(-5)));                       // there it loses at once
  REQUIRE_FALSE(audit_ranks(cc::suikoden, rank_with(buggy_game::hifumi))); // but costs more than 123
  REQUIRE_FALSE(audit_ranks(cc::kaiji, rank_with(-5)));
}
