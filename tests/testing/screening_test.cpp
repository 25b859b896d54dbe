#include "support.hpp"

#include <exodds/testing.hpp>

#include <sstream>

TEST_CASE("a bound on a p-value is never under it, and is good to twelve digits") {
  seeded random(51);
  const rational floor{1, detail::power(10, 1000)};
  for (int round = 0; round < 240; ++round) {
    const int whole = random.among(std::array{2, 8, 36, 4845});
    const trial_setup fair{random.among(std::array{0, 1, 7, 60, 900, 2500}),
                           {random.between(0, whole), whole}};
    const int near_mean = static_cast<int>(to_double(fair.chance * fair.trials)) + random.between(-40, 40);
    const int trials = static_cast<int>(fair.trials);
    const int seen = random.one_in(3) ? random.between(0, trials) : std::clamp(near_mean, 0, trials);
    const auto side = static_cast<testing::tail>(round % 3);
    const rational truth = binomial_test(fair, seen, side);
    const rational bound = binomial_test_at_most(fair, seen, side);
    INFO(seen << " of " << trials << " at " << fair.chance << ", side " << round % 3);
    REQUIRE((bound >= truth));
    REQUIRE((bound <= truth + truth / 1'000'000'000'000 + floor));
  }
}

TEST_CASE("screening is exact while the budget allows") {
  const std::vector<testing::observation> family{{{3000, {1, 8}}, 420}};
  const testing::screening exact_p = screen_counts(family, testing::tail::greater);
  REQUIRE((exact_p.is_exact &&
           exact_p.checks[0].p_value == binomial_test(family[0].expected, 420, testing::tail::greater)));
  const testing::screening bounded =
      screen_counts({{{10'000'000, {1, 2}}, 5'000'001}}, testing::tail::greater);
  REQUIRE(!bounded.is_exact);
  REQUIRE(to_significant(bounded.checks[0].p_value, 7) == "0.4998738"); // (1 - 1 / sqrt(5,000,000 pi)) / 2
}

TEST_CASE("explore refuses a function with a generator of its own") {
  seeded own(52);
  REQUIRE_REFUSED(bad_input, "do not repeat",
                  testing::explore([&](testing::chooser& /*unused*/) { return own.between(1, 6); }));
  REQUIRE_REFUSED(bad_input, "do not repeat", testing::explore([&](testing::chooser& rng) {
                    return rng.between(1, 20) == 20 && own.one_in(10);
                  }));
  REQUIRE_REFUSED(bad_input, "do not repeat", testing::explore([&](testing::chooser& rng) {
                    return rng.merge(
                        [&](testing::chooser& inner) { return inner.between(1, 2) + own.between(1, 2); });
                  }));
}

TEST_CASE("a count in a spreadsheet's scientific form is read, unless digits may be lost") {
  const auto read = [](const std::string& cell) {
    std::istringstream in("wins\n" + cell);
    testing::record_reader table(in, {{"wins"}});
    std::int64_t wins = -1;
    table.for_each_row([&] { wins = table.count(0); });
    return text::concat(wins);
  };
  REQUIRE(read("2.1E+01") == "21");
  REQUIRE(read("2.100000e+01") == "21");
  REQUIRE(read("２１") == "21");
  REQUIRE_REFUSED(bad_input, "rounded", read("1.23E+06"));
  REQUIRE_REFUSED(bad_input, "not a whole number", read("2.15E+01"));
}
