#include "plain_table.hpp"

namespace {

sutda::seat_odds odds_from(const plain::deal_totals& deals, int players) {
  std::int64_t all = 0;
  for (const auto& item : deals.by_result) all += item.second;
  sutda::seat_odds made;
  for (const auto& [winners, weight] : deals.by_result) {
    const rational chance{weight, all};
    (winners < 0 ? made.redeal : winners == 0 ? made.lose : winners == 1 ? made.win : made.draw) += chance;
    if (winners > 1) made.draws_of[winners] = chance;
    if (winners != 0) made.equity += chance / (winners < 0 ? players : winners);
  }
  made.bonus_won = from_exact(deals.bonus_won / all);
  made.bonus_paid = from_exact(deals.bonus_paid / all);
  return made;
}

/// Built around one real deal, so that it is always possible.
sutda::knowledge random_knowledge(seeded& random, const sutda::rules& in_force) {
  const std::vector<sutda::card> deck = plain::lively_deck(random);
  const int size = in_force.cards_dealt;
  const int in_play =
      std::min(20, in_force.players * size + random.between(0, in_force.players == 2 ? 8 : 2));
  const auto slice = [&](int first, int count) {
    return sutda::cards(deck.begin() + first, deck.begin() + first + count);
  };
  sutda::knowledge known{slice(0, random.between(in_force.players > 3 ? 1 : 0, size)),
                         slice(in_play, 20 - in_play)};
  for (int seat = 1; seat < in_force.players; ++seat) {
    if (in_force.players - seat <= 3 && random.one_in(2)) break;
    sutda::opponent other{slice(seat * size, random.between(in_force.players > 5 ? 2 : 0, size))};
    if (random.one_in(3)) {
      other.range = {{slice(seat * size, size), {1, 2}}};
      for (int more = 0; more < 5; ++more) {
        const sutda::cards held = slice(random.between(0, in_play - size), size);
        other.range.emplace_back(held, random.between(0, 3));
      }
    }
    known.opponents.push_back(other);
  }
  return known;
}

sutda::rules seats_of(sutda::rules in_force, int players) {
  in_force.players = players;
  return in_force;
}

} // namespace

TEST_CASE("the heads-up table") {
  sutda::calculator heads_up;
  const sutda::odds_table table = heads_up.table();
  REQUIRE(table.overall.win == rational{2254, 4845});
  REQUIRE(table.overall.draw == rational{337, 4845});
  REQUIRE(table.by_cards.size() == 190);
  REQUIRE(table.by_hand[1].dealt == rational{2, 190});
  REQUIRE(table.by_hand[3].dealt_and_wins == rational{149, 29070});
  REQUIRE(heads_up.odds({"8G 8Y"_cards}).win == rational{150, 153});
  REQUIRE(heads_up.odds({"9Y 9T"_cards}).win == rational{149, 153});
}

TEST_CASE("full tables") {
  REQUIRE(sutda::calculator(seats_of(sutda::basic, 10)).odds().win == rational{619898243, 6547290750});
  REQUIRE(sutda::calculator({.players = 3, .cards_dealt = 3}).odds().draw == rational{423853, 8817900});
  const sutda::seat_odds six = sutda::calculator(seats_of(sutda::specials, 6)).table().overall;
  REQUIRE(six.win == rational{272200828, 1964187225});
  REQUIRE(six.redeal == rational{60350321, 654729075});
  for (const int players : {2, 5, 8, 9})
    REQUIRE(sutda::calculator(seats_of(sutda::specials, players)).odds().equity == rational{1, players});
}

TEST_CASE("odds match every deal under random rules, dead cards, shown cards and ranges") {
  seeded random(17);
  for (int round = 0; round < 120; ++round) {
    sutda::rules in_force = plain::random_rules(random);
    in_force.cards_dealt = round % 4 == 0 ? 3 : 2;
    in_force.players = random.between(2, in_force.cards_dealt == 3 ? 3 : round % 4 == 1 ? 10 : 4);
    if (round % 3 != 0) in_force.bonus = plain::random_bonus(random);
    const sutda::policy drop_lowest = [](const sutda::rules& /*rules*/, sutda::cards dealt) {
      return dealt - sutda::cards{*dealt.begin()};
    };
    const sutda::policy play =
        random.among(std::array<sutda::policy, 3>{sutda::play_plain, sutda::play_special_first, drop_lowest});
    sutda::calculator reused(in_force, {play});
    for (int query = 0; query < 2; ++query) {
      const sutda::knowledge known = random_knowledge(random, in_force);
      INFO(to_string(in_force) << "held " << to_string(known.held) << ", dead " << to_string(known.dead));
      REQUIRE(reused.odds(known) == odds_from(plain::every_deal(in_force, play, known), in_force.players));
    }
  }
}

TEST_CASE("a bonus is read as players write it, and is worth nothing before the deal") {
  const auto read = [](const std::string& text) { return change(sutda::specials, {"bonus", text}); };
  const sutda::rules house = read("장땡=2, 땡 = 1/2, 38광땡=5,3-ttaeng=0");
  REQUIRE(house.bonus == sutda::bonus_table::each_ttaeng({1, 2})
                             .with(sutda::hand::ttaeng3, 0)
                             .with(sutda::hand::ttaeng10, 2)
                             .with(sutda::hand::gwang_ttaeng38, 5));
  REQUIRE(to_string(house.bonus) == "ttaeng=1/2,3-ttaeng=0,10-ttaeng=2,38-gwang-ttaeng=5");
  REQUIRE(change_each(sutda::basic, settings(house)) == house);
  REQUIRE(change_each(house, settings(sutda::basic)) == sutda::basic);
  REQUIRE(change_each(sutda::specials, {{"bonus", "10-ttaeng=2"}, {"bonus", "ttaeng=1"}}) ==
          read("ttaeng=1,10-ttaeng=2"));

  const sutda::seat_odds overall = sutda::calculator(seats_of(house, 7)).table().overall;
  REQUIRE((overall.bonus_won > 0 && overall.bonus_won == overall.bonus_paid));
  REQUIRE(bonus_owed(house, std::array{"5Y 6T"_cards, "10Y 10T"_cards}) == 2);
  REQUIRE(bonus_owed(house, std::array{"3G 7Y"_cards, "5Y 5T"_cards}) == 0);

  REQUIRE_REFUSED(bad_input, "ttaeng is -1, but cannot be negative", read("ttaeng=-1"));
  REQUIRE_REFUSED(bad_input, "alli is -2, but cannot be negative", read("alli=-2"));
  REQUIRE_REFUSED(bad_input, "'11-ttaeng'", read("11-ttaeng=1"));
  REQUIRE_REFUSED(bad_input, "only some of the pairs that make mangtong", read("ttaengjabi=1"));
  REQUIRE_REFUSED(bad_input, "both 1 and 2", read("10-ttaeng=1,장땡=2"));
  REQUIRE_REFUSED(bad_input, "HAND=X", read("2"));
  REQUIRE_REFUSED(
      bad_input, "a bonus",
      sutda::calculator({.bonus = house.bonus}, {.ranking = [](sutda::cards /*held*/) { return 0; }}));
}

TEST_CASE("the best two of three cards") {
  sutda::rules in_force = sutda::specials;
  in_force.cards_dealt = 3;
  const sutda::knowledge known{"3G 7Y 10T"_cards, "1G 1T 2Y 2T 4Y 4T 8G 9Y 9T"_cards};
  const std::vector<sutda::cards_odds> choices =
      sutda::calculator(in_force, {sutda::play_plain}).choices(known);
  REQUIRE(choices.size() == 3);
  REQUIRE((choices[0].given.equity > choices[1].given.equity &&
           choices[1].given.equity > choices[2].given.equity));
  for (const sutda::cards_odds& option : choices) {
    const auto play = [&](const sutda::rules& rules, sutda::cards dealt) {
      return dealt == known.held ? option.held : play_plain(rules, dealt);
    };
    REQUIRE(option.given == odds_from(plain::every_deal(in_force, play, known), 2));
  }
}

TEST_CASE("a ranking of pairs and kkeut alone gives the answers of Baekjoon problem 14717") {
  sutda::calculator simple(sutda::basic, {.ranking = [](sutda::cards held) {
                             const int a = (*held.begin()).month();
                             const int b = (*++held.begin()).month();
                             return a == b ? 10 + a : (a + b) % 10;
                           }});
  REQUIRE(to_decimal(simple.odds({"1G 1T"_cards}).win, 3) == "0.941");
  REQUIRE(to_decimal(simple.odds({"1G 2Y"_cards}).win, 3) == "0.275");
  REQUIRE(simple.odds({"1G 9Y"_cards}).win == 0);
}

TEST_CASE("a calculator reuses its work, and refuses what cannot be dealt") {
  int reports = 0;
  sutda::calculator bot(seats_of(sutda::specials, 6), {},
                        {.progress = [&](std::uint64_t /*done*/) { return ++reports > 0; }});
  const sutda::seat_odds first = bot.odds();
  REQUIRE(std::exchange(reports, 0) > 0);
  REQUIRE(bot.odds() == first);
  REQUIRE(reports == 0);
  REQUIRE_REFUSED(bad_input, "2Y", bot.odds({"1G 2Y"_cards, "2Y"_cards}));
  REQUIRE_REFUSED(bad_input, "a seat holds 2", bot.odds({"1G 2Y 3T"_cards}));
  REQUIRE_REFUSED(bad_input, "too few", sutda::calculator({.players = 10}).odds({.dead = "1G"_cards}));
  REQUIRE_REFUSED(impossible, "never",
                  bot.odds({.held = "1G"_cards, .opponents = {{.range = {{"1G 3G"_cards, 1}}}}}));
  REQUIRE_REFUSED(too_large, "10", sutda::calculator({.players = 11}));
  REQUIRE_REFUSED(bad_input, "policy", sutda::calculator({.cards_dealt = 3, .gusa = true}));
}
