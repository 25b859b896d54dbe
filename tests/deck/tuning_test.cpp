// Opening hands, swaps and tuning, against every hand of a small deck.

#include "support.hpp"

#include <exodds/deck.hpp>

#include <bit>

namespace tuning_test {

using namespace exodds::deck;
using holding = std::function<bool(const std::vector<int>&)>;

/// The share of hands that pass, given the count in hand of each card.
rational by_every_hand(const std::vector<int>& copies, int size, const holding& passes) {
  std::vector<std::size_t> cards;
  for (std::size_t name = 0; name < copies.size(); ++name)
    cards.insert(cards.end(), static_cast<std::size_t>(copies[name]), name);
  int passed = 0, hands = 0;
  for (unsigned hand = 0; hand < 1U << cards.size(); ++hand) {
    if (std::popcount(hand) != size) continue;
    std::vector<int> held(copies.size());
    for (std::size_t i = 0; i < cards.size(); ++i) held[cards[i]] += static_cast<int>(hand >> i & 1U);
    ++hands;
    passed += passes(held) ? 1 : 0;
  }
  return {passed, hands};
}

bool has_both(const std::vector<int>& held) { return held[0] > 0 && held[1] > 0; }

trial both_in_three(const decklist& cards) { return {cards, steps{draw(3)}, {has("a") && has("b")}}; }

TEST_CASE("an opening hand agrees with every hand") {
  std::mt19937 random(7);
  for (int round = 0; round < 40; ++round) {
    const auto up_to = [&](unsigned most) { return static_cast<int>(random() % (most + 1)); };
    const std::vector<int> copies{1 + up_to(3), up_to(3), up_to(2), 2 + up_to(1)};
    const int size = 1 + up_to(2), left = up_to(2);
    const drawn_hand hand(decklist({{"a", copies[0]}, {"b", copies[1]}, {"c", copies[2]}, {"d", copies[3]}})
                              .with_group("ab", {"a", "b"}),
                          size);
    const auto share = [&](const holding& passes) { return by_every_hand(copies, size, passes); };
    const auto passes = [&](const auto& held) {
      return (held[0] > 0 && held[0] + held[1] > 1) || copies[2] - held[2] == left;
    };
    const condition asked = each({"a", "ab"}) || count{"c", "deck"} == left;
    REQUIRE(hand.chance(asked) == share(passes));
    REQUIRE(hand.chance(asked, has("d")) == share([&](const auto& held) {
                                              return passes(held) && held[3] > 0;
                                            }) / share([](const auto& held) { return held[3] > 0; }));
    REQUIRE(hand.counts({"ab"}).probability(1) ==
            share([](const auto& held) { return held[0] + held[1] == 1; }));
  }
  const decklist cards(60, {{"a", 4}});
  REQUIRE_THROWS_AS(drawn_hand(cards, 61), bad_input);
  REQUIRE_THROWS_AS(drawn_hand(cards, 7).chance(has("a", "prizes")), bad_input);
  REQUIRE_THROWS_AS(drawn_hand(cards, 7).chance(has("a"), count{"a"} > 4), impossible);
}

TEST_CASE("each swap is the change in the share of hands") {
  const swap_report found = swaps(both_in_three(decklist({{"a", 4}, {"b", 2}, {"c", 4}})), {.game = "mtg"});
  const rational now = by_every_hand({4, 2, 4}, 3, has_both);
  REQUIRE_FALSE(found.sampled);
  REQUIRE(found.unchanged.value == now);
  REQUIRE(found.put_in == blank_card);
  REQUIRE(found.taken_out == "c");
  REQUIRE(found.one_more.size() == 1); // a is at the limit
  REQUIRE(found.one_more[0].rated.difference == by_every_hand({4, 3, 3}, 3, has_both) - now);
  REQUIRE(found.one_fewer.back().listed == card{"b", 2});
  REQUIRE(found.one_fewer.back().rated.value == by_every_hand({4, 1, 5}, 3, has_both));
}

TEST_CASE("a swap never takes the last card that a game needs to start") {
  const trial tried{decklist(20, {{"basic", 1}, {"a", 2}}), pokemon(), {has("a")}};
  const swap_report found = swaps(tried);
  REQUIRE(found.one_fewer.size() == 1);
  REQUIRE(found.one_fewer[0].listed.name == "a");
}

TEST_CASE("lists are compared by name, in any order") {
  const decklist first({{"a", 4}, {"b", 2}, {"c", 4}}), second({{"d", 3}, {"b", 5}, {"a", 1}});
  const ratings found = compare(both_in_three(first), {first, second});
  REQUIRE(found.each.size() == 2);
  REQUIRE(found.each[1].difference ==
          by_every_hand({1, 5, 3}, 3, has_both) - by_every_hand({4, 2, 4}, 3, has_both));

  const trial grouped{first.with_group("good", {"a"}), steps{draw(1)}, {has("good")}};
  REQUIRE_THROWS_AS(compare(grouped, {first, second}), missing_fact);
  REQUIRE(compare(grouped, {first, second.with_group("good", {"d"})}).each[1].value == rational(4, 9));
}

TEST_CASE("tuning ranks every way to fill the slots") {
  const trial tried = both_in_three(decklist(10, {{"a", 1}, {"b", 2}}));
  const tuning found = tune(tried, {{"a", {1, 6}}, {"b", {2, 5}}});
  REQUIRE(found.ranking.size() == 23); // 6 and 5 do not fit
  REQUIRE(found.ranking.front().copies == std::vector{5, 5});
  REQUIRE(found.ranking.back().is_current);
  for (const auto& [copies, is_current, rated] : found.ranking)
    REQUIRE(rated.value == by_every_hand({copies[0], copies[1], 10 - copies[0] - copies[1]}, 3, has_both));
  REQUIRE_THROWS_AS(tune(both_in_three(decklist({{"a", 5}, {"b", 5}})), {{"a", {1, 6}}}), needs_filler);
  REQUIRE_THROWS_AS(tune(tried, {{"a", {1, 2}}, {"A", {1, 2}}}), bad_input);
}

TEST_CASE("the method decides between a fraction and an estimate") {
  const trial tried = both_in_three(decklist(10, {{"a", 3}, {"b", 2}}));
  const rational truth = by_every_hand({3, 2, 5}, 3, has_both);
  REQUIRE(rate(tried).value == truth);
  const estimate sampled = rate(tried, {.how = method::estimate, .games = 2000}).sampled.value().value;
  REQUIRE(sampled.games == 2000);
  REQUIRE((in_millionths(sampled.low) < truth && truth < in_millionths(sampled.high)));

  const auto is_estimated = [](method how, bool is_beyond_exact, std::uint64_t work) {
    const auto exactly = [&](const budget& limits) {
      work_meter(limits).spend(work);
      return false;
    };
    return by_method({how}, {1, is_beyond_exact}, exactly,
                     [](const sampling&, const budget&) { return true; }, {.work = 1000});
  };
  REQUIRE_FALSE(is_estimated(method::exact_if_quick, false, 100));
  REQUIRE(is_estimated(method::exact_if_quick, false, 101));
  REQUIRE(is_estimated(method::exact_if_quick, true, 0));
  REQUIRE_FALSE(is_estimated(method::exact, true, 1000));
  REQUIRE_THROWS_AS(is_estimated(method::exact, false, 1001), over_budget);
}

TEST_CASE("a question past any exact budget has a type of its own") {
  const scenario played(decklist(12, {{"a", 3}}),
                        parse_steps("draw 2 to prizes; draw 2; either { draw 1 } or { }; draw 2 until a"));
  REQUIRE_THROWS_AS(played.chance(count{"a"} >= 2), needs_estimate);
}

} // namespace tuning_test
