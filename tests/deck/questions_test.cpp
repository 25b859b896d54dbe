#include "support.hpp"

#include <exodds/counting.hpp>
#include <exodds/deck.hpp>

TEST_CASE("conditions on separate groups need no joint table") {
  constexpr int groups = 14;
  std::vector<deck::card> named;
  std::vector<std::string> names;
  named.reserve(groups);
  for (int i = 0; i < groups; ++i) named.push_back({names.emplace_back(text::concat('g', i)), 6});
  // Inclusion and exclusion, over the groups that are missed.
  rational all_drawn;
  for (int missed = 0; missed <= groups; ++missed)
    all_drawn += rational(choose(groups, missed) * choose(99 - 6 * missed, 20) * (missed % 2 == 0 ? 1 : -1),
                          choose(99, 20));
  const deck::scenario opening(deck::decklist(99, named), {deck::draw(20)});
  const auto chance = [&](const std::string& asked) {
    return opening.chance(deck::parse_condition(asked), std::nullopt, {.outcomes = 1000});
  };
  REQUIRE(chance(text::join(names, " and ")) == all_drawn);
  REQUIRE(chance("each(" + text::join(names, ", ") + ')') == all_drawn);
  REQUIRE(chance(text::join(names, " = 0 or ") + " = 0") == 1 - all_drawn);
}

TEST_CASE("a group named any changes nothing that does not name it") {
  const deck::decklist cards(10, {{"a", 3}, {"b", 2}});
  const deck::steps played = deck::parse_steps("draw 2 to prizes; draw 3 until a <= 1");
  REQUIRE(deck::scenario(cards.with_group("any", {"b"}), played).chance(deck::has("a")) ==
          rational{131, 200});
  REQUIRE(deck::scenario(cards, played).chance(deck::has("a")) == rational{131, 200});
}

TEST_CASE("a curve shares one budget among its points") {
  const auto by_draws = [](int draws, const budget& limits) {
    return deck::scenario(deck::decklist(60, {{"a", 4}}), {deck::draw(draws)})
        .chance(deck::has("a"), std::nullopt, limits);
  };
  const work_meter one_point;
  REQUIRE(by_draws(7, one_point) == deck::by_turn({7, 8}, by_draws).at(7));
  REQUIRE_REFUSED(over_budget, "budget", deck::by_turn({1, 50}, by_draws, {.work = 10 * one_point.spent()}));
}
