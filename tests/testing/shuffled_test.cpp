#include "support.hpp"

#include <exodds/testing.hpp>

TEST_CASE("a deck that is shuffled as it is read agrees with every order") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    seeded random(seed);
    std::vector<int> cards(random.index(3) + 3);
    for (int& card : cards) card = random.between(0, 3);
    const auto play = [](auto deck) {
      const auto copy = deck;
      const int top = deck.back();
      deck.pop_back();
      return 100 * top + 10 * deck[static_cast<std::size_t>(top) % deck.size()] + copy.front();
    };
    std::map<int, int> expected;
    std::sort(cards.begin(), cards.end());
    do ++expected[play(cards)];
    while (std::next_permutation(cards.begin(), cards.end()));
    require_same(testing::explore([&](testing::chooser& source) { return play(source.shuffled(cards)); }),
                 expected);
  }
}

TEST_CASE("a whole shuffle that is too long is refused at once, with what to write") {
  const auto top_of = [](int size) {
    return [size](testing::chooser& source) {
      std::vector<int> cards = die(size).outcomes();
      source.shuffle(cards);
      return cards.front();
    };
  };
  const work_meter meter;
  REQUIRE_REFUSED(over_budget, "random.shuffled(items)", testing::explore(top_of(20), meter));
  REQUIRE(meter.spent() == 0);
  REQUIRE(testing::explore_within(1, top_of(20)) == certain(std::optional<int>()));
  REQUIRE_REFUSED(bad_input, "no place 2", testing::explore([](testing::chooser& source) {
                    return source.shuffled(std::array{1, 2})[2];
                  }));
}

TEST_CASE("a shuffled deck is read up to some card, but not from within a merge") {
  const auto draws_to_an_ace = [](testing::chooser& source) {
    std::vector<bool> cards(52, false);
    std::fill_n(cards.begin(), 4, true);
    std::int64_t drawn = 0;
    for (const bool is_ace : source.shuffled(cards))
      if (++drawn; is_ace) break;
    return drawn;
  };
  REQUIRE(testing::explore(draws_to_an_ace) == negative_hypergeometric({52, 4}));
  REQUIRE_REFUSED(bad_input, "read the card before", testing::explore([](testing::chooser& source) {
                    const auto deck = source.shuffled(std::array{1, 2, 3});
                    return source.merge([&](testing::chooser& /*inner*/) { return deck[0]; });
                  }));
}

TEST_CASE("branches of unlike depths and weights add up") {
  const distribution<int> loaded = weighted<int>({{1, 1}, {2, 5}, {3, 2}});
  const auto explored = testing::explore([&](testing::chooser& source) {
    const int first = source.between(1, 3);
    if (first == 2) return 0;
    const int second = source.pick(loaded);
    return second == 3 ? first : first * source.between(second, 4);
  });
  REQUIRE(explored == die(3).and_then([&](int first) {
    if (first == 2) return certain(0);
    return loaded.and_then(
        [&](int second) { return second == 3 ? certain(first) : first * (die(5 - second) + second - 1); });
  }));
}
