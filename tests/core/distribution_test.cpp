#include "support.hpp"

#include <exodds/counting/dice.hpp>

namespace {

template <class T>
concept can_be_an_outcome = requires {
  typename distribution<T>;
};
template <class Value>
concept can_be_looked_up = requires(distribution<int> roll, Value value) {
  roll.at_least(value);
};
struct unordered {};

static_assert(can_be_an_outcome<std::string> && !can_be_an_outcome<double> && !can_be_an_outcome<unordered>);
static_assert(can_be_looked_up<rational> && !can_be_looked_up<double>);
static_assert(judge<verdict (*)(int, int), int, int> && !judge<bool (*)(int, int), int, int>);
static_assert(!evaluator<void (*)(int), int>);

/// Equal under `<` although their bytes differ.
struct by_rank {
  int rank, suit;
  bool operator<(const by_rank& other) const { return rank < other.rank; }
};

} // namespace

TEST_CASE("a distribution is sorted, merged and never empty") {
  const auto mixed = weighted<std::string>({{"b", {1, 2}}, {"a", {1, 3}}, {"c", 0}, {"b", {1, 2}}});
  REQUIRE(mixed.outcomes() == std::vector<std::string>{"a", "b"});
  REQUIRE(mixed.probability("a") == rational{1, 4});
  REQUIRE(uniform({1, 1, 2, 2}) == uniform({2, 1}));
  REQUIRE(uniform({1, 1, 2}) != uniform({2, 1}));
  REQUIRE(uniform<by_rank>({{1, 0}, {2, 0}, {1, 1}}).weight({1, 7}) == 2);
  REQUIRE(detail::show(coin({1, 3})) == "{false: 2/3, true: 1/3}");
  REQUIRE_REFUSED(bad_input, "weight", uniform(std::vector<int>{}));
  REQUIRE_REFUSED(bad_input, "-1", weighted<int>({{1, 2}, {2, -1}}));
  REQUIRE_REFUSED(bad_input, "3/2", coin({3, 2}));
}

TEST_CASE("tails and quantiles") {
  const auto d6 = die(6);
  REQUIRE(d6.at_least(5) == rational{1, 3});
  REQUIRE(d6.at_least(rational{9, 2}) == rational{1, 3});
  REQUIRE(d6.at_least(std::int64_t{1} << 32) == 0);
  REQUIRE(uniform({-1, 1}).at_most(0U) == rational{1, 2});
  REQUIRE(d6.between(2, 4) == rational{1, 2});
  REQUIRE(d6.between(5, 2) == 0);
  REQUIRE(quantile(d6, 0) == 1);
  REQUIRE(median(d6) == 3);
  REQUIRE(quantile(d6, q("50.01%")) == 4);
  REQUIRE(quantile(d6, 1) == 6);
  REQUIRE_REFUSED(impossible, "never", d6.given([](int face) { return face > 6; }));
  REQUIRE_REFUSED(bad_input, "one outcome", kurtosis(certain(3)));
}

TEST_CASE("composition, odds and moments match their definitions") {
  seeded random(3);
  for (int round = 0; round < 200; ++round) {
    const std::array dice{random.die(5), random.die(5), random.die(5)};
    const auto next = [&](int face) { return dice.at(face % 2 == 0 ? 1 : 2); };
    chances<int> squares, chained, mixed, kept;
    chances<std::pair<int, int>> pairs;
    chances<verdict> verdicts;
    exact average = 0;
    for (const auto& [a, p] : chances_of(dice[0])) {
      squares[a * a] += p;
      mixed[a] += p;
      average += a * p;
      if (a == dice[0].highest() || a < 0) kept[a] += p;
      for (const auto& [b, r] : chances_of(next(a))) chained[b] += p * r;
      for (const auto& [b, r] : chances_of(dice[1])) {
        pairs[{a, b}] += p * r;
        mixed[b] += 3 * p * r;
        verdicts[a > b ? verdict::win : a == b ? verdict::draw : verdict::lose] += p * r;
      }
    }
    require_same(dice[0].transform([](int a) { return a * a; }), squares);
    require_same(dice[0].and_then(next), chained);
    require_same(dice[0].given([&](int a) { return a == dice[0].highest() || a < 0; }), kept);
    require_same(product(dice[0], dice[1]), pairs);
    require_same(mixture<int>({{dice[0], {1, 4}}, {dice[1], {3, 4}}}), mixed);
    const odds expected{from_exact(verdicts[verdict::win]), from_exact(verdicts[verdict::draw]),
                        from_exact(verdicts[verdict::lose])};
    REQUIRE(versus(dice[0], dice[1]) == expected);
    REQUIRE(versus(dice[0], dice[1], higher_wins<int>) == expected);

    std::array<exact, 5> central{};
    for (auto [a, p] : chances_of(dice[0]))
      for (std::size_t order = 1; order < central.size(); ++order) central.at(order) += p *= a - average;
    const auto thirds = dice[0].transform([](int a) { return rational{a, 3}; });
    REQUIRE(mean(thirds) == from_exact(average / 3));
    REQUIRE(variance(dice[0]) == from_exact(central[2]));
    if (dice[0].size() == 1) continue;
    REQUIRE(skewness_squared(thirds) ==
            from_exact(central[3] * central[3] / (central[2] * central[2] * central[2])));
    REQUIRE(kurtosis(thirds) == from_exact(central[4] / (central[2] * central[2])));
  }
}

TEST_CASE("budgets refuse, report progress, cancel, and can be raised") {
  const auto big = die(1000);
  REQUIRE_REFUSED(too_large, "limit of 100 stored", product(big, big, {.outcomes = 100}));
  REQUIRE_REFUSED(too_large, "bytes", product(big, big, {.bytes = 1000}));
  REQUIRE_REFUSED(too_large, "work", product(big, big, {.work = 1000}));
  REQUIRE_REFUSED(too_large, "limit", die(INT32_MAX));
  REQUIRE(die(5'000'001, {.outcomes = 6'000'000}).size() == 5'000'001);
  std::vector<std::uint64_t> reports;
  const auto stop_second_time = [&](std::uint64_t done) {
    reports.push_back(done);
    return reports.size() < 2;
  };
  REQUIRE_REFUSED(cancelled, "cancelled", combine(big, big, std::less{}, {.progress = stop_second_time}));
  REQUIRE(reports.size() == 2);
  REQUIRE(reports[0] < reports[1]);
}
