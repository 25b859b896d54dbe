#include "support.hpp"

#include <exodds/core/detail/wide_lanes.hpp>
#include <exodds/counting.hpp>
#include <exodds/counting/detail/digit_rows.hpp>

namespace {

using plain_integer = boost::multiprecision::cpp_int;

/// Each state's targets, with whole weights that add up to `total`. With none, it is an end.
struct table_chain {
  std::vector<std::vector<std::pair<int, int>>> ways;
  int total;

  [[nodiscard]] bool is_end(int state) const { return ways[static_cast<std::size_t>(state)].empty(); }

  distribution<int> operator()(int state) const {
    const auto& own = ways[static_cast<std::size_t>(state)];
    return weighted(std::vector<std::pair<int, rational>>(own.begin(), own.end()));
  }

  /// One step of weights by state. What is at an end is dropped.
  [[nodiscard]] std::vector<plain_integer> after(const std::vector<plain_integer>& now) const {
    std::vector<plain_integer> next(now.size());
    for (std::size_t state = 0; state < now.size(); ++state)
      for (const auto& [target, weight] : ways[state])
        next[static_cast<std::size_t>(target)] += now[state] * weight;
    return next;
  }
};

/// Rows of counters, as in a pity timer, that mostly go on or fall to the start of a row. Any may stray.
table_chain random_counters(seeded& random, int rows, int length, bool has_ends) {
  table_chain chain{{}, random.among(std::array{2, 6, 1000, 30'000, 1'000'000'000})};
  const int strays = random.among(std::array{1, 30, 1000});
  for (int row = 0; row < rows; ++row) {
    const int usual = random.between(1, chain.total - 1),
              fallen = length * std::min(row + random.between(0, 1), rows - 1);
    for (int place = 0; place < length; ++place) {
      const int leaving = random.one_in(8) ? random.between(1, chain.total - 1) : usual;
      const int onward = std::min(row * length + place + 1, rows * length - 1);
      const int other = random.one_in(strays)
                            ? std::min(row * length + random.between(0, 2 * length), rows * length - 1)
                            : fallen;
      chain.ways.push_back({{onward, chain.total - leaving}, {other, leaving}});
      if (has_ends && onward > 1 && random.one_in(length)) chain.ways.back().clear();
    }
  }
  return chain;
}

void require_proportional(const distribution<int>& got, const std::vector<plain_integer>& weights) {
  const plain_integer total = std::accumulate(weights.begin(), weights.end(), plain_integer());
  int wrong = 0;
  for (std::size_t state = 0; state < weights.size(); ++state)
    if (plain_integer(got.weight(state)) * total != weights[state] * plain_integer(got.total())) ++wrong;
  REQUIRE(wrong == 0);
}

} // namespace

TEST_CASE("many steps with short weights agree with plain integers, on any number of threads") {
  for (unsigned seed = 0; seed < 36; ++seed) {
    seeded random(seed);
    INFO("seed " << seed);
    const bool is_large = seed % 3 == 0;
    const table_chain chain =
        random_counters(random, is_large ? 30 : random.between(1, 3), random.between(2, 60), false);
    const int steps = is_large ? random.between(100, 160) : random.between(24, 500);
    const distribution<int> start = random.one_in(2) ? certain(0) : random.die(2, 0, 1);
    std::vector<plain_integer> weights(chain.ways.size());
    for (const auto& [state, weight] : start)
      weights[static_cast<std::size_t>(state)] = plain_integer(weight);
    for (int done = 0; done < steps; ++done) weights = chain.after(weights);

    const work_meter alone, shared({.threads = 3});
    require_proportional(after_steps(start, chain, steps, alone), weights);
    require_proportional(after_steps(start, chain, steps, shared), weights);
    REQUIRE(alone.spent() == shared.spent());
  }
}

TEST_CASE("the steps until an end agree with plain integers") {
  for (unsigned seed = 0; seed < 24; ++seed) {
    seeded random(seed);
    INFO("seed " << seed);
    const table_chain chain = random_counters(random, seed % 3 == 0 ? 30 : 2, random.between(2, 40), true);
    const auto most = static_cast<std::size_t>(random.between(24, 200));
    std::vector<plain_integer> weights(chain.ways.size()), by_steps(most + 1);
    weights[0] = 1;
    for (std::size_t done = 0; done <= most; ++done, weights = chain.after(weights)) {
      for (std::size_t state = 0; state < weights.size(); ++state)
        if (done == most || chain.ways[state].empty()) by_steps[done] += weights[state];
      by_steps[done] *= pow(plain_integer(chain.total), static_cast<unsigned>(most - done));
    }
    const auto is_end = [&](int state) { return chain.is_end(state); };
    require_proportional(steps_until(0, is_end, chain, static_cast<int>(most), {.threads = seed % 2 + 1}),
                         by_steps);
  }
}

TEST_CASE("one large loop shares each step among threads") {
  seeded random(5);
  table_chain chain{{}, 1'000'000};
  for (int state = 0; state < 3000; ++state) {
    chain.ways.emplace_back();
    for (int way = 0; way < 40; ++way)
      chain.ways.back().emplace_back(random.between(0, 2999), 25'000 + (way % 2 == 0 ? 7 : -7));
  }
  const distribution<int> alone = after_steps(0, chain, 130),
                          shared = after_steps(0, chain, 130, {.threads = 2});
  REQUIRE(alone == shared);
  REQUIRE(alone == after_steps(after_steps(0, chain, 127), chain, 3));
}

TEST_CASE("steps cost little where few states are in play, or play has stopped") {
  const auto race = [](int left) { return left <= 0 ? certain(0) : left - die(6); };
  REQUIRE(after_steps(40, race, 100'000, {.work = 100'000'000}) == certain(0));
  const auto is_home = [](int left) { return left <= 0; };
  REQUIRE(steps_until(40, is_home, race, INT_MAX, {.work = 1'000'000}) ==
          rolls_to_reach(die(6), 40, unlimited));
  const auto season = [](std::pair<int, int> now) {
    return die(2).transform([&](int sky) { return std::pair((now.first + 1) % 2000, sky); });
  };
  REQUIRE(after_steps(std::pair(0, 1), season, 5000, {.work = 30'000'000}) ==
          uniform<std::pair<int, int>>({{1000, 1}, {1000, 2}}));
}

TEST_CASE("both forms of a sum of digits are right at the largest weights") {
  using namespace exodds::detail;
  seeded random(3);
  for (int round = 0; round < 200; ++round) {
    constexpr std::size_t length = 3;
    const std::size_t count = random.index(5);
    std::vector<digit_block> rows((count + 1) * length);
    std::vector<digit_term> terms;
    integer expected;
    for (std::size_t row = 0; row < count; ++row) {
      terms.push_back({row * length, random.one_in(2) ? most_weight / count : random.index(9)});
      for (std::size_t digit = 0; digit + 2 < length * digit_block::size; ++digit) {
        const auto value =
            static_cast<std::uint32_t>(random.one_in(2) ? UINT32_MAX : random.index(UINT32_MAX));
        rows[row * length + digit / digit_block::size].digits[digit % digit_block::size] = value;
        expected += (integer(value) << (digit_bits * digit)) * terms.back().weight;
      }
    }
    for (const bool is_wide : {false, has_wide_lanes()}) {
      add_up(std::array{digit_sum{count * length, 0, count}}, terms.data(), rows.data(), rows.data(), length,
             is_wide);
      limb_buffer found(length * sizeof(digit_block) / sizeof(limb));
      from_digits(std::span(rows).last(length), found);
      REQUIRE(to_integer(found) == expected);
    }
  }
}

TEST_CASE("a part of a state that its order ignores does not make a chain endless") {
  struct counted {
    int coins, turns;
    bool operator<(const counted& other) const { return coins < other.coins; }
  };
  const auto bet = [](counted now) {
    return uniform<counted>({{now.coins - 1, now.turns + 1}, {now.coins + 1, now.turns + 1}});
  };
  const auto ruin = absorb(
      counted{30, 0}, [](counted now) { return now.coins % 100 == 0; }, bet);
  REQUIRE(ruin.ends.size() == 2);
  REQUIRE(ruin.ends.probability(counted{100, 0}) == rational(3, 10));
  REQUIRE(ruin.expected_steps == 30 * 70);
}

TEST_CASE("long-run shares are those of a chain that is stopped ever more rarely") {
  // With p the chance to stop at each step, the share of each state is a quotient of polynomials in p, and at
  // p = 10^-60 it is far nearer to its limit than these limits are to any other short fraction.
  const exact stop = exact(1) / exact("1" + std::string(60, '0'));
  for (unsigned seed = 0; seed < 150; ++seed) {
    seeded random(seed);
    const auto size = static_cast<std::size_t>(random.between(1, 7));
    table_chain chain{std::vector<std::vector<std::pair<int, int>>>(size), 0};
    for (auto& ways : chain.ways)
      for (int way = random.between(1, 3); way > 0; --way)
        ways.emplace_back(random.index(size), random.between(1, 5));

    std::vector rows(size, std::vector<exact>(size + 1));
    rows[0][size] = stop;
    for (std::size_t state = 0; state < size; ++state) {
      rows[state][state] += 1;
      for (const auto& [next, chance] : chances_of(chain(static_cast<int>(state))))
        rows[static_cast<std::size_t>(next)][state] -= (1 - stop) * chance;
    }
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t other = 0; other < size; ++other) {
        const exact factor = other == i ? exact(0) : rows[other][i] / rows[i][i];
        for (std::size_t column = 0; column <= size; ++column)
          rows[other][column] -= factor * rows[i][column];
      }
    }
    const distribution<int> shares = long_run(0, chain);
    INFO("seed " << seed << ": " << shares);
    for (std::size_t state = 0; state < size; ++state)
      REQUIRE(abs(to_exact(shares.probability(state)) - rows[state][size] / rows[state][state]) <
              stop * exact("1" + std::string(15, '0')));
  }
  const auto counts_up = [](int total) { return uniform({total, total + 1}); };
  REQUIRE_REFUSED(over_budget, "running totals", long_run(0, counts_up, {.outcomes = 1000}));
}
