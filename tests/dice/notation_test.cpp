#include "plain_roller.hpp"

#include <exodds/dice.hpp>

using dice::dialect;
using dice::distribution_of;

TEST_CASE("random dice with modifiers agree with rolling every die") {
  for (unsigned seed = 0; seed < 900; ++seed) {
    const auto site = static_cast<dialect>(seed % 3);
    const int depth = static_cast<int>(seed / 3 % 3);
    plain_roller::generator random(seed, site, depth);
    const plain_roller::rolled expected = seed < 750 ? random.term() : random.expression(2);
    INFO(expected.text << " on " << to_string(site) << " to a depth of " << depth);
    require_same(distribution_of(expected.text, {site, depth}), expected.totals);
  }
}

TEST_CASE("the chance of reaching the depth is that of a die that would roll again") {
  REQUIRE(dice::evaluate("d6!", {.depth = 2}).depth_reached == q("1/216"));
  REQUIRE(dice::evaluate("2d6! + d4!!", {.depth = 1}).depth_reached ==
          1 - q("35/36") * q("35/36") * q("15/16"));
  REQUIRE(dice::evaluate("2d2kl1x", {.depth = 1}).depth_reached == q("1/8"));
  REQUIRE(dice::evaluate("(d2)d2!", {.depth = 0}).depth_reached == q("5/8"));
  REQUIRE_FALSE(dice::evaluate("d6xo").depth_reached);
  REQUIRE(dice::evaluate("d6!").totals.highest() == 60);
  REQUIRE_REFUSED(bad_input, "give a depth", distribution_of("d6!"));
}

TEST_CASE("each spelling reads like the plain one") {
  for (const auto& [text, plain] :
       std::vector<std::pair<std::string, std::string>>{{"4D6 K3", "4d6kh3"},
                                                        {"4d6dl", "4d6kh3"},
                                                        {"4d6d1", "4d6kh3"},
                                                        {"4d6pl1", "4d6kh3"},
                                                        {"d%", "d100"},
                                                        {"/r [[2d6]] + 1[bonus]", "2d6+1"},
                                                        {"２d６\u00A0×\u00A02 − 1", "2d6*2-1"},
                                                        {"2dF", "2d3-4"},
                                                        {"d(2*3)", "d6"},
                                                        {"0d6", "0"},
                                                        {"--d4", "d4"},
                                                        {"2+3*4-1", "13"},
                                                        {"-7/2", "-4"},
                                                        {"round(d4/2)", "d2"},
                                                        {"floor(7/2*2)", "7"},
                                                        {"7/2*2", "6"},
                                                        {"{d6, d6, d6}dl1", "3d6kh2"},
                                                        {"5d10cf<=2", "5d{1,0,0,0,0}"},
                                                        {"d20>=11", "d2-1"}}) {
    INFO(text);
    REQUIRE(distribution_of(text) == distribution_of(plain));
  }
}

TEST_CASE("where sites disagree, each has its reading and none is guessed") {
  struct disagreement {
    std::string text;
    std::array<std::string, 3> readings; // empty where it is not valid
  };
  for (const disagreement& one :
       std::vector<disagreement>{{"2d6r1", {"2d6rr1", "2d6ro1", ""}},
                                 {"2d6ro<2", {"2d6ro<=2", "2d6ro1", "2d6ro1"}},
                                 {"5d10>7", {"5d10cs>=7", "", "(5d10)>=8"}},
                                 {"{3d6}kh1", {"3d6kh1", "3d6", "3d6"}},
                                 {"4d6kh3kl1", {"4d6kh3 min1 kl1", "4d6kh3 min1 kl1", "4d6"}}}) {
    INFO(one.text);
    REQUIRE_REFUSED(dice::needs_dialect, "Choose a dialect", distribution_of(one.text));
    for (std::size_t site = 0; site < 3; ++site) {
      const dice::notation_options options{static_cast<dialect>(site)};
      if (one.readings[site].empty())
        REQUIRE_THROWS_AS(distribution_of(one.text, options), bad_input);
      else
        REQUIRE(distribution_of(one.text, options) == distribution_of(one.readings[site]));
    }
  }
  REQUIRE(distribution_of("d%", {dialect::avrae}) == distribution_of("d10*10-10"));
  REQUIRE(distribution_of("2d6k3", {dialect::avrae}) == distribution_of("2d{3,0,0,0,0,0}"));
  REQUIRE(distribution_of("{3d6+1}>5", {dialect::roll20}) == distribution_of("3d6cs>=4"));
  REQUIRE(distribution_of("d20cs>19", {dialect::roll20}) == die(20));
  REQUIRE_REFUSED(dice::needs_dialect, "not supported", distribution_of("4d6r2<3"));
  REQUIRE_REFUSED(dice::needs_dialect, "not supported", distribution_of("d6x6x6"));
}

TEST_CASE("a reading that may surprise is reported") {
  REQUIRE(dice::evaluate("d6/2").notes.size() == 1);
  REQUIRE(dice::evaluate("floor(d6/2)").notes.empty());
  REQUIRE(dice::evaluate("8d10 >= 8").notes.size() == 1);
  for (const char* of_a_total : {"8d10>=11", "d10>=8", "2d20kh>=15", "8d10+1>=8"})
    REQUIRE(dice::evaluate(of_a_total).notes.empty());
  REQUIRE(dice::evaluate("2d6!>5").warnings.size() == 1);
  REQUIRE(dice::evaluate("d20 + 1 > 3").is_comparison);
  REQUIRE_FALSE(dice::evaluate("(d20 > 3) * 2", {dialect::avrae}).is_comparison);
}

TEST_CASE("a text with two likely meanings is refused, and a space ends the dice") {
  REQUIRE_REFUSED(bad_input, "8d10cs>=8", dice::evaluate("8d10>=8"));
  REQUIRE_REFUSED(bad_input, "8d10cs>=8", dice::evaluate("10d6=6", {dialect::roll20}));
  for (const char* times : {"2d6x2", "2d6 x 6", "2d10x10"})
    REQUIRE_REFUSED(bad_input, "'*'", dice::evaluate(times));
  REQUIRE(distribution_of("2d6x2", {dialect::foundry, 1}) == distribution_of("2d6!2", {.depth = 1}));
  REQUIRE(dice::evaluate("3d6! >= 15").totals.probability(1) == rational{131, 432});
  REQUIRE(distribution_of("2d20k >= 15").probability(1) == rational{51, 100});
}

TEST_CASE("a faulty expression is refused at its place") {
  for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
           {"", "column 1: expected dice"},
           {"2d", "column 3: expected the sides"},
           {"d6 2", "column 4: expected an operator"},
           {"d6 d6", "between the dice"},
           {"(d6", "column 4: expected an operator or ')'"},
           {"é+d6 [x", "column 6: expected a ']'"},
           {"1+(d4-2)d6", "column 3: the number of dice can be -1"},
           {"1+2d0", "column 3"},
           {"6/(d4-1)", "probability 1/4"},
           {"1.5*d6", "a decimal must be inside"},
           {"1<2<3", "cannot follow another"},
           {"abs(1,2)", "takes one value"},
           {"d6f1", "count those first"},
           {"{d6,d8}!", "no faces"}}) {
    INFO(text);
    const std::string& expression = text;
    const std::string& expected = words;
    REQUIRE_REFUSED(bad_input, expected, distribution_of(expression));
  }
  REQUIRE_REFUSED(impossible, "never ends", dice::evaluate("d1!"));
  REQUIRE_THROWS_AS(distribution_of("d6rr<=6"), impossible);
}

TEST_CASE("an expression past a limit says so") {
  const budget small{.work = 50'000'000};
  for (const std::string& text : std::vector<std::string>{
           "1000000d1000000", "d2000000000", "99999999999d6", "2000000000*d6", "100d100*100d100", "(d6!)d6!",
           "200d6!kh100", "1d(400000+d1000)kh0", std::string(101, '(') + "1" + std::string(101, ')'),
           std::string(10'001, '1')}) {
    INFO(text.substr(0, 20));
    REQUIRE_REFUSED(too_large, "limit", dice::evaluate(text, {}, small));
  }
  for (const dialect site : {dialect::roll20, dialect::foundry})
    REQUIRE_REFUSED(too_large, "limit", dice::evaluate("(d1000)d400000dl1000r", {site}, small));
}
