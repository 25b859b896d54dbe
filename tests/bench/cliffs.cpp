// Large questions that a game's developer would ask in the plain way.

#include "workload.hpp"

#include <blackjack.hpp>
#include <gacha.hpp>

#include <exodds/testing/explore.hpp>

namespace bench {
namespace {

using namespace exodds;

rational blackjack_against(std::size_t first_card, std::size_t last_card) {
  rational value;
  for (std::size_t card = first_card; card <= last_card; ++card)
    value += blackjack::best_against(card).value * rational(card == 10 ? 4 : 1, 13);
  return value;
}

rational collection_of_16() {
  std::map<unsigned, int> rarities;
  for (int item = 0; item < 16; ++item)
    rarities[1U << static_cast<unsigned>(item)] = item < 8 ? 20 + item : item < 14 ? item : 2;
  const distribution<unsigned> drop = weighted(rarities);
  const auto open_box = [&](unsigned owned) {
    const auto is_duplicate = [&](unsigned item) { return (owned & item) != 0; };
    return reroll(drop, is_duplicate, 1).transform([&](unsigned item) { return owned | item; });
  };
  const auto is_complete = [](unsigned owned) { return owned == 0xFFFF; };
  return absorb(0U, is_complete, open_box).expected_steps;
}

constexpr int stops = 32;

/// What ten lines pay when the five reels stop there.
int slot_payout(const std::array<int, 5>& at) {
  static constexpr std::array<std::string_view, 5> reels{
      "01234012560123701240135012601234", "12034102561023710241035102610324",
      "21043201562013720142035201620143", "30124031560312703214305310632104",
      "43210432564321743204135432643210"};
  static constexpr std::array<std::string_view, 10> lines{"11111", "00000", "22222", "01210", "21012",
                                                          "00122", "22100", "10121", "12101", "01110"};
  int paid = 0;
  for (const std::string_view line : lines) {
    const auto symbol = [&](std::size_t reel) {
      return reels[reel][static_cast<std::size_t>((at[reel] + line[reel] - '0') % stops)] - '0';
    };
    int run = 1;
    while (run < 5 && symbol(static_cast<std::size_t>(run)) == symbol(0)) ++run;
    if (run >= 3) paid += (symbol(0) + 1) * (run - 2) * (run - 2);
  }
  return paid;
}

rational slots_by_loops() {
  std::map<int, std::int64_t> spins;
  std::array<int, 5> at{};
  for (at[0] = 0; at[0] < stops; ++at[0])
    for (at[1] = 0; at[1] < stops; ++at[1])
      for (at[2] = 0; at[2] < stops; ++at[2])
        for (at[3] = 0; at[3] < stops; ++at[3])
          for (at[4] = 0; at[4] < stops; ++at[4]) ++spins[slot_payout(at)];
  return mean(weighted(spins));
}

rational slots_explored() {
  return mean(testing::explore([](testing::chooser& random) {
    std::array<int, 5> at{};
    for (int& stop : at) stop = random.between(0, stops - 1);
    return slot_payout(at);
  }));
}

rational loaded_dice() {
  const auto loaded = [](int first, int step) {
    std::map<int, int> weights;
    for (int face = 1; face <= 6; ++face) weights[face] = 1 + (first + step * face) % 5;
    return pool(weighted(weights), 10);
  };
  return (loaded(0, 1) + loaded(1, 2) + loaded(3, 3)).evaluate(largest_set()).at_least(9);
}

rational unlike_sums(unsigned threads) {
  const budget limits{.threads = threads};
  const auto rounded = [](const distribution<int>& total) {
    return total.transform([](int value) { return value - value % 7 / 6; });
  };
  return sum(rounded(sum(die(6), 2000)), rounded(sum(die(8), 2000)), limits).at_least(16100);
}

rational slots_combined() {
  const distribution<int> reel = die(stops) - 1;
  return mean(combine(reel, reel, reel, reel, reel, [](auto... at) { return slot_payout({at...}); }));
}

rational top_two_of_20() {
  const distribution<bool> are_close = testing::explore([](testing::chooser& random) {
    auto deck = random.shuffled(die(20).outcomes());
    return std::abs(deck[0] - deck[1]) <= 3;
  });
  return are_close.probability(true);
}

} // namespace

std::vector<workload> cliff_workloads() {
  return {{"gacha_1000_pulls", [] { return mean(gacha::copies_after(1000)); }},
          {"gacha_1000_pulls_two_threads", [] { return mean(gacha::copies_after(1000, {.threads = 2})); }},
          {"blackjack_one_card", [] { return blackjack_against(6, 6); }},
          {"blackjack", [] { return blackjack_against(1, 10); }},
          {"collection_of_16", collection_of_16},
          {"top_two_of_20", top_two_of_20},
          {"slots_combined", slots_combined},
          {"slots_explored", slots_explored},
          {"slots_by_loops", slots_by_loops},
          {"drop_1_of_1000d6", [] { return pool(die(6), 1000).evaluate(drop_lowest(1)).at_least(3550); }},
          {"2000d6_and_2000d8", [] { return (sum(die(6), 2000) + sum(die(8), 2000)).at_least(16100); }},
          {"unlike_sums", [] { return unlike_sums(1); }},
          {"unlike_sums_two_threads", [] { return unlike_sums(2); }},
          {"loaded_dice", loaded_dice}};
}

} // namespace bench
