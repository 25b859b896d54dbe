#include "support.hpp"

#include <exodds/counting.hpp>
#include <exodds/testing.hpp>

namespace {

/// A game that keeps a copy of its source.
class card_table {
public:
  explicit card_table(random_source source) : source_(std::move(source)) {}

  int play() {
    std::vector<int> deck{1, 1, 2, 3, 5};
    const int first = source_.draw(deck);
    source_.shuffle_front(deck, 2);
    const int dice = source_.merge([&] { return source_.between(1, 3) + source_.between(1, 3); });
    return first * 1000 + deck[0] * 100 + deck[1] * 10 + (source_.chance(1, 3) ? dice : 0);
  }

private:
  random_source source_;
};

int play_once(random_source& source) { return card_table(source).play(); }

std::string shuffled_letters(random_source& source) {
  std::string letters = "abc";
  source.shuffle(letters);
  return letters;
}

} // namespace

TEST_CASE("a merged part that changes something outside itself is refused") {
  for (const int face : {11, 15, 20}) {
    const auto sets_a_flag = [&](random_source& source) {
      bool is_critical = false;
      const bool hits = source.merge([&] {
        const int rolled = source.between(1, 20);
        is_critical = is_critical || rolled == face;
        return rolled >= 11;
      });
      return hits ? 1 + (is_critical ? 1 : 0) : 0;
    };
    REQUIRE_REFUSED(bad_input, "change nothing outside", testing::explore(sets_a_flag));
  }
}

TEST_CASE("a game with a random_source is explored as every shuffle and throw would have it") {
  std::map<int, int> expected;
  std::vector<int> deck{1, 1, 2, 3, 5};
  do
    for (int i = 0; i < 27; ++i)
      ++expected[deck[0] * 1000 + deck[1] * 100 + deck[2] * 10 + (i < 9 ? i / 3 + i % 3 + 2 : 0)];
  while (std::next_permutation(deck.begin(), deck.end()));
  require_same(testing::explore(play_once), expected);
  REQUIRE(testing::explore(shuffled_letters) ==
          uniform<std::string>({"abc", "acb", "bac", "bca", "cab", "cba"}));
}

TEST_CASE("with a generator it plays the same game") {
  const auto on_generator = [](auto play) {
    return [play](std::mt19937& generator) {
      random_source source(generator);
      return play(source);
    };
  };
  REQUIRE(testing::check_fit(testing::count_outcomes(on_generator(play_once), 20'000),
                             testing::explore(play_once))
              .passed());
  REQUIRE(testing::check_fit(testing::count_outcomes(on_generator(shuffled_letters), 20'000),
                             testing::explore(shuffled_letters))
              .passed());
}

TEST_CASE("a random_source refuses what cannot be drawn") {
  random_source source{std::mt19937(1)};
  std::vector<int> none, twenty(20);
  REQUIRE_REFUSED(bad_input, "is empty", source.between(2, 1));
  REQUIRE_REFUSED(bad_input, "4 in 3", source.chance(4, 3));
  REQUIRE_REFUSED(bad_input, "nothing left", source.draw(none));
  REQUIRE_REFUSED(bad_input, "21 items", source.shuffle_front(twenty, 21));
  REQUIRE_REFUSED(too_large, "shuffle_front", testing::explore([&](random_source& explored) {
                    explored.shuffle(twenty);
                    return 0;
                  }));
}
