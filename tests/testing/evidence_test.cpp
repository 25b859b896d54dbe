#include "support.hpp"

#include <exodds/testing.hpp>

#include <sstream>

namespace {

/// Weights over whole^trials, one more trial at a time.
void add_trial(std::vector<integer>& weights, int hit, int whole) {
  weights.emplace_back();
  for (std::size_t k = weights.size(); k-- > 0;)
    weights[k] = weights[k] * (whole - hit) + (k == 0 ? integer() : weights[k - 1] * hit);
}

std::vector<std::string> rows_of(const std::string& text) {
  std::istringstream in(text);
  testing::record_reader table(in, {{"player", "wins"}});
  std::vector<std::string> rows;
  table.for_each_row([&] {
    rows.push_back(text::concat(table.text(table.column("player")), '=', table.count(table.column("wins"))));
  });
  return rows;
}

} // namespace

TEST_CASE("binomial tests match their definitions") {
  for (const int hit : {0, 1, 3, 5, 6, 12}) {
    std::vector<integer> weights{1};
    for (int trials = 0; trials <= 23; ++trials, add_trial(weights, hit, 12)) {
      for (std::size_t seen = 0; seen < weights.size(); ++seen) {
        integer all, no_likelier, above;
        for (std::size_t k = 0; k < weights.size(); ++k) {
          all += weights[k];
          if (weights[k] <= weights[seen]) no_likelier += weights[k];
          if (k >= seen) above += weights[k];
        }
        const auto test = [&](testing::tail side) {
          return binomial_test({trials, {hit, 12}}, static_cast<std::int64_t>(seen), side);
        };
        REQUIRE(test(testing::tail::two_sided) == rational{no_likelier, all});
        REQUIRE(test(testing::tail::greater) == rational{above, all});
        REQUIRE(test(testing::tail::less) == rational{all - above + weights[seen], all});
      }
    }
  }
  REQUIRE(to_significant(testing::binomial_test({1000, {2254, 4845}}, 484), 10) == "0.2408659054");
  REQUIRE_REFUSED(bad_input, "only 4", testing::binomial_test({4, {1, 2}}, 5));
}

TEST_CASE("Holm's correction, and counts against a distribution") {
  REQUIRE(testing::holm({q("4%"), q("1%"), q("3%"), q("60%"), q("70%")}) ==
          std::vector{q("12%"), q("5%"), q("12%"), q("1"), q("1")});
  const auto checks = testing::compare_counts<int>({{1, 9}, {7, 1}}, uniform({1, 2}));
  REQUIRE(checks.at(1).expected == 5);
  REQUIRE(checks.at(1).difference == rational{4, 5});
  REQUIRE(checks.at(2).p_value == rational{2, 1024});
  REQUIRE(checks.at(2).corrected == rational{4, 1024});
  REQUIRE(checks.at(7).p_value == 0);
  REQUIRE(!checks.at(7).difference);
}

TEST_CASE("sample sizes match computing the power at every size") {
  seeded random(18);
  for (int round = 0; round < 25; ++round) {
    const int fair = random.between(0, 5);
    const int cheat = random.between(fair + 3, 8);
    const int one_in = random.among(std::array{4, 16, 20, 64}); // powers of two give exact ties
    testing::sample_size expected{0, 1};
    std::vector<integer> under_fair{1}, under_cheat{1};
    for (std::uint64_t trials = 1; trials <= 250; ++trials) {
      add_trial(under_fair, fair, 8);
      add_trial(under_cheat, cheat, 8);
      const integer total = detail::power(8, trials);
      integer size, power;
      for (std::size_t k = under_fair.size(); k-- > 0 && (size += under_fair[k]) * one_in <= total;)
        power += under_cheat[k];
      if (power * 8 < total * 7)
        expected.stable_from = static_cast<std::int64_t>(trials) + 1;
      else if (expected.least == 0)
        expected.least = static_cast<std::int64_t>(trials);
    }
    REQUIRE(testing::trials_needed({{fair, 8}, {cheat, 8}, {1, one_in}, {7, 8}}) == expected);
    REQUIRE(testing::trials_needed({{8 - fair, 8}, {8 - cheat, 8}, {1, one_in}, {7, 8}}) == expected);
  }
}

TEST_CASE("power is not monotone in the number of throws") {
  const testing::sample_size size = testing::trials_needed({{1, 8}, {17, 80}, q("1%"), q("95%")});
  REQUIRE(size.least == 286);
  REQUIRE(size.stable_from > size.least);
  REQUIRE_REFUSED(impossible, "never", testing::trials_needed({{1, 8}, {1, 8}, q("1%"), q("95%")}));
  REQUIRE_REFUSED(too_large, "limit", testing::trials_needed({{1, 8}, q("0.1250000001"), q("1%"), q("95%")}));
}

TEST_CASE("the likelihood ratio matches a running product") {
  seeded random(19);
  for (int round = 0; round < 40; ++round) {
    const std::array<rational, 3> factors{2, {1, 2}, {1, 2}};
    testing::likelihood_ratio<int> evidence(uniform({0, 1, 2}), uniform({0, 0, 0, 0, 1, 2}), {1, 8});
    rational product = 1;
    std::optional<std::int64_t> passed;
    for (int seen = 1; seen <= 600; ++seen) {
      const int value = random.one_in(2) ? 0 : random.between(1, 2);
      evidence.observe(value);
      if ((product *= factors.at(static_cast<std::size_t>(value))) >= 8 && !passed) passed = seen;
    }
    REQUIRE(evidence.value() == product);
    REQUIRE(evidence.first_passed() == passed);
    REQUIRE(evidence.trail().size() <= 500);
    REQUIRE(std::abs(to_double(evidence.trail().at(600)) - std::log10(to_double(product))) < 0.0051);
  }
  testing::likelihood_ratio<bool> always(coin({1, 8}), coin(1), {1, 100});
  for (const bool high : {true, false, true, true, true}) always.observe(high);
  REQUIRE(always.value() == 0);
  REQUIRE(!always.first_passed());
}

TEST_CASE("records read the same however a spreadsheet saved them") {
  for (const char* text : {"player,wins\nA,3\nB b,4\n",
                           "\xEF\xBB\xBFsep=;\r\nFriday, late;;\r\n;;\r\nWINS; Player "
                           ";Note\r\n3;A\r\n;;\r\n4,0;\"B b\";\"x;\r\ny\"",
                           "note\tplayer\twins\t\n\tA\t3.0\t\n\n5\" dice\tB b\t4\t\t\n"})
    REQUIRE(rows_of(text) == std::vector<std::string>{"A=3", "B b=4"});
  REQUIRE(rows_of("player,wins\n\"a \"\"b\"\", c\",1").at(0) == "a \"b\", c=1");
  REQUIRE_REFUSED(bad_input, "line 4: wins: 'x'", rows_of("player,wins\nA,1\n\nB,x"));
  REQUIRE_REFUSED(bad_input, "1.000", rows_of("player,wins\nA,1.000"));
  REQUIRE_REFUSED(bad_input, "line 2: the column 'wins' is empty", rows_of("player,wins\nA"));
  REQUIRE_REFUSED(bad_input, "line 2: the row has 3", rows_of("player,wins\nA,1,2"));
  REQUIRE_REFUSED(bad_input, "line 2: a quotation mark", rows_of("player,wins\n\"A,1\nB,2"));
  REQUIRE_REFUSED(bad_input, "twice", rows_of("player,wins,Wins\nA,1,2"));
  REQUIRE_REFUSED(bad_input, "player, wins", rows_of("A,1"));
}
