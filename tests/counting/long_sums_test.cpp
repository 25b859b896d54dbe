#include "support.hpp"

#include <exodds/counting.hpp>
#include <exodds/counting/detail/mean_and_variance.hpp>

namespace long_sums_test {

using exodds::detail::moments, exodds::detail::moments_of, exodds::detail::sum_up_to,
    exodds::detail::with_short_weights;

chances<int> plus(const chances<int>& totals, const distribution<int>& roll) {
  chances<int> after;
  for (const auto& [total, so_far] : totals)
    for (const auto& [face, chance] : chances_of(roll)) after[total + face] += so_far * chance;
  return after;
}

TEST_CASE("long sums, their ceilings and their moments agree with adding one die at a time") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    seeded random(seed);
    const std::array kinds{random.die(3), random.die(3), random.die(2, 0, 1), random.die(2, 0, 1)};
    std::vector<distribution<int>> rolls;
    chances<int> expected{{0, 1}}, of_one_kind{{0, 1}}, capped;
    const distribution<int> roll = random.die(4, 0, 6);
    moments all;
    const int count = random.between(0, 7), ceiling = random.between(0, 20);
    for (int i = 0; i < count; ++i) {
      expected = plus(expected, rolls.emplace_back(random.among(kinds)));
      all = all + moments_of(rolls.back());
      of_one_kind = plus(of_one_kind, roll);
    }
    require_same(sum_of_all(rolls), expected);
    REQUIRE(all == moments_of(sum_of_all(rolls)));
    for (const auto& [total, chance] : of_one_kind) capped[std::min(total, ceiling)] += chance;
    require_same(sum_up_to(roll, count, ceiling), capped);
    REQUIRE(moments_of(kinds[0]) * moments_of(roll) == moments_of(kinds[0] * roll));
    REQUIRE(sum_of_random_count(moments_of(kinds[0]), moments_of(roll)) ==
            moments_of(sum_of_random_count(kinds[0], roll)));
    REQUIRE(either_of({1, 3}, moments_of(kinds[0]), moments_of(roll)) ==
            moments_of(mixture<int>({{kinds[0], 1}, {roll, 2}})));
  }
  REQUIRE(exploding_moments({1, 6}, {6, 0}, moments_of(die(5))) == moments{{21, 5}, {266, 25}});
}

TEST_CASE("short weights keep every outcome, and move little chance") {
  for (unsigned seed = 0; seed < 100; ++seed) {
    seeded random(seed);
    const distribution<int> roll = sum(random.die(5), 3);
    const auto bits = static_cast<unsigned>(random.between(1, 12));
    const distribution<int> rounded = with_short_weights(roll, bits);
    REQUIRE(rounded.outcomes() == roll.outcomes());
    rational gained;
    for (const int outcome : roll.outcomes())
      gained += std::max(rounded.probability(outcome) - roll.probability(outcome), rational());
    REQUIRE(gained <= rational(roll.size(), 1U << bits));
  }
}

} // namespace long_sums_test
