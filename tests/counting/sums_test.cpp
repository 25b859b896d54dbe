#include "support.hpp"

#include <exodds/counting.hpp>

#ifdef EXODDS_EXPECT_PORTABLE
static_assert(detail::limb_bits == 32);
#endif

namespace {

chances<int> added(const chances<int>& a, const chances<int>& b) {
  chances<int> sums;
  for (const auto& [x, p] : a)
    for (const auto& [y, r] : b) sums[x + y] += p * r;
  return sums;
}

} // namespace

TEST_CASE("sums match adding one die at a time") {
  seeded random(4);
  for (int round = 0; round < 200; ++round) {
    const int kind = round % 4;
    const auto roll = kind == 0   ? die(random.between(1, 12)) * random.between(-2, 3)
                      : kind == 1 ? random.die(3, -500, 500)
                                  : random.die(6);
    const int count = random.between(0, 6);
    chances<int> total{{0, 1}};
    for (int i = 0; i < count; ++i) total = added(total, chances_of(roll));
    require_same(sum(roll, count), total);
    REQUIRE(sum(roll * rational{1, 2}, count) == sum(roll, count) * rational{1, 2});
    const auto other = random.die(6);
    require_same(roll + other, added(chances_of(roll), chances_of(other)));
    REQUIRE(roll - other == roll + -other);
  }
}

TEST_CASE("long sums cross every word boundary") {
  for (const auto& roll : {die(2), die(6), uniform({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12})}) {
    std::map<int, integer> ways{{0, 1}};
    for (int count = 1; count <= (roll.size() == 2 ? 135 : 55); ++count) {
      std::map<int, integer> next, got;
      for (const auto& [so_far, n] : ways)
        for (const auto& [face, weight] : roll) next[so_far + face] += n * weight;
      for (const auto& [total, weight] : sum(roll, count)) got[total] = weight;
      REQUIRE((got == (ways = next)));
    }
  }
  const auto thousand = sum(die(6), 1000);
  REQUIRE(variance(thousand) == rational{35'000, 12});
  REQUIRE(thousand.at_least(3600).numerator() % 1'000'000'007 == 240'452'834);
}

TEST_CASE("arithmetic never wraps") {
  REQUIRE_REFUSED(too_large, "limit", certain(INT32_MAX) + die(2));
  REQUIRE_REFUSED(too_large, "limit", -certain(INT32_MIN));
  REQUIRE_REFUSED(too_large, "limit", die(6) * INT32_MAX);
  REQUIRE_REFUSED(too_large, "limit", certain(1U) - certain(2U));
  REQUIRE_REFUSED(too_large, "limit", sum(die(6), INT32_MAX));
  REQUIRE_REFUSED(too_large, "limit", sum(die(6), 1'000'000));
  REQUIRE_REFUSED(bad_input, "-1", sum(die(6), -1));
  REQUIRE((uniform({INT64_MIN, INT64_MAX}) + certain(std::int64_t{0})).outcomes() ==
          std::vector{INT64_MIN, INT64_MAX});
  REQUIRE(sum(certain(std::int8_t{100}), 3) == certain(300));
  REQUIRE((certain(integer(INT64_MAX)) + 1).lowest() == integer(1) << 63U);
}

TEST_CASE("a random number of dice may be none") {
  REQUIRE(sum_of_random_count(die(6), uniform({0, 1})).probability(0) == rational{1, 2});
  REQUIRE(mean(sum_of_random_count(die(6), die(4))) == rational{35, 4});
}

TEST_CASE("rerolls") {
  const auto low = [](int face) { return face <= 3; };
  REQUIRE(reroll(die(6), low, 2).probability(1) == rational{1, 24});
  REQUIRE(reroll(die(6), low, 3).probability(1) == rational{1, 48});
  REQUIRE(reroll(die(6), low, 3).probability(6) == rational{5, 16});
  REQUIRE(reroll(die(6), low, unlimited) == uniform({4, 5, 6}));
  REQUIRE_REFUSED(impossible, "never", reroll(die(3), low, unlimited));
  REQUIRE_REFUSED(too_large, "limit", reroll(die(6), low, INT32_MAX));
  seeded random(5);
  for (int round = 0; round < 60; ++round) {
    const auto roll = random.die(5);
    chances<int> shown = chances_of(roll);
    for (int times = 0; times < 4; ++times) {
      require_same(reroll(roll, low, times), shown);
      chances<int> next;
      for (const auto& [face, p] : shown)
        for (const auto& [fresh, r] : chances_of(roll)) next[low(face) ? fresh : face] += p * r;
      shown = next;
    }
  }
}

TEST_CASE("exploding dice") {
  REQUIRE(explode(die(2), 2) == weighted<int>({{1, 4}, {3, 2}, {5, 1}, {6, 1}}));
  REQUIRE(explode(die(6), 0) == die(6));
  REQUIRE(exploding_at_least(die(6), 1, 13) == rational{1, 36});
  REQUIRE(exploding_at_least(die(6), 1, 15) == rational{1, 54});
  REQUIRE_REFUSED(impossible, "never", exploding_at_least(die(1), 1, 5));
  REQUIRE_REFUSED(too_large, "limit", explode(die(6), 1'000'000));
  const auto roll = uniform({-2, 0, 1, 2, 3});
  const auto explodes = [](int face) { return face >= 2; };
  const auto reaches = [&](const auto& self, int dice, int target) -> exact {
    if (target <= -2 * dice || dice == 0) return target <= -2 * dice ? 1 : 0;
    exact chance = 0;
    for (const int face : roll.outcomes())
      chance += self(self, explodes(face) ? dice : dice - 1, target - face) / 5;
    return chance;
  };
  for (int dice = 0; dice <= 2; ++dice)
    for (int target = -5; target <= 7; ++target)
      REQUIRE(exploding_at_least(roll, explodes, dice, target) == from_exact(reaches(reaches, dice, target)));
}
