#include "support.hpp"

#include <exodds/counting.hpp>
#include <exodds/testing.hpp>
#include <exodds/testing/catch2.hpp>

TEST_CASE("a million runs of right code fit, and a modulo bias is named") {
  const distribution<int> total = sum(die(6), 100);
  REQUIRE_THAT(testing::count_outcomes(sampler(total)), testing::fits(total));
  const auto biased = [](std::mt19937& source) { return source() % 64 % 6 + 1; };
  const testing::fit_report<int> report = testing::check_fit(biased, die(6));
  REQUIRE((report.runs == 1'000'000 && report.off.size() == 6 &&
           report.off[4].observed < report.off[4].expected));
  const auto matcher = testing::fits(die(6));
  REQUIRE(!matcher.match({{1, 2}, {7, 1}}));
  REQUIRE(matcher.describe().ends_with(
      "3 runs do not fit, at a false-alarm rate of 1/1000000\n  7: got 1, expected 0.0"));
}

TEST_CASE("a small shift over many outcomes shows in a running total") {
  std::map<int, std::int64_t> counts;
  for (int face = 1; face <= 1000; ++face) counts[face] = face <= 500 ? 1020 : 980;
  const testing::fit_report<int> report = testing::check_fit(counts, die(1000));
  REQUIRE((report.off.size() == 1 && report.off[0].value == 500 && report.off[0].or_less &&
           report.off[0].observed == 510'000));
}

TEST_CASE("the chance of a false alarm, over every possible record, is within the stated rate") {
  const distribution<int> loaded = weighted<int>({{0, 1}, {1, 3}, {2, 6}});
  const auto alarms = [&](std::span<const int> rolls) {
    std::map<int, std::int64_t> counts;
    for (const int roll : rolls) ++counts[roll];
    return !testing::check_fit(counts, loaded, {1, 20}).passed();
  };
  const rational rate = pool(loaded, 40).evaluate(alarms).probability(true);
  REQUIRE((rational(1, 200) < rate && rate <= rational(1, 20)));
  REQUIRE_REFUSED(bad_input, "no runs", testing::check_fit(std::map<int, std::int64_t>{}, loaded));
}
