#include "support.hpp"

#include <exodds/deck.hpp>

TEST_CASE("questions print as they are read") {
  for (const char* text :
       {"a", "a in deck >= 2", "a <= 1", "a = 2..4", "a < 0", "not a and (b or not (c and d))",
        "each(a, b) given c = 0", "a in hand + 2 * b in deck >= 5", "- a + b = -1..3", "not 3 * a <= 4",
        R"(count "Boss's Orders" in prizes given "123")", R"("and" or "say \"hi\"" or Chien-Pao)"})
    REQUIRE(to_string(deck::parse_question(text)) == text);
  REQUIRE(to_string(deck::parse_question("“Rare Candy” > 0 AND x == 1")) == R"("Rare Candy" and x = 1)");
  REQUIRE(to_string(deck::parse_steps("# a comment\ndraw 2\r\nif a\n{\nshuffle\n}\nlook 3 take b;")) ==
          "draw 2; if a { shuffle }; look 3 take b");
  REQUIRE(to_string(deck::pokemon({.turn = 2})) == "draw 7 until basic; draw 6 to prizes; draw 2");
  REQUIRE(
      to_string(deck::magic({.turn = 2, .keep = deck::has("land"), .mulligans = 1, .bottom = {"spell"}})) ==
      "draw 7; if not land { move all from hand to deck; draw 7; move 1 spell, random from hand to bottom }; "
      "draw 1");
}

TEST_CASE("a syntax error points at its column") {
  REQUIRE_REFUSED(bad_input, "column 8: mixing 'and' with 'or' needs brackets",
                  deck::parse_question("a or b and c"));
  REQUIRE_REFUSED(bad_input, "column 6: expected the end (quote", deck::parse_question("Poké Ball"));
  REQUIRE_REFUSED(bad_input, "column 1: expected a card or group (quote", deck::parse_question("123"));
  REQUIRE_REFUSED(bad_input, "column 8: a zone goes just after", deck::parse_question("a >= 2 in prizes"));
  REQUIRE_REFUSED(bad_input, "column 8: the range", deck::parse_question("a = 4..2"));
  REQUIRE_REFUSED(bad_input, "column 3: expected ')'", deck::parse_question("(a"));
  REQUIRE_REFUSED(bad_input, "column 6: expected a comparison", deck::parse_question("a + b"));
  REQUIRE_REFUSED(bad_input, "'count' takes one card or group", deck::parse_question("count a + b"));
  REQUIRE_REFUSED(bad_input, "'*' and a card", deck::parse_question("a + 2 >= 3"));
  REQUIRE_REFUSED(bad_input, "column 7: this zone may be meant", deck::parse_question("a + b in deck >= 5"));
  REQUIRE_REFUSED(bad_input, "column 5: a factor is a whole", deck::parse_question("a + 1.5 * b >= 5"));
  REQUIRE_REFUSED(bad_input, "write 'a - b > 0'", deck::parse_question("a > b"));
  REQUIRE_REFUSED(bad_input, "not closed", deck::parse_question("\"a"));
  REQUIRE_REFUSED(bad_input, "line 2, column 10: expected 'from'",
                  deck::parse_steps("draw 1\nmove 1 a to hand"));
  REQUIRE_REFUSED(too_large, "limit", deck::parse_question(std::string(5000, '(')));
  REQUIRE_REFUSED(too_large, "limit", deck::parse_steps("repeat 999 { repeat 999 { draw 1 } }"));
  REQUIRE_REFUSED(too_large, "limit", deck::parse_steps("draw 99999999999"));
}

TEST_CASE("a question that makes no sense is an error, never 0") {
  const deck::decklist cards(60, {{"bvp", 4}, {"Boss's Orders", 2}});
  const deck::scenario seven(cards, {deck::draw(7)});
  REQUIRE(seven.chance(deck::count{"bvp"} >= 5) == 0);
  REQUIRE(cards.copies("BOSS’S ORDERS") == 2);
  REQUIRE_REFUSED(bad_input, "nearest is 'bvp'", seven.chance(deck::has("bvq")));
  REQUIRE_REFUSED(bad_input, "no step", seven.chance(deck::has("bvp", "prizes")));
  REQUIRE_REFUSED(impossible, "never", seven.chance(deck::has("bvp"), deck::count{"bvp"} >= 5));
  REQUIRE_REFUSED(bad_input, "basic", deck::scenario(cards, deck::pokemon()));
  REQUIRE_REFUSED(bad_input, "deck has 3", deck::scenario(deck::decklist(3, {}), deck::yugioh()));
  REQUIRE_REFUSED(bad_input, "size is 3", deck::decklist(3, {{"a", 4}}));
  REQUIRE_REFUSED(bad_input, "name of a card", cards.with_group("BVP", {"other"}));
  REQUIRE_REFUSED(bad_input, "filler", cards.with_copies({"bvp", 59}));
  REQUIRE_REFUSED(bad_input, "too few",
                  deck::scenario::from_known(cards, {{"hand", {{"bvp", 3}}}, {"gone", {{"bvp", 2}}}}));
  const auto greedy = [](std::span<const int> held) { return std::vector{held[0] + 1}; };
  REQUIRE_REFUSED(bad_input, "policy",
                  seven.then(deck::move_chosen({{"bvp"}}, {"hand", "out"}, greedy)).chance(deck::has("bvp")));
}

TEST_CASE("callables, the bottom of the deck, and large decks") {
  const deck::scenario start(deck::decklist(10, {{"a", 3}, {"b", 2}}),
                             {deck::draw(2), deck::move_all({"hand", "bottom"})});
  REQUIRE(start.chance(deck::where({{"a", "bottom"}, {"b", "bottom"}},
                                   [](std::span<const int> n) { return n[0] > n[1]; })) == rational{18, 45});
  REQUIRE(start.counts({"a", "deck"}) == certain(3));
  const deck::scenario cube(deck::decklist(10'000, {{"a", 300}}), {deck::draw(400)});
  REQUIRE(cube.chance(deck::count{"a"} >= 12) == hypergeometric({10'000, 300, 400}).at_least(12));
}

TEST_CASE("a question that is too large is refused with a hint") {
  std::vector<deck::card> singles;
  deck::condition all = deck::has("c0");
  deck::condition any = all;
  for (int i = 0; i < 40; ++i) {
    singles.push_back({text::concat('c', i), 1});
    all = all && deck::count{singles.back().name} <= 1;
    any = any || deck::has(singles.back().name);
  }
  const deck::scenario half(deck::decklist(99, singles), {deck::draw(30)});
  REQUIRE(half.chance(any) == hypergeometric({99, 40, 30}).at_least(1));
  REQUIRE(half.chance(all) == rational{30, 99});
  std::vector<deck::count> each_alone;
  each_alone.reserve(singles.size());
  for (const deck::card& one : singles) each_alone.push_back({one.name});
  const deck::condition entangled =
      deck::where(each_alone, [](std::span<const int> held) { return held[0] == held[1]; });
  REQUIRE_REFUSED(too_large, "name fewer cards", half.chance(entangled));
}
