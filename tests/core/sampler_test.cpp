#include "support.hpp"

namespace {

/// Gives these words, and then ones.
struct scripted_words {
  std::vector<std::uint32_t> words;
  std::size_t used = 0;

  static constexpr std::uint32_t min() { return 0; }
  static constexpr std::uint32_t max() { return UINT32_MAX; }
  std::uint32_t operator()() { return used < words.size() ? words[used++] : 1; }
};

} // namespace

TEST_CASE("a sampler's chances are right to 96 bits") {
  const integer whole = integer(1) << 96U;
  for (unsigned seed = 0; seed < 60; ++seed) {
    seeded random(seed);
    const distribution<int> values = random.die(7, 0, 20);
    const sampler<int> draw(values);
    std::map<int, integer> shares;
    for (std::uint64_t column = 0; column < values.size(); ++column) {
      const auto at = [&](const integer& point) {
        scripted_words source{{static_cast<std::uint32_t>(((2 * column + 1) << 31U) / values.size() + 1)}};
        for (const unsigned shift : {64U, 32U, 0U})
          source.words.push_back(narrow<std::uint32_t>(point >> shift & UINT32_MAX));
        return draw(source);
      };
      integer last_alike = 0;
      for (integer step = whole / 2; step > 0; step /= 2)
        if (at(last_alike + step) == at(0)) last_alike += step;
      shares[at(0)] += last_alike + 1;
      shares[at(whole - 1)] += whole - last_alike - 1;
    }
    for (const auto& [value, weight] : values)
      REQUIRE(abs(shares[value] - weight * whole * values.size() / values.total()) <= values.size() + 1);
  }
}

TEST_CASE("a sampler throws away the words that would bias it") {
  // 2^32 is one more than a multiple of 3, and the word 0 is the one over.
  scripted_words source{{0, UINT32_MAX, 5}};
  REQUIRE(sampler(uniform({1, 2, 3}))(source) == 3);
  const sampler<bool> flip(coin({1, 4}));
  const auto heads_from = [&](auto generator) {
    int heads = 0;
    for (int i = 0; i < 40'000; ++i) heads += flip(generator) ? 1 : 0;
    return heads;
  };
  // The first has a range that is no power of two, and the second gives 24 bits.
  for (const int heads :
       {heads_from(std::minstd_rand()), heads_from(std::ranlux24_base()), heads_from(std::mt19937_64())})
    REQUIRE(std::abs(heads - 10'000) < 400);
}
