#include "every_roll.hpp"

#include <exodds/counting.hpp>

namespace {

/// Goes through every order of the items, each of which is one copy with a weight.
void for_every_draw(const std::vector<std::pair<int, exact>>& items, int count, const std::vector<int>& drawn,
                    const exact& chance, chances<std::vector<int>>& found) {
  if (count == 0) {
    found[drawn] += chance;
    return;
  }
  exact total = 0;
  for (const auto& item : items) total += item.second;
  for (std::size_t i = 0; i < items.size(); ++i) {
    auto rest = items;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(i));
    std::vector<int> more = drawn;
    more.push_back(items[i].first);
    for_every_draw(rest, count - 1, more, chance * items[i].second / total, found);
  }
}

} // namespace

TEST_CASE("draws without replacement agree with every order") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    seeded random(seed);
    const distribution<int> table = random.die(5);
    const int count = random.between(0, std::min(3, static_cast<int>(table.size())));
    const chances<int> weights = chances_of(table);
    chances<std::vector<int>> in_order, sorted, from_deck;
    for_every_draw({weights.begin(), weights.end()}, count, {}, 1, in_order);
    for (const auto& [order, chance] : in_order) {
      std::vector<int> drawn = order;
      std::sort(drawn.begin(), drawn.end());
      sorted[drawn] += chance;
    }
    require_same(ordered_draws(table, count), in_order);
    require_same(weighted_draws(table, count), sorted);

    std::vector<int> deck;
    std::vector<std::pair<int, exact>> cards;
    while (deck.size() < 6) cards.emplace_back(deck.emplace_back(random.between(1, 4)), 1);
    for_every_draw(cards, count + 1, {}, 1, from_deck);
    require_same(ordered_draws(deck, count + 1), from_deck);
  }
  REQUIRE_REFUSED(bad_input, "the number of outcomes, 6", weighted_draws(die(6), 7));
  REQUIRE_REFUSED(bad_input, "the deck has 2", ordered_draws(std::vector{1, 1}, 3));
  REQUIRE_REFUSED(over_budget, "draw fewer", ordered_draws(die(52).outcomes(), 7));
}

TEST_CASE("any number of distributions combine as every roll does") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    seeded random(seed);
    const std::vector dice{random.die(4), random.die(3), random.die(3), random.die(5)};
    const auto score = [](int a, int b, int c, int d) { return a * b - std::max(c, d); };
    chances<int> expected;
    for_every_roll(dice, [&](const std::vector<int>& faces, const exact& chance) {
      expected[score(faces[0], faces[1], faces[2], faces[3])] += chance;
    });
    require_same(combine(dice[0], dice[1], dice[2], dice[3], score), expected);
    require_same(
        combine(dice,
                [&](const std::vector<int>& faces) { return score(faces[0], faces[1], faces[2], faces[3]); }),
        expected);
  }
  const auto named = [](bool is_rare, const std::string& item, int count) {
    return is_rare && count > 1 ? item : "none";
  };
  REQUIRE(combine(coin({1, 3}), certain<std::string>("gem"), die(2), named).probability("gem") ==
          rational(1, 6));
  REQUIRE(combine(std::vector<distribution<int>>(), [](const std::vector<int>& none) {
            return none.size();
          }).lowest() == 0);
  REQUIRE_REFUSED(
      over_budget, "limit",
      combine(
          die(99), die(99), die(99), [](int a, int b, int c) { return a + b + c; }, budget{.work = 99}));
}

TEST_CASE("comparisons and statistics agree with every roll") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    seeded random(seed);
    const distribution<int> a = random.die(5), b = random.die(5);
    const auto expected = [&](auto value_of) {
      exact total = 0;
      for_every_roll({a, b}, [&](const std::vector<int>& faces, const exact& chance) {
        total += chance * int{value_of(faces[0], faces[1])};
      });
      return from_exact(total);
    };
    REQUIRE((a > b).probability(true) == expected(std::greater{}));
    REQUIRE((a >= b).probability(true) == expected(std::greater_equal{}));
    REQUIRE((a < b).probability(true) == expected(std::less{}));
    REQUIRE((a <= b).probability(true) == expected(std::less_equal{}));
    REQUIRE(are_equal(a, b).probability(true) == expected(std::equal_to{}));
    REQUIRE((std::size_t{2} > b).probability(true) == expected([](int /*x*/, int y) { return y < 2; }));

    const auto joint = combine(a, b, [](int x, int y) { return std::pair(x, std::max(x, y)); });
    const auto [first, highest] = marginals(joint);
    REQUIRE(first == a);
    REQUIRE(highest == highest_of({a, b}));
    REQUIRE(covariance(joint) ==
            expected([](int x, int y) { return x * std::max(x, y); }) - mean(a) * mean(highest));

    const proven deviation = standard_deviation(a);
    const rational spread = expected([](int x, int /*y*/) { return x * x; }) - mean(a) * mean(a);
    REQUIRE(proven(deviation.low() * deviation.low(), deviation.high() * deviation.high()).contains(spread));
    const chances<int> faces = chances_of(a);
    REQUIRE(mode(a) == std::max_element(faces.begin(), faces.end(), [](const auto& x, const auto& y) {
                         return x.second < y.second;
                       })->first);
  }
  REQUIRE(modes(sum(die(6), 3)) == std::vector{10, 11});
  REQUIRE(to_string(standard_deviation(die(6))) == "~1.70782512765993");
  static_assert(!outcome<distribution<int>> && !outcome<std::optional<distribution<int>>>);
  REQUIRE((std::optional(die(6)) == die(6)));
}

TEST_CASE("a parameter's bounds are the steps on either side of the target") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    seeded random(seed);
    const int tries = random.between(1, 9), steps = random.between(1, 200);
    const bool rises = random.one_in(2);
    const rational target(random.between(1, 15), 16), step(1, steps);
    const auto chance = [&](const rational& rate) {
      return binomial_at_least({tries, rises ? rate : 1 - rate}, 1);
    };
    rational first = 0;
    while (rises ? chance(first) < target : chance(first) > target) first += step;
    REQUIRE(parameter_for(chance, target, {.step = step}) ==
            proven(chance(first) == target ? first : first - step, first));
  }
  const auto hump = [](const rational& x) { return x * (1 - x) * 3 + x / 2; };
  REQUIRE_REFUSED(bad_input, "both rises and falls", parameter_for(hump, {1, 4}));
  REQUIRE_REFUSED(impossible, "never reaches", parameter_for(hump, {3, 4}));
  REQUIRE_REFUSED(bad_input,
                  "with the parameter at 0: ", parameter_for([](const rational& x) { return 1 / x; }, 2));
  REQUIRE_REFUSED(bad_input, "empty", parameter_for(hump, 0, {1, 1}));
}

TEST_CASE("sizes may be of any whole type") {
  const std::vector deck{1, 2, 3, 3};
  const std::size_t two = 2;
  const auto is_higher = [](std::span<const int> mine, std::span<const int> theirs) {
    return mine.back() > theirs.back();
  };
  REQUIRE(deal(deck, two).evaluate(largest_set()) == deal(deck, 2).evaluate(largest_set()));
  REQUIRE(deal(deck, {two, two}).evaluate(is_higher) == deal(deck, {2, 2}).evaluate(is_higher));
  REQUIRE(deal(deck, {two, 1}).evaluate(is_higher) == deal(deck, {2, 1}).evaluate(is_higher));
  REQUIRE_REFUSED(too_large, "4294967298", pool(die(6), (std::uint64_t{1} << 32U) + 2));
}
