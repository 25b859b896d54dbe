#include "support.hpp"

#include <exodds/counting.hpp>

#include <bit>

TEST_CASE("draws without replacement match every placing of the marked cards") {
  for (int population = 0; population <= 8; ++population) {
    for (int marked = 0; marked <= population; ++marked) {
      for (int n = 0; n <= population; ++n) {
        std::map<std::int64_t, int> among_first, position;
        for (unsigned places = 0; places < 1U << population; ++places) {
          if (std::popcount(places) != marked) continue;
          const auto in_first = [&](int cards) { return std::popcount(places & ((1U << cards) - 1)); };
          ++among_first[in_first(n)];
          int drawn = 0;
          while (n <= marked && in_first(drawn) < n) ++drawn;
          ++position[drawn];
        }
        require_same(hypergeometric({population, marked, n}), among_first);
        if (n <= marked) require_same(negative_hypergeometric({population, marked, n}), position);
      }
    }
  }
}

TEST_CASE("wide weights match Pascal's triangle") {
  std::vector<std::vector<integer>> pascal(221, std::vector<integer>(221));
  for (std::size_t n = 0; n < pascal.size(); ++n)
    for (std::size_t k = 0; k <= n; ++k) pascal[n][k] = k == 0 ? 1 : pascal[n - 1][k - 1] + pascal[n - 1][k];
  const auto ways = [&](int n, int k) {
    return k < 0 ? integer() : pascal[static_cast<std::size_t>(n)][static_cast<std::size_t>(k)];
  };
  seeded random(8);
  for (int round = 0; round < 60; ++round) {
    const std::array copies{random.between(0, 100), random.between(0, 100), random.between(0, 3)};
    const int all = copies[0] + copies[1] + copies[2];
    const int draws = random.between(0, all);
    REQUIRE(choose(all, draws) == ways(all, draws));
    std::map<std::array<int, 3>, integer> joint;
    std::map<std::int64_t, integer> first;
    for (int a = 0; a <= copies[0]; ++a)
      for (int c = 0; c <= copies[2]; ++c)
        first[a] += joint[{a, draws - a - c, c}] =
            ways(copies[0], a) * ways(copies[1], draws - a - c) * ways(copies[2], c);
    require_same(multivariate_hypergeometric(copies, draws), joint);
    require_same(hypergeometric({all, copies[0], draws}), first);
  }
}

TEST_CASE("hypergeometric figures that other libraries got wrong") {
  const auto opener = hypergeometric({.population = 60, .successes = 4, .draws = 7});
  REQUIRE(opener.at_least(1) == rational{38962, 97527});
  REQUIRE(excess_kurtosis(opener) == rational{1726161, 2861894});
  REQUIRE(mean(negative_hypergeometric({.population = 60, .successes = 4})) == rational{61, 5});
  REQUIRE(mean(hypergeometric({390'000, 370'000, 12'000})) == rational{148000, 13});
  REQUIRE(mean(hypergeometric({10'000'000'000, 100'000, 10})) == rational{1, 10'000});
  REQUIRE(mean(hypergeometric({INT64_MAX, INT64_MAX - 3, INT64_MAX - 5})) ==
          rational(INT64_MAX - 3) * (INT64_MAX - 5) / INT64_MAX);
}

TEST_CASE("the binomial and its lone tails match flipping one coin at a time") {
  for (const char* text :
       {"0", "1", "1/2", "5/12", "1/36", "12345678901234567890123/99999999999999999999999"}) {
    const exact p = to_exact(q(text));
    chances<std::int64_t> heads{{0, 1}};
    for (int trials = 0; trials <= 14; ++trials) {
      require_same(binomial({trials, q(text)}), heads);
      exact below = 0;
      chances<std::int64_t> next;
      for (const auto& [count, chance] : heads) {
        REQUIRE(binomial_at_least({trials, q(text)}, count) == from_exact(1 - below));
        REQUIRE(binomial_at_most({trials, q(text)}, count) == from_exact(below += chance));
        next[count] += chance * (1 - p);
        next[count + 1] += chance * p;
      }
      heads = next;
    }
  }
  REQUIRE(binomial_at_least({3000, {5, 12}}, 1300) == binomial({3000, {5, 12}}).at_least(1300));
}

TEST_CASE("impossible and oversized draws are refused") {
  REQUIRE_REFUSED(bad_input, "draws is 4", hypergeometric({3, 3, 4}));
  REQUIRE_REFUSED(bad_input, "successes is -4", hypergeometric({60, -4, 7}));
  REQUIRE_REFUSED(impossible, "never", negative_hypergeometric({60, 4, 5}));
  REQUIRE_REFUSED(too_large, "limit", hypergeometric({4'000'000'000, 2'000'000'000, 2'000'000'000}));
  REQUIRE_REFUSED(too_large, "limit", choose(INT64_MAX, INT64_MAX / 2));
  REQUIRE_REFUSED(too_large, "limit", binomial({INT64_MAX, {1, 2}}));
  REQUIRE_REFUSED(too_large, "limit", binomial_at_least({1'000'000'000, {1, 3}}, 5));
  REQUIRE_REFUSED(too_large, "limit", multivariate_hypergeometric(std::vector<int>(60, 1), 30));
}
