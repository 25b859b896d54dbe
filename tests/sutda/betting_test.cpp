#include "plain_betting.hpp"

namespace {

using sutda::bet_move;

/// The bounds and worths are those of the plain best reply.
void require_proven(const sutda::betting_rules& in_force, const sutda::betting_solution& solved) {
  for (const std::size_t seat : {0U, 1U}) {
    plain::best_reply reply(in_force, seat, solved.of(static_cast<game_seat>(1 - seat)));
    REQUIRE(reply.winnings() == (seat == 0 ? solved.at_most : -solved.at_least));
    decltype(reply.worths) worths;
    for (const auto& [spot, advice] : solved.of(static_cast<game_seat>(seat)).spots)
      for (const auto& one : advice.moves)
        if (one.worth) worths[spot][one.move] = one.worth.value_or(0);
    REQUIRE((worths == reply.worths));
  }
}

} // namespace

TEST_CASE("betting is solved outright, as a plain best reply over real cards confirms") {
  const sutda::rules house{.ttaengjabi = true, .gusa = true, .any_ttaengjabi = true, .rank_gwang = true};
  for (const sutda::betting_rules& in_force : std::vector<sutda::betting_rules>{
           {},
           {.sizes = {bet_move::full}, .cap = 3, .check_raise = false, .showdown = sutda::specials},
           {.sizes = {bet_move::half, bet_move::ttadang, bet_move::pping}, .showdown = house},
           {.cap = 1, .rounds = 2}}) {
    const sutda::betting_solution solved = solve_betting(in_force);
    REQUIRE(solved.at_least == solved.at_most);
    require_proven(in_force, solved);
  }
}

TEST_CASE("stacks and bonuses are solved as a plain best reply confirms") {
  seeded random(5);
  sutda::rules house = sutda::specials;
  house.bonus = plain::random_bonus(random);
  for (const sutda::betting_rules& in_force : std::vector<sutda::betting_rules>{
           {.sizes = {bet_move::half, bet_move::full}, .cap = 20, .stack = q("10/3")},
           {.showdown = house, .stack = 3},
           {.stack = 1},
           {.cap = 1, .rounds = 2, .showdown = {.bonus = sutda::bonus_table::each_ttaeng(2)}, .stack = 2}})
    require_proven(in_force, solve_betting(in_force));
}

TEST_CASE("a bet past the stack is cut to all-in, and nobody raises it") {
  const sutda::betting_rules in_force{.sizes = {bet_move::half, bet_move::full}, .cap = 5, .stack = 4};
  REQUIRE(position_after(in_force, {}).all_in == std::nullopt);
  REQUIRE(position_after(in_force, {bet_move::full}).all_in == bet_move::half);
  const sutda::betting_position raised = position_after(in_force, {bet_move::full, bet_move::full});
  REQUIRE(raised.after == std::vector{bet_move::full, bet_move::half});
  REQUIRE(raised.moves == std::vector{bet_move::die, bet_move::call});
  REQUIRE((raised.owed == 1 && raised.pot == 7 && raised.all_in == bet_move::call));
}

TEST_CASE("a toss-up has the moves that are nearly as good as the best") {
  const spot_advice<char> advice{{{'a', 0, q("-1.01")}, {'b', 1, -1}, {'c', 0, -2}}, 1};
  const std::vector<move_advice<char>> close = toss_up(advice, q("0.01"));
  REQUIRE(close.size() == 2);
  REQUIRE((close[0].move == 'b' && close[1].move == 'a'));
  REQUIRE(toss_up(advice, q("0.009")).empty());
  REQUIRE(toss_up(spot_advice<char>{{{'a', 1, std::nullopt}, {'b', 0, std::nullopt}}, 0}, 1).empty());
}

TEST_CASE("bounds that leave a gap are exact too") {
  const sutda::betting_rules in_force{.sizes = {bet_move::half, bet_move::full}};
  const sutda::betting_solution solved = solve_betting(in_force, q("1/100"), {.work = 200'000'000});
  REQUIRE(solved.at_least < solved.at_most);
  REQUIRE(solved.at_most - solved.at_least <= q("1/100"));
  require_proven(in_force, solved);
}

TEST_CASE("a bot is scored by the best reply, even if it tells twin cards apart") {
  const sutda::betting_rules in_force{.sizes = {bet_move::pping, bet_move::half}, .cap = 1};
  const auto bot = [&](const sutda::betting_spot& spot) {
    const bool is_keen = sutda::classify({spot.held[0], spot.held[1]}) >= sutda::hand::kkeut8 ||
                         spot.held[0] == sutda::parse_card("2T");
    if (position_after(in_force, spot.after).owed > 0)
      return certain(is_keen ? bet_move::call : bet_move::die);
    return is_keen ? uniform({bet_move::pping, bet_move::check}) : certain(bet_move::check);
  };
  const sutda::betting_solution solved = solve_betting(in_force);
  for (const std::size_t seat : {0U, 1U}) {
    const sutda::betting_score score = score_betting(in_force, solved, static_cast<game_seat>(seat), bot);
    REQUIRE(score.worst_case == -plain::best_reply(in_force, 1 - seat, bot).winnings());
    rational leaked;
    for (const auto& leak : score.leaks) leaked += leak.amount;
    REQUIRE(leaked == (seat == 0 ? solved.at_most : -solved.at_least) - score.worst_case);
  }
  const auto quitter = [](const sutda::betting_spot& /*spot*/) { return certain(bet_move::die); };
  REQUIRE_REFUSED(bad_input, "but may only play check, pping",
                  score_betting(in_force, solved, game_seat::first, quitter));
}

TEST_CASE("sizes that come to one amount are one move") {
  const sutda::betting_rules in_force{
      .sizes = {bet_move::full, bet_move::half, bet_move::quarter, bet_move::ttadang, bet_move::pping}};
  REQUIRE(position_after(in_force, {}).moves ==
          std::vector{bet_move::check, bet_move::pping, bet_move::quarter, bet_move::full});
  const sutda::betting_position raised = position_after(in_force, {bet_move::half, bet_move::quarter});
  REQUIRE(raised.after == std::vector{bet_move::pping, bet_move::ttadang});
  REQUIRE((raised.seat == game_seat::first && raised.pot == 5 && raised.owed == 1));
  REQUIRE(sutda::parse_bet_size("따당") == bet_move::ttadang);
}

TEST_CASE("bad betting is refused with its cause") {
  const sutda::betting_rules usual;
  const sutda::card gwang = sutda::parse_card("3G");
  REQUIRE_REFUSED(bad_input, "size", sutda::parse_bet_size("call"));
  REQUIRE_REFUSED(bad_input, "the cap", sutda::solve_betting({.cap = 0}));
  REQUIRE_REFUSED(bad_input, "must cover the ante", sutda::solve_betting({.stack = q("1/2")}));
  REQUIRE_REFUSED(bad_input, "a size", sutda::solve_betting({.sizes = {}}));
  REQUIRE_REFUSED(bad_input, "2 players", sutda::solve_betting({.showdown = {.players = 3}}));
  REQUIRE_REFUSED(over_budget, "the betting tree",
                  sutda::solve_betting({.sizes = {bet_move::half, bet_move::full}, .cap = 20}));
  REQUIRE_REFUSED(bad_input, "seat 1 may play check, half", position_after(usual, {bet_move::call}));
  REQUIRE_REFUSED(bad_input, "the game is over", position_after(usual, {bet_move::half, bet_move::die}));
  REQUIRE_REFUSED(bad_input, "2 cards here", spot_of(usual, {gwang}, {}));
  REQUIRE_REFUSED(bad_input, "twice", spot_of(usual, {gwang, gwang}, {}));
}
