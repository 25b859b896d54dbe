#include "every_roll.hpp"

#include <exodds/counting.hpp>

#include <set>

namespace {

/// Nested at either end, sparse, constant, or with any weights.
distribution<int> any_kind_of_die(seeded& random, int style) {
  if (style == 0) return die(random.between(1, 5));
  if (style == 1) return 6 - die(random.between(1, 5));
  if (style == 2) return random.die(3) * random.among(std::array{1, 7, 1000}) + random.between(0, 2);
  if (style == 3)
    return weighted<int>({{1, 3}, {2, 1}, {4, 2}, {7, 5}}).given([top = random.between(1, 7)](int face) {
      return face <= top;
    });
  return random.one_in(2) ? random.die(4) : any_kind_of_die(random, random.between(0, 3));
}

struct mixed_dice {
  dice_pool<int> together = pool(die(1), 0);
  std::vector<distribution<int>> each;

  mixed_dice(seeded& random, int most) {
    const int style = random.between(0, 5);
    for (int kinds = random.between(1, 4); kinds > 0; --kinds) {
      const distribution<int> kind = any_kind_of_die(random, style);
      const int count = std::min(random.between(0, 3), most - size());
      together = together + pool(kind, count);
      each.insert(each.end(), static_cast<std::size_t>(count), kind);
    }
  }

  [[nodiscard]] int size() const { return static_cast<int>(each.size()); }
};

/// Sorted from the highest.
using sorted_hands = chances<std::vector<int>>;

sorted_hands hands_of(const std::vector<distribution<int>>& dice) {
  sorted_hands hands;
  for_every_roll(dice, [&](std::vector<int> faces, const exact& chance) {
    std::sort(faces.rbegin(), faces.rend());
    hands[faces] += chance;
  });
  return hands;
}

template <class Result, class Judge>
void require_by_hand(const distribution<Result>& got, const sorted_hands& hands, Judge judge) {
  chances<Result> expected;
  for (const auto& [hand, chance] : hands) expected[judge(hand)] += chance;
  require_same(got, expected);
}

auto sum_between(int first, int last) {
  return [=](const std::vector<int>& hand) {
    int total = 0;
    for (int i = std::max(first, 0); i < std::min(last, static_cast<int>(hand.size())); ++i)
      total += hand[static_cast<std::size_t>(i)];
    return total;
  };
}

std::vector<int> from_highest(std::span<const int> hand) { return {hand.rbegin(), hand.rend()}; }

/// It settles, and goes up from the lowest face, which turns dice that join into dice that leave.
struct lowest_face {
  static constexpr bool lowest_first = true;
  static int start() { return INT_MAX; }
  static int step(int found, int face, int count) { return count > 0 ? face : found; }
  static bool settled(int found) { return found != INT_MAX; }
};

} // namespace

TEST_CASE("every way to keep dice agrees with every roll of a mixed pool") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    seeded random(seed);
    const mixed_dice dice(random, 5);
    const sorted_hands hands = hands_of(dice.each);
    const int n = dice.size(), k = random.between(0, n + 1), other = random.between(0, 2);
    INFO("seed " << seed);
    require_same(dice.together.evaluate(from_highest), hands);
    require_by_hand(dice.together.evaluate(keep_highest(k)), hands, sum_between(0, k));
    require_by_hand(dice.together.evaluate(keep_lowest(k)), hands, sum_between(n - k, n));
    require_by_hand(dice.together.evaluate(drop_lowest(k)), hands, sum_between(0, n - k));
    require_by_hand(dice.together.evaluate(drop_highest(k)), hands, sum_between(k, n));
    require_by_hand(dice.together.evaluate(drop_ends(k, other)), hands, sum_between(other, n - k));
    if (n == 0) continue;
    const int place = random.between(1, n);
    const auto nth = sum_between(place - 1, place);
    require_by_hand(dice.together.evaluate(nth_highest(place)), hands, nth);
    require_by_hand(dice.together.evaluate(nth_lowest(n + 1 - place)), hands, nth);
    require_by_hand(dice.together.evaluate(jointly(nth_highest(place), keep_lowest(1))), hands,
                    [&](const auto& hand) {
                      return std::pair{nth(hand), hand.back()};
                    });
    require_by_hand(dice.together.evaluate(keep_positions({place, -1, place})), hands,
                    [&](const auto& hand) { return 2 * nth(hand) + hand.back(); });
    require_by_hand(dice.together.evaluate(lowest_face{}), hands,
                    [](const auto& hand) { return hand.back(); });
    require_by_hand(highest_of(dice.each), hands, [](const auto& hand) { return hand.front(); });
    require_by_hand(lowest_of(dice.each), hands, [](const auto& hand) { return hand.back(); });
    require_by_hand(dice.together.evaluate(set_sizes(other + 1)), hands, [&](const auto& hand) {
      std::vector<int> sizes;
      for (int size = n; size > other; --size)
        for (const int face : std::set(hand.begin(), hand.end()))
          if (std::count(hand.begin(), hand.end(), face) == size) sizes.push_back(size);
      return sizes;
    });
  }
}

TEST_CASE("keeping many dice agrees with the fold, which shares no arithmetic with it") {
  for (unsigned seed = 0; seed < 30; ++seed) {
    seeded random(seed);
    const int style = random.between(0, 4), most = style == 2 || style == 4 ? 7 : 40;
    const dice_pool<int> dice = pool(any_kind_of_die(random, style), most) +
                                pool(any_kind_of_die(random, style), random.between(1, most));
    const int kept = random.between(1, most);
    INFO("seed " << seed);
    for (const auto& keep : {keep_highest(kept), keep_lowest(kept)})
      REQUIRE(dice.evaluate(keep) ==
              dice.evaluate(jointly(keep, keep_highest(0))).transform(&std::pair<int, int>::first));
  }
  REQUIRE(pool(die(6), 14).evaluate(set_sizes()) ==
          pool(die(6), 14).evaluate(jointly(set_sizes(), keep_highest(0))).transform([](const auto& both) {
            return both.first;
          }));
}

TEST_CASE("sorted pools are compared pair by pair") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    seeded random(seed);
    const mixed_dice first(random, 3), second(random, 3);
    const auto check = [&](auto holds) {
      chances<int> expected;
      for (const auto& [mine, my_chance] : hands_of(first.each))
        for (const auto& [theirs, their_chance] : hands_of(second.each)) {
          int pairs = 0;
          for (std::size_t i = 0; i < std::min(mine.size(), theirs.size()); ++i)
            pairs += holds(mine[i], theirs[i]) ? 1 : 0;
          expected[pairs] += my_chance * their_chance;
        }
      require_same(opposed(first.together, second.together).evaluate(compare_pairs(holds)), expected);
    };
    check(std::greater{});
    check(std::less_equal{});
    check(std::equal_to{});
  }
}

TEST_CASE("pools that reroll or explode agree with rolling every die that could be needed") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    seeded random(seed);
    const distribution<int> kind = random.die(3, 1, 4);
    const auto picks = [chosen = random.between(0, 31)](int face) { return (chosen & (1 << face)) != 0; };
    const int count = random.between(0, 3), most = random.between(0, 3),
              depth = random.between(0, count == 3 ? 1 : 2);
    const bool is_highest_first = random.one_in(2);
    sorted_hands rerolled, exploded;
    for_every_roll(std::vector(static_cast<std::size_t>(count + most), kind),
                   [&](std::vector<int> faces, const exact& chance) {
                     std::vector<int> hand(faces.begin(), faces.begin() + count);
                     std::sort(hand.begin(), hand.end());
                     if (is_highest_first) std::reverse(hand.begin(), hand.end());
                     auto spare = faces.begin() + count;
                     for (int& face : hand)
                       if (picks(face) && spare != faces.end()) face = *spare++;
                     std::sort(hand.rbegin(), hand.rend());
                     rerolled[hand] += chance;
                   });
    const std::size_t run = static_cast<std::size_t>(depth) + 1;
    for_every_roll(std::vector(static_cast<std::size_t>(count) * run, kind),
                   [&](const std::vector<int>& faces, const exact& chance) {
                     std::vector<int> hand;
                     bool goes_on = false;
                     for (std::size_t i = 0; i < faces.size(); ++i) {
                       if (i % run != 0 && !goes_on) continue;
                       hand.push_back(faces[i]);
                       goes_on = picks(faces[i]);
                     }
                     std::sort(hand.rbegin(), hand.rend());
                     exploded[hand] += chance;
                   });
    INFO("seed " << seed);
    const pool_mixture<int> changed =
        pool_with_rerolls(kind, count, picks, most,
                          is_highest_first ? reroll_order::highest_first : reroll_order::lowest_first);
    const pool_mixture<int> grown = exploding_pool(kind, count, picks, depth);
    require_same(changed.evaluate(from_highest), rerolled);
    require_same(grown.evaluate(from_highest), exploded);
    const auto top = keep_highest(1);
    if (count == 0) continue;
    REQUIRE((changed + grown + pool(die(2), 1)).evaluate(top) ==
            highest_of({changed.evaluate(top), grown.evaluate(top), die(2)}));
    REQUIRE(opposed(grown, pool(die(4), 1)).evaluate(compare_pairs()).probability(1) ==
            (grown.evaluate(top) - die(4)).at_least(1));
  }
}

TEST_CASE("a position that a hand lacks is refused") {
  REQUIRE_REFUSED(bad_input, "a hand of 3 has no position 4 from the lowest",
                  pool(die(6), 3).evaluate(nth_lowest(4)));
  REQUIRE_REFUSED(bad_input, "counts from 1", nth_highest(0));
  REQUIRE_REFUSED(bad_input, "a position is 0", keep_positions({0}));
  REQUIRE_REFUSED(bad_input, "at least one", highest_of(std::vector<distribution<int>>{}));
  REQUIRE_REFUSED(too_large, "limit", exploding_pool(die(6), 100'000, 100));
  REQUIRE((pool(certain(INT_MAX - 6), 1) + pool(die(6), 3)).evaluate(keep_highest(2)).highest() == INT_MAX);
}
