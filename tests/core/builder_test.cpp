#include "support.hpp"

namespace {

/// The very weights, not only their proportions.
template <class T>
void require_weights(const distribution<T>& got, std::map<T, integer> expected) {
  std::erase_if(expected, [](const auto& item) { return item.second == 0; });
  integer total;
  for (const auto& item : expected) total += item.second;
  std::map<T, integer> weights;
  for (const auto& [value, weight] : got) weights[value] = weight;
  REQUIRE((weights == expected && got.total() == total));
}

} // namespace

TEST_CASE("a builder adds weights of any size as plain integers do") {
  seeded random(31);
  const auto weight = [&] {
    return random.one_in(9) ? integer()
                            : random.of_bits(random.among(std::array{1, 31, 32, 33, 63, 64, 65, 128, 700}));
  };
  for (int round = 0; round < 400; ++round) {
    distribution_builder<int> numbers;
    distribution_builder<std::vector<short>> lists;
    std::map<int, integer> by_number{{9, 1}};
    std::map<std::vector<short>, integer> by_list{{{}, 1}};
    numbers.add(9);
    lists.add({});
    for (int adds = random.between(1, 40); adds > 0; --adds) {
      const int value = random.between(-3, 3);
      const std::vector<short> list(random.index(7), static_cast<short>(value));
      const integer a = weight();
      const integer b = random.one_in(2) ? 1 : weight();
      numbers.add(value, a, b);
      lists.add(list, a, b);
      by_number[value] += a * b;
      by_list[list] += a * b;
    }
    for (std::size_t i = 0; i < numbers.size(); ++i)
      REQUIRE(numbers.weight_at(i).value() == by_number.at(numbers.outcome_at(i)));
    require_weights(numbers.build(), by_number);
    require_weights(lists.build(), by_list);
  }
}

TEST_CASE("a builder takes built-in weights whole, and refuses what is no weight") {
  distribution_builder<char> letters;
  REQUIRE_REFUSED(bad_input, "above 0", letters.build());
  for (int i = 0; i < 3; ++i) letters.add('a', UINT64_MAX, UINT64_MAX);
  REQUIRE(letters.build().total() == 3 * integer(UINT64_MAX) * UINT64_MAX);
  REQUIRE_REFUSED(bad_input, "-2", letters.add('b', -2));
  REQUIRE_REFUSED(bad_input, "-2", letters.add('b', 1, integer(-2)));
  static_assert(!std::convertible_to<double, weight_view>);

  distribution_builder<int> few(budget{.outcomes = 2});
  few.add(1);
  few.add(2);
  REQUIRE_REFUSED(over_budget, "2 stored outcomes", few.add(3));
}
