#include "plain_table.hpp"

static_assert(classify("3G 8G"_cards) == sutda::hand::gwang_ttaeng38 &&
              classify("3T 8G"_cards) == sutda::hand::kkeut1);
static_assert(showdown(sutda::specials, {"5Y 5T"_cards, "1T 2Y"_cards, "3G 7Y"_cards}) ==
              sutda::showdown_result{sutda::special::ttaengjabi, 0b100});
static_assert(showdown(sutda::specials, {"4Y 9Y"_cards, "5Y 5T"_cards}).redeal());
static_assert(sutda::play_special_first(sutda::specials, "3G 7Y 7T"_cards) == "3G 7Y"_cards);
static_assert(!independent_outcome<sutda::hand>, "two seats' hands must not go to versus");

TEST_CASE("the 190 pairs make the 28 hands") {
  const auto hands = sutda::calculator().hands();
  std::vector<integer> ways;
  ways.reserve(sutda::all_hands.size());
  for (const sutda::hand held : sutda::all_hands) ways.push_back(hands.weight(held));
  REQUIRE(ways == std::vector<integer>{1, 2, 1, 1, 1,  1,  1,  1,  1,  1,  1,  1,  4,  4,
                                       4, 4, 4, 4, 19, 16, 20, 16, 16, 11, 16, 16, 15, 8});
}

TEST_CASE("cards, hands and rules are read as they are printed") {
  for (const auto in : {sutda::language::english, sutda::language::korean}) {
    REQUIRE(sutda::parse_cards(to_string(sutda::all_cards, in)) == sutda::all_cards);
    for (const sutda::hand held : sutda::all_hands) REQUIRE(sutda::parse_hand(to_string(held, in)) == held);
  }
  REQUIRE(sutda::parse_cards(" 8光,10t ") == "8G 10T"_cards);
  for (const char* name : {"38광땡", "3-8 Guang-Ddaeng"})
    REQUIRE(sutda::parse_hand(name) == sutda::hand::gwang_ttaeng38);
  for (const char* name : {"장땡", "10땡", "ddaeng-10"})
    REQUIRE(sutda::parse_hand(name) == sutda::hand::ttaeng10);
  REQUIRE(sutda::parse_cards("8\u1100\u116A\u11BC 8\u110B\u1167\u11AF 9\u1104\u1175") == "8G 8Y 9T"_cards);
  REQUIRE(sutda::parse_hand("Gget-8") == sutda::hand::kkeut8);
  seeded random(15);
  const sutda::rules made = plain::random_rules(random);
  sutda::rules loaded{.players = 7};
  for (const setting& one : settings(made)) loaded = change(loaded, one);
  REQUIRE(loaded == made);
  REQUIRE_REFUSED(bad_input, "'2G'", sutda::parse_card("2G"));
  REQUIRE_REFUSED(bad_input, "99999999999", sutda::parse_card("99999999999T"));
  REQUIRE_REFUSED(bad_input, "1G is given twice", sutda::parse_cards("1G 1g"));
  REQUIRE_REFUSED(bad_input, "2Y is given twice", showdown(sutda::basic, {"1G 2Y"_cards, "2Y 3T"_cards}));
  REQUIRE_REFUSED(bad_input, "doksa", sutda::parse_hand("doksaa"));
}

TEST_CASE("a showdown follows the rules in every order of the seats") {
  seeded random(16);
  std::set<sutda::special> deciders;
  for (int round = 0; round < 1500; ++round) {
    const sutda::rules in_force = plain::random_rules(random);
    const std::vector<sutda::card> deck = plain::lively_deck(random);
    std::vector<sutda::cards> seats(
        static_cast<std::size_t>(round % 10 == 0 ? random.between(5, 10) : random.between(2, 4)));
    std::vector<plain::seat_hand> hands;
    for (std::size_t i = 0; i < seats.size(); ++i)
      hands.push_back(plain::read_hand(in_force, seats[i] = {deck[2 * i], deck[2 * i + 1]}));
    std::set<sutda::cards> expected;
    for (const std::size_t seat : plain::winners(in_force, hands)) expected.insert(seats[seat]);
    if (seats.size() <= 4) std::sort(seats.begin(), seats.end());
    for (int order = 0; order < 24; ++order, std::next_permutation(seats.begin(), seats.end())) {
      const sutda::showdown_result result = showdown(in_force, seats);
      std::set<sutda::cards> got;
      for (std::size_t i = 0; i < seats.size(); ++i)
        if (result.of(i) >= sutda::ending::draw) got.insert(seats[i]);
      REQUIRE(got == expected);
      deciders.insert(result.decided_by);
    }
  }
  REQUIRE(deciders.size() == 5);
}
