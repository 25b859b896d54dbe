#include "ordered_roller.hpp"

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

TEST_CASE("caps, clamps, failures and matches agree with rolling the dice in order") {
  for (unsigned seed = 0; seed < 400; ++seed) {
    const dialect site = seed < 300 ? dialect::foundry : seed < 360 ? dialect::avrae : dialect::roll20;
    ordered_roller::generator random(seed);
    const plain_roller::rolled expected = site == dialect::foundry ? random.on_foundry()
                                          : site == dialect::avrae ? random.on_avrae()
                                                                   : random.on_roll20();
    INFO(expected.text);
    require_same(distribution_of(expected.text, {site}), expected.totals);
  }
}

TEST_CASE("a long sum is the same however its terms are gathered") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    seeded random(seed);
    std::string text = "0";
    distribution<int> expected = certain(0);
    for (int terms = random.between(2, 30); terms > 0; --terms) {
      const std::string term = random.among(std::array{"d6", "2d6", "d4", "2d4kh", "2dF", "3", "d4*2"});
      const bool is_added = random.one_in(2);
      text += (is_added ? '+' : '-') + term;
      expected = is_added ? expected + distribution_of(term) : expected - distribution_of(term);
    }
    INFO(text);
    REQUIRE(distribution_of(text) == expected);
  }
}

TEST_CASE("the chance of reaching the depth is that of a die that would roll again") {
  REQUIRE(dice::evaluate("d6!", {.depth = 2}).depth_reached == q("1/216"));
  REQUIRE(dice::evaluate("2d6! + d4!!", {.depth = 1}).depth_reached ==
          1 - q("35/36") * q("35/36") * q("15/16"));
  REQUIRE(dice::evaluate("2d2kl1x", {.depth = 1}).depth_reached == q("1/8"));
  REQUIRE(dice::evaluate("(d2)d2!", {.depth = 0}).depth_reached == q("5/8"));
  REQUIRE_FALSE(dice::evaluate("d6xo").depth_reached);
  REQUIRE(distribution_of("d6!", {.depth = dice::usual_depth}).highest() == 60);
  REQUIRE_REFUSED(bad_input, "give a depth", distribution_of("d6!"));
}

TEST_CASE("each spelling reads like the plain one") {
  for (const auto& [text, plain] : std::vector<std::pair<std::string, std::string>>{
           {"4D6 K3", "4d6kh3"},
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
           {"d20>=11", "d2-1"},
           {"[[/r 1d6]]", "d6"},
           {"[[/gmr 1d4 + 4#Toads, 2 of them]]{1d4 + 4}", "d4+4"},
           {"[[/r 1d4cs&lt;3]]{50 percent}", "d2-1"},
           {"/gmroll 2d6 # a [note", "2d6"},
           {"/rd6", "d6"},
           {"1d20+5 sword swing", "d20+5"},
           {"2d6 fire", "2d6"},
           {"d8 + 2 damage", "d8+2"},
           {"d20 dex save", "d20"},
           {"2d6 화염", "2d6"},
           {"d6 [#1] + 1", "d6+1"},
           {"4d6 kh3 Strength", "4d6kh3"},
           {"8d6sd", "8d6"},
           {"4d6sd1", "4d6kh3"},
           {"4d6m", "4d6"},
           {"3dc", "3d2-3"},
           {"3dcc0", "3d2-3"},
           {"3d6ms>10", "3d6-10"},
           {"3d6ms<=10", "10-3d6"},
           {"(4d6)kh3", "4d6kh3"},
           {"((3d6kh3)kl2)kh1", "3d6dh1dl1"},

           {"((1,2,3))kh1", "3"},
           {"(2d6,)", "2d6"},
           {"()", "0"},
           {"d12 % 3", "d3-1"},
           {"2 * d2**2", "d{2,8}"},
           {"2d6>7", "2d6 >= 8"},
           {"2d6 > 5", "2d6 >= 6"},
           {"d6 != 3", "d{1,1,1,1,1,0}"},
           {"d6! = 7", "2d6 = 2"},
           {"d6 ! == 7", "2d6 = 2"},
           {"1d20 DC", "d20"},
           {"d20 + 2 &{tracker}", "d20+2"}}) {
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
                                 {"1d20cs>19+5", {"d20+5", "(d20 >= 20)+5", "(d20 >= 20)+5"}},
                                 {"{3d6}kh1", {"3d6kh1", "3d6", "3d6"}},
                                 {"4d6kh3kl1", {"4d6dl1dh2", "4d6dl1dh2", "4d6"}}}) {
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
  REQUIRE(distribution_of("(d6+d6)kh1", {dialect::avrae}) == distribution_of("2d6"));
  REQUIRE(distribution_of("10d6=6", {dialect::roll20}) == distribution_of("10d6cs6"));
  REQUIRE(distribution_of("2d6 > 5", {dialect::roll20}) == distribution_of("2d6 >= 6"));
  REQUIRE_REFUSED(dice::needs_dialect, "the most dice", distribution_of("4d6r2<3"));
  REQUIRE_REFUSED(dice::needs_dialect, "not supported", distribution_of("d6x6x6"));
  REQUIRE_REFUSED(bad_input, "not supported", distribution_of("4d6min3r1", {dialect::foundry}));
}

TEST_CASE("with a dialect, division and remainders are that site's") {
  REQUIRE(mean(distribution_of("1d6/2+1d6/2", {dialect::avrae})) == q("13/4"));
  REQUIRE(distribution_of("-7/2", {dialect::avrae}) == certain(-3));
  REQUIRE(distribution_of("3d6/2 > 5", {dialect::avrae}).probability(1) == q("1/2"));
  for (const dialect site : {dialect::roll20, dialect::foundry}) {
    REQUIRE(dice::prove("d2/2", {site}).totals.exact() == uniform({q("1/2"), q("1")}));
    REQUIRE_REFUSED(bad_input, "the total can be 1/2", distribution_of("d2/2", {site}));
    REQUIRE_REFUSED(bad_input, "the number of dice can be 3/2", dice::prove("(3/2)d6", {site}));
    REQUIRE(distribution_of("-7 % 3", {site}) == certain(-1));
  }
  REQUIRE(distribution_of("-7 % 3", {dialect::avrae}) == certain(2));
  REQUIRE_REFUSED(dice::needs_dialect, "negative", distribution_of("-7 % 3"));
}

TEST_CASE("an answer says in words how its text was read") {
  for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
           {"3d6", "the total of 3d6"},
           {"3d6! >= 15", "whether the total of (3d6, exploding on the top face) is at least 15"},
           {"4d6ro1dl + 2", "(4d6, rerolling 1 once, then dropping the lowest 1) plus 2"},
           {"8d10cs>=8f1", "8d10, counting those that show 8 or more, less those that show 1"},
           {"max(d6/2, 2)", "the highest of (1d6 divided by 2 and rounded down) and 2"}})
    CHECK(dice::evaluate(text).notes.front() == text::concat('\'', text, "' is read as ", words, '.'));
  REQUIRE(dice::evaluate("d6/2").notes.size() == 2);
  REQUIRE(dice::evaluate("floor(d6/2)").notes.size() == 1);
  REQUIRE(dice::evaluate("d6 fire").notes.back().find("comment") != std::string::npos);
  REQUIRE(dice::prove("2d6!>5").warnings.size() == 1);
  REQUIRE(dice::evaluate("d20 + 1 > 3").is_comparison);
  REQUIRE_FALSE(dice::evaluate("(d20 > 3) * 2", {dialect::avrae}).is_comparison);
}

TEST_CASE("a text with two likely meanings is refused with a text for each") {
  for (const auto& [text, readings] : std::vector<std::pair<std::string, std::vector<std::string>>>{
           {"8d10>=8", {"8d10cs>=8", "8d10 >=8"}},
           {"1 + 4d6=6", {"1 + 4d6cs=6", "1 + 4d6 =6"}},
           {"2d10 x 10", {"2d10 * 10", "2d10 !10"}},
           {"2d6x2", {"2d6*2", "2d6!2"}},
           {"8d10cs >= 8", {"8d10cs>= 8", "(8d10cs) >= 8"}},
           {"2d6r1", {"2d6rr1", "2d6ro1"}},
           {"2d6ro<3", {"2d6ro<=3", "2d6ro<=2"}},
           {"5d10>7", {"5d10cs>=7", "5d10 >7"}},
           {"d20>10", {"d20 >=10", "d20 >10"}},
           {"1d20cs>19+5", {"1d20+5", "(1d20 >=20)+5"}}}) {
    const std::string& expression = text;
    const std::string message = refusal<bad_input>([&] { dice::prove(expression); });
    INFO(message);
    for (const std::string& one : readings) CHECK(message.find(' ' + one) != std::string::npos);
    CHECK(dice::prove(readings[0]).totals.mean() != dice::prove(readings[1]).totals.mean());
  }
  for (const char* with_rule :
       {"1d20 adv", "2d6+3 crit", "2d6+3 GWF", "1d20+5 Bless", "4d6 drop lowest", "d6 aces", "2d20 high",
        "6d6 >= 5 hits", "2d6 penetrating", "2d6 fire + 1d4 cold"})
    for (const std::optional<dialect> site : {std::optional<dialect>(), std::optional(dialect::avrae)})
      REQUIRE_REFUSED(bad_input, "put '#' before a comment", dice::evaluate(with_rule, {site}));
  REQUIRE(distribution_of("2d6x2", {dialect::foundry, 1}) == distribution_of("2d6!2", {.depth = 1}));
  REQUIRE(distribution_of("2d20k >= 15").probability(1) == rational{51, 100});
  REQUIRE(distribution_of("2d20k >= 15", {dialect::avrae}).probability(1) == rational{51, 100});
}

TEST_CASE("a modifier that no face can set off is refused") {
  for (const char* text : {"d6!>=8", "3d6!!7", "d6e>6", "4d6rr0", "4d6cs>=7", "4d6cs>=4f9", "2d6min1",
                           "4d6p>6", "2d{1,3}ro2", "{2d6}>7"})
    REQUIRE_REFUSED(bad_input, "can never apply", dice::prove(text));
  REQUIRE_REFUSED(bad_input, "can never apply", dice::prove("3d6>=10", {dialect::roll20}));
  REQUIRE(distribution_of("d6!!cs>=8").probability(1) == q("5/36"));
}

TEST_CASE("a name stands for a number wherever one can") {
  for (const auto& [text, plain] :
       std::vector<std::pair<std::string, std::string>>{{"d20 + b >= DC [DC]", "d20 - 1 >= 12"},
                                                        {"(N)d6", "3d6"},
                                                        {"Nd6", "3d6"},
                                                        {"NdDCkhN", "3d12"},
                                                        {"4d6khN", "4d6kh3"},
                                                        {"2d6cs>=DC", "0"},
                                                        {"N*B", "-3"},
                                                        {"2dFcs=B", "2d3cs1"}}) {
    INFO(text);
    CHECK(distribution_of(text, {.values = {{"N", 3}, {"B", -1}, {"DC", 12}}}) == distribution_of(plain));
  }
  REQUIRE((dice::mentions("d20 + ac", "AC") && !dice::mentions("d20 [AC] + ACE # AC", "AC")));
  REQUIRE_REFUSED(bad_input, "write Nd10cs>=T for",
                  distribution_of("Nd10>=T", {.values = {{"N", 2}, {"T", 8}}}));
  REQUIRE_REFUSED(bad_input, "can never apply", dice::prove("d6!>=T", {.values = {{"T", 8}}}));
  REQUIRE_REFUSED(bad_input, "cannot be negative", distribution_of("4d6khN", {.values = {{"N", -1}}}));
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
           {"2d6x10", "to multiply, write 2d6*10"},
           {"(2d20+5)kh1", "nothing to pick from"},
           {"d6!>d8!", "a space before the comparison"},
           {"3 x 2", "'*' to multiply"},
           {"-2**2", "put brackets"},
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
           "200d6!kh100", "2**(d6*1000)", "1d(400000+d1000)kh0",
           std::string(101, '(') + "1" + std::string(101, ')'), std::string(10'001, '1')}) {
    INFO(text.substr(0, 20));
    REQUIRE_REFUSED(too_large, "limit", dice::prove(text, {}, small));
  }
  for (const dialect site : {dialect::roll20, dialect::foundry})
    REQUIRE_REFUSED(too_large, "limit", dice::evaluate("(d1000)d400000dl1000r", {site}, small));
}
