#include "support.hpp"

#include <exodds/counting.hpp>

#include <numeric>

namespace {

using faces = std::vector<int>;

faces copy_of(std::span<const int> hand) { return {hand.begin(), hand.end()}; }

/// Every ordered roll, one die at a time.
chances<faces> every_roll(const std::vector<distribution<int>>& dice) {
  chances<faces> rolls{{{}, 1}};
  for (const auto& one : dice) {
    chances<faces> longer;
    for (const auto& [before, p] : rolls) {
      for (const auto& [face, r] : chances_of(one)) {
        faces roll = before;
        roll.push_back(face);
        std::sort(roll.begin(), roll.end());
        longer[roll] += p * r;
      }
    }
    rolls = longer;
  }
  return rolls;
}

template <class Function>
auto mapped(const chances<faces>& rolls, Function function) {
  chances<decltype(function(faces{}))> results;
  for (const auto& [roll, p] : rolls) results[function(roll)] += p;
  return results;
}

int plain_set(const faces& roll) {
  std::ptrdiff_t most = 0;
  for (const int face : roll) most = std::max(most, std::count(roll.begin(), roll.end(), face));
  return static_cast<int>(most);
}

int plain_run(const faces& roll) {
  int most = 0;
  for (const int start : roll)
    for (int length = 1; std::count(roll.begin(), roll.end(), start + length - 1) != 0; ++length)
      most = std::max(most, length);
  return most;
}

template <class Source>
void check_ready_made(const Source& source, const chances<faces>& rolls, int wanted) {
  const auto size = static_cast<int>(rolls.begin()->first.size());
  const int kept = std::min(wanted, size);
  const auto sum_from = [&](int first) {
    return [=](const faces& roll) {
      return std::accumulate(roll.begin() + first, roll.begin() + first + kept, 0);
    };
  };
  require_same(source.evaluate(copy_of), rolls);
  require_same(source.evaluate(keep_highest(wanted)), mapped(rolls, sum_from(size - kept)));
  require_same(source.evaluate(keep_lowest(wanted)), mapped(rolls, sum_from(0)));
  if ((size - kept) % 2 == 0)
    require_same(source.evaluate(keep_middle(wanted)), mapped(rolls, sum_from((size - kept) / 2)));
  const auto odd = [](int face) { return face % 2 != 0; };
  require_same(source.evaluate(count_successes(odd)), mapped(rolls, [&](const faces& roll) {
                 return static_cast<int>(std::count_if(roll.begin(), roll.end(), odd));
               }));
  require_same(source.evaluate(jointly(largest_set(), longest_run())),
               mapped(rolls, [](const faces& roll) { return std::pair(plain_set(roll), plain_run(roll)); }));
  require_same(source.evaluate(jointly(keep_highest(wanted), largest_set())),
               mapped(rolls, [&](const faces& roll) {
                 return std::pair(sum_from(size - kept)(roll), plain_set(roll));
               }));
}

/// Rebuilds both hands, so that any wrong weight shows.
struct both_hands {
  static constexpr bool lowest_first = true;
  using state = std::pair<faces, faces>;
  static state start() { return {}; }
  static state step(state now, int face, int first, int second) {
    now.first.insert(now.first.end(), static_cast<std::size_t>(first), face);
    now.second.insert(now.second.end(), static_cast<std::size_t>(second), face);
    return now;
  }
};

both_hands::state copy_both(std::span<const int> first, std::span<const int> second) {
  return {copy_of(first), copy_of(second)};
}

struct dice_at_maximum {
  static int start() { return 0; }
  static int step(int /*none yet*/, int /*face*/, int count) { return count; }
  static bool settled(int found) { return found != 0; }
};

static_assert(fold_evaluator<both_hands, int, 2> && !fold_evaluator<both_hands, int, 1>);
static_assert(hand_evaluator<decltype(&copy_of), int> && !hand_evaluator<int (*)(int), int>);
static_assert(!fold_evaluator<decltype(keep_highest(1)), std::int64_t>, "a face must not be narrowed");

} // namespace

TEST_CASE("pools of like and unlike dice match every ordered roll") {
  seeded random(6);
  for (int round = 0; round < 150; ++round) {
    std::vector<distribution<int>> dice;
    auto rolled = pool(die(1), 0);
    for (int kinds = round % 2 == 0 ? 1 : 2; kinds > 0; --kinds) {
      const auto one = round % 6 == 0 ? die(random.between(1, 7)) * 2 : random.die(5);
      const int count = random.between(0, round % 2 == 0 ? 5 : 2);
      dice.insert(dice.end(), static_cast<std::size_t>(count), one);
      rolled = round % 2 == 0 ? pool(one, count) : rolled + pool(one, count);
    }
    const chances<faces> rolls = every_roll(dice);
    check_ready_made(rolled, rolls, random.between(0, 4));

    const auto other = random.die(3);
    chances<both_hands::state> sides;
    for (const auto& [first, p] : rolls)
      for (const auto& [second, r] : every_roll({other, other})) sides[{first, second}] = p * r;
    require_same(opposed(rolled, pool(other, 2)).evaluate(both_hands{}), sides);
    require_same(opposed(rolled, pool(other, 2)).evaluate(copy_both), sides);
  }
}

TEST_CASE("deals match every order of the deck") {
  seeded random(7);
  for (int round = 0; round < 100; ++round) {
    faces cards(static_cast<std::size_t>(random.between(0, 7)));
    for (int& card : cards) card = random.between(0, 5);
    const int first = random.between(0, static_cast<int>(cards.size()));
    const int second = random.between(0, static_cast<int>(cards.size()) - first);
    std::map<both_hands::state, int> hands;
    std::sort(cards.begin(), cards.end());
    do {
      both_hands::state dealt{{cards.begin(), cards.begin() + first},
                              {cards.begin() + first, cards.begin() + first + second}};
      std::sort(dealt.first.begin(), dealt.first.end());
      std::sort(dealt.second.begin(), dealt.second.end());
      ++hands[dealt];
    } while (std::next_permutation(cards.begin(), cards.end()));
    chances<faces> first_hands;
    for (const auto& [dealt, orders] : hands) first_hands[dealt.first] += orders;
    require_same(deal(cards, {first, second}).evaluate(both_hands{}), hands);
    require_same(deal(cards, {first, second}).evaluate(copy_both), hands);
    check_ready_made(deal(cards, first), first_hands, random.between(0, 3));
  }
}

TEST_CASE("big pools and deals agree across separate algorithms") {
  for (const int dice : {24, 25, 49, 50, 80}) {
    const auto rolled = pool(die(6), dice);
    const auto folded =
        rolled.evaluate(jointly(keep_highest(9), keep_lowest(0))).transform([](std::pair<int, int> both) {
          return both.first;
        });
    REQUIRE(rolled.evaluate(keep_highest(9)) == folded);
    const auto aces = deal(std::map<int, int>{{0, 100}, {1, 60}}, dice);
    const auto expected =
        hypergeometric({160, 60, dice}).transform([](std::int64_t count) { return static_cast<int>(count); });
    REQUIRE(aces.evaluate(keep_highest(dice)) == expected);
    REQUIRE(aces.evaluate([](auto hand) { return std::accumulate(hand.begin(), hand.end(), 0); }) ==
            expected);
  }
}

TEST_CASE("some die always shows the pool's maximum") {
  const auto at_maximum = pool(die(10), 5).evaluate(dice_at_maximum{});
  REQUIRE(at_maximum.probability(1) == rational{15333, 20000});
  REQUIRE(at_maximum.probability(0) == 0);
}

TEST_CASE("hands from one deck are compared together") {
  const auto high_card = [](std::span<const int> hand) { return hand.back(); };
  REQUIRE(deal(faces{1, 2, 3}, {1, 1}).versus(high_card) == odds{{1, 2}, 0, {1, 2}});
  REQUIRE(deal(faces{1, 2, 2}, {1, 1, 1}).versus(high_card) == odds{0, {2, 3}, {1, 3}});
  REQUIRE(pool(coin({1, 3}), 2).evaluate([](std::span<const bool> flips) { return flips[0]; }) ==
          coin({1, 9}));
}

TEST_CASE("bad and oversized pools are refused") {
  REQUIRE_REFUSED(bad_input, "-1", pool(die(6), -1));
  REQUIRE_REFUSED(bad_input, "deck has 2", deal(faces{1, 2}, {2, 1}));
  REQUIRE_REFUSED(bad_input, "-3", deal(std::map<int, int>{{1, -3}}, 0));
  REQUIRE_REFUSED(bad_input, "middle", pool(die(6), 4).evaluate(keep_middle(1)));
  REQUIRE_REFUSED(too_large, "fold evaluator", pool(die(20), 100).evaluate(copy_of));
  REQUIRE_REFUSED(too_large, "limit", pool(die(6), INT32_MAX).evaluate(largest_set()));
  REQUIRE_REFUSED(too_large, "limit", pool(die(6), 1'000'000).evaluate(largest_set()));
  REQUIRE_REFUSED(too_large, "limit", pool(die(100), 10'000).evaluate(keep_highest(5000)));
}
