#include "support.hpp"

#include <exodds/counting.hpp>

#include <thread>

namespace {

using whole_weights = std::map<int, boost::multiprecision::cpp_int>;

whole_weights weights_of(const distribution<int>& values) {
  whole_weights all;
  for (const auto& [value, weight] : values) all[value] = boost::multiprecision::cpp_int(weight);
  return all;
}

whole_weights added_plainly(const whole_weights& a, const whole_weights& b, int sign = 1) {
  whole_weights all;
  for (const auto& [x, weight] : a)
    for (const auto& [y, other] : b) all[x + sign * y] += weight * other;
  return all;
}

/// Weights by what `next(state, face)` makes of each die in turn.
template <class State, class Next>
auto die_by_die(const std::vector<distribution<int>>& dice, const State& start, Next next) {
  std::map<State, boost::multiprecision::cpp_int> now{{start, 1}};
  for (const distribution<int>& one : dice) {
    const whole_weights faces = weights_of(one);
    for (const auto& [state, weight] : std::exchange(now, {}))
      for (const auto& [face, ways] : faces) now[next(state, face)] += weight * ways;
  }
  return now;
}

template <class Judge>
whole_weights by_sorted_hand(const std::vector<distribution<int>>& dice, Judge judge) {
  const auto with_face = [](std::vector<int> hand, int face) {
    hand.insert(std::upper_bound(hand.begin(), hand.end(), face), face);
    return hand;
  };
  whole_weights all;
  for (const auto& [hand, weight] : die_by_die(dice, std::vector<int>(), with_face))
    all[judge(hand)] += weight;
  return all;
}

void require_in_proportion(const distribution<int>& got, const whole_weights& expected) {
  boost::multiprecision::cpp_int total;
  for (const auto& item : expected) total += item.second;
  whole_weights scaled_got = weights_of(got), scaled_expected = expected;
  for (auto& item : scaled_got) item.second *= total;
  for (auto& item : scaled_expected) item.second *= boost::multiprecision::cpp_int(got.total());
  REQUIRE((scaled_got == scaled_expected));
}

} // namespace

TEST_CASE("any places of many like dice agree with their sorted hands") {
  for (unsigned seed = 0; seed < 90; ++seed) {
    seeded random(seed);
    INFO("seed " << seed);
    const distribution<int> kind = random.one_in(2) ? random.die(3) : die(3) * random.between(1, 2) - 4;
    const int size = random.among(std::array{4, 9, 25, 45}), low = random.between(0, 3),
              high = random.between(0, 3);
    const std::vector dice(static_cast<std::size_t>(size), kind);
    const auto without = [&](int lowest, int highest) {
      return by_sorted_hand(dice, [&](const std::vector<int>& hand) {
        return lowest + highest > size ? 0 : std::accumulate(hand.begin() + lowest, hand.end() - highest, 0);
      });
    };
    const dice_pool<int> all = pool(kind, size);
    if (seed % 3 == 0) {
      require_in_proportion(all.evaluate(drop_lowest(low)), without(low, 0));
      require_in_proportion(all.evaluate(drop_highest(high)), without(0, high));
    } else if (seed % 3 == 1) {
      require_in_proportion(all.evaluate(drop_ends(low, high)), without(low, high));
      require_in_proportion(all.evaluate(keep_highest(low + 1)), without(size - low - 1, 0));
    } else {
      const int place = random.between(1, size);
      const auto picked = [&](const std::vector<int>& hand) {
        return 2 * hand.end()[-place] + hand.begin()[low];
      };
      require_in_proportion(all.evaluate(keep_positions({place, -low - 1, place})),
                            by_sorted_hand(dice, picked));
    }
  }
}

TEST_CASE("dropping a few of hundreds of dice agrees with keeping from two kinds") {
  const distribution<int> loaded = weighted<int>({{1, 2}, {2, 1}, {3, 1}, {5, 3}});
  // A die that always shows the lowest face is dropped first, and takes the pool another way.
  for (const int dropped : {1, 2, 3})
    REQUIRE(pool(loaded, 120).evaluate(drop_lowest(dropped)) ==
            (pool(loaded, 120) + pool(certain(1), 1)).evaluate(drop_lowest(dropped + 1), {.threads = 2}));
}

TEST_CASE("folds over several kinds of loaded dice agree with their sorted hands") {
  for (unsigned seed = 0; seed < 30; ++seed) {
    seeded random(seed);
    INFO("seed " << seed);
    std::vector<distribution<int>> dice;
    dice_pool<int> all = pool(die(1), 0);
    for (int kinds = random.between(2, 4); kinds > 0; --kinds) {
      const distribution<int> kind = random.die(5, 1, 4);
      const int count = random.between(3, 7);
      dice.insert(dice.end(), static_cast<std::size_t>(count), kind);
      all = all + pool(kind, count);
    }
    require_in_proportion(all.evaluate(largest_set()), by_sorted_hand(dice, [](const std::vector<int>& hand) {
                            std::ptrdiff_t most = 0;
                            for (const int face : hand)
                              most = std::max(most, std::count(hand.begin(), hand.end(), face));
                            return static_cast<int>(most);
                          }));
    require_in_proportion(all.evaluate(drop_ends(1, 2)),
                          by_sorted_hand(dice, [](const std::vector<int>& hand) {
                            return std::accumulate(hand.begin() + 1, hand.end() - 2, 0);
                          }));
  }
}

TEST_CASE("sums of sums agree with plain integers") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    seeded random(seed);
    INFO("seed " << seed);
    distribution<int> total = certain(random.between(-9, 9));
    whole_weights expected = weights_of(total);
    for (int terms = random.between(2, 4); terms > 0; --terms) {
      const distribution<int> kind =
          (random.one_in(4) ? random.die(3, 0, 3) : die(random.between(2, 8))) * random.between(1, 2);
      const int count = random.between(1, 9), times = random.between(1, 3), sign = random.one_in(3) ? -1 : 1;
      const distribution<int> part = sum(sum(kind, count) + 1, times);
      total = sign > 0 ? total + part : total - part;
      expected = added_plainly(expected, {{times, 1}}, sign);
      for (int done = 0; done < count * times; ++done)
        expected = added_plainly(expected, weights_of(kind), sign);
    }
    require_in_proportion(total, expected);
  }
  // A transform leaves no trace of the dice.
  const distribution<int> sixes = sum(die(6), 150), eights = sum(die(8), 150);
  REQUIRE(sixes - eights == sixes.transform(std::identity{}) - eights.transform(std::identity{}));
}

TEST_CASE("long products are exact by every method, on any number of threads") {
  seeded random(8);
  for (const auto& size : {std::pair{150, 500}, {257, 1300}, {700, 200}, {9, 13'000}, {60, 12'500}}) {
    const auto any_weights = [&] {
      const auto [rows, bits] = size;
      distribution_builder<int> all;
      for (int row = 0; row < rows; ++row)
        if (!random.one_in(10))
          all.add(row, random.of_bits(random.one_in(4) ? random.between(1, bits) : bits));
      return all.build();
    };
    const distribution<int> a = any_weights(), b = any_weights();
    const work_meter alone, shared({.threads = 3});
    REQUIRE((weights_of(sum(a, b, alone)) == added_plainly(weights_of(a), weights_of(b))));
    REQUIRE((weights_of(subtract(a, b, shared)) == added_plainly(weights_of(a), weights_of(b), -1)));
    REQUIRE(alone.spent() == shared.spent());
  }
}

TEST_CASE("work on threads is refused and cancelled as on one") {
  const auto work = [](const budget& limits) {
    return (pool(die(20), 60) + pool(die(12), 9)).evaluate(keep_highest(50), limits);
  };
  const work_meter alone, shared({.threads = 3});
  REQUIRE(work(alone) == work(shared));
  REQUIRE(alone.spent() == shared.spent());
  REQUIRE_REFUSED(over_budget, "keeping dice", work({.work = alone.spent() - 1, .threads = 3}));
  const auto stop_on_own_thread = [caller = std::this_thread::get_id()](std::uint64_t /*done*/) {
    return std::this_thread::get_id() != caller;
  };
  REQUIRE_REFUSED(cancelled, "cancelled", work({.progress = stop_on_own_thread, .threads = 3}));
}

TEST_CASE("a refusal advises only what its caller can do") {
  REQUIRE_REFUSED(over_budget, "write multiply(a, b, limits)", die(46'000) * die(46'000));
  REQUIRE_REFUSED(over_budget, "use fewer dice or cards",
                  pool(die(10), 50).evaluate(largest_set(), {.work = 10'000}));
}
