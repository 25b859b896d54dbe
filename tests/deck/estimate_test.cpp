#include "best_play_cases.hpp"
#include "random_game.hpp"

static_assert(!std::is_constructible_v<rational, deck::estimate>);

namespace {

bool covers(const deck::estimate& sampled, const rational& value) {
  return sampled.low <= to_double(value) && to_double(value) <= sampled.high;
}

} // namespace

TEST_CASE("an interval covers the exact value as often as it claims") {
  const deck::scenario dealt(deck::decklist(60, {{"a", 4}, {"land", 24}}), {deck::draw(7)});
  for (const auto& [text, value] :
       {std::pair{"land >= 3", dealt.chance(deck::count{"land"} >= 3)},
        {"a >= 3", dealt.chance(deck::count{"a"} >= 3)},
        {"count land", rational{14, 5}},
        {"a given land >= 4", dealt.chance(deck::has("a"), deck::count{"land"} >= 4)}}) {
    int misses = 0;
    for (std::uint64_t seed = 0; seed < 1000; ++seed)
      misses += covers(estimate_of(dealt, deck::parse_question(text), {400, seed}), value) ? 0 : 1;
    INFO(text << " missed " << misses);
    // A true 99% interval misses 10 on average, and more than 22 once in 4,000 times.
    REQUIRE(misses <= 22);
  }
  // Nor is it wider than it need be: 2.576 standard errors on each side, and a few percent for the
  // corrections.
  for (const auto& [text, variance] :
       {std::pair{"a", 0.3995 * 0.6005}, {"count land", 7 * 0.4 * 0.6 * 53 / 59}}) {
    const deck::estimate sampled = estimate_of(dealt, deck::parse_question(text), {400'000});
    const double widths = (sampled.high - sampled.low) / (2 * 2.576 * std::sqrt(variance / 400'000));
    REQUIRE((0.99 < widths && widths < 1.05));
  }
}

TEST_CASE("played games agree with every ordering, and never beat the best play") {
  double shortfall = 0;
  int with_choices = 0;
  for (unsigned seed = 0; seed < 160; ++seed) {
    const plain::random_game made(seed, seed % 2 == 0 ? plain::shape::fixed_policy : plain::shape::choices);
    const double best = to_double(made.brute_force());
    const deck::estimate sampled = estimate_of(made.scenario(), made.question(), {10'000, seed});
    INFO("seed " << seed << ", " << made.describe() << ": " << sampled << " against " << best);
    // So many trials need more than 99%; the whole width is about five standard errors.
    const double error = sampled.high - sampled.low;
    REQUIRE(sampled.value <= best + error);
    if (!made.scenario().has_choices()) REQUIRE(sampled.value >= best - error);
    with_choices += made.scenario().has_choices() ? 1 : 0;
    shortfall += made.scenario().has_choices() ? best - sampled.value : 0;
  }
  REQUIRE(shortfall / with_choices < 0.005);
}

TEST_CASE("a plan comes within a point of the best play on real questions") {
  for (const best_play_cases::solved_case& one : best_play_cases::all()) {
    const deck::estimate sampled =
        estimate_of(one.scenario(), deck::parse_question(one.question), {50'000, 1, 2});
    INFO(one.name << ": " << sampled);
    REQUIRE(sampled.low <= to_double(q(one.value)));
    REQUIRE(sampled.value >= to_double(q(one.value)) - 0.01);
  }
  REQUIRE(best_play_cases::turn_two({50'000, 1, 2}).value > 0.72);
}

TEST_CASE("a plan gains nothing where only a peek would help") {
  const deck::decklist cards(4, {{"a", 2}});
  for (const char* guess :
       {"either { draw 1 } or { draw 1 to x face down; draw 1 }",
        "draw 2 to prizes; either { draw 1 } or { move 1 random from prizes to hand }",
        "draw 4; move all from hand to bottom; either { draw 1 } or { draw 1 to x; draw 1 }",
        "draw 4; move all from hand to bottom; draw 1 to x face down; either { draw 1 } or { move all from x "
        "to hand }"}) {
    INFO(guess);
    REQUIRE(covers(estimate_of(deck::scenario(cards, deck::parse_steps(guess)), {deck::has("a")}, {20'000}),
                   {1, 2}));
  }
}

TEST_CASE("a seed gives one result on any number of threads") {
  const best_play_cases::solved_case one = best_play_cases::all().at(9);
  const auto run = [&](std::uint64_t seed, unsigned threads) {
    const auto guide =
        estimate_how_to_play(one.scenario(), deck::parse_question(one.question), 2, {5'000, seed, threads});
    return std::pair{guide.value, guide.decisions.at(1).moves.at(0).value};
  };
  const auto alone = run(3, 1);
  REQUIRE(run(3, 2) == alone);
  REQUIRE(run(3, 7) == alone);
  REQUIRE(run(4, 1) != alone);
}

TEST_CASE("programs that share an estimate through a relay give the answer of one") {
  const best_play_cases::solved_case one = best_play_cases::all().at(9);
  const auto run = [&](deck::relay* shared) {
    const deck::sampling games{.games = 800'003, .threads = 2, .practice_work = 30'000'000, .shared = shared};
    const auto guide = estimate_how_to_play(one.scenario(), deck::parse_question(one.question), 0, games);
    return std::tuple{guide.value, guide.failures.at(0).cause, guide.failures.at(0).share};
  };
  deck::relay first{.parts = 3};
  REQUIRE_THROWS_AS(run(&first), deck::handed_over);
  deck::relay last{.parts = 3, .notes = first.notes};
  for (unsigned part = 0; part < 3; ++part) {
    deck::relay helper{.parts = 3, .part = part, .notes = first.notes};
    REQUIRE_THROWS_AS(run(&helper), deck::handed_over);
    last.notes.push_back(helper.notes.back());
  }
  deck::relay short_of_one = last;
  short_of_one.notes.pop_back();
  REQUIRE(run(&last) == run(nullptr));
  REQUIRE_REFUSED(bad_input, "is missing", run(&short_of_one));
}

TEST_CASE("an estimated guide agrees with the exact one") {
  const best_play_cases::solved_case one = best_play_cases::all().at(9);
  const deck::question asked = deck::parse_question(one.question);
  const auto best = how_to_play(one.scenario(), asked, 3).decisions;
  const auto sampled = estimate_how_to_play(one.scenario(), asked, 3, {60'000}).decisions;
  REQUIRE(sampled.size() == 3);
  for (std::size_t hand = 0; hand < 3; ++hand) {
    REQUIRE(sampled[hand].cards == best[hand].cards);
    REQUIRE(covers(sampled[hand].chance, best[hand].chance));
    for (std::size_t move = 0; move < best[hand].moves.size(); ++move) {
      REQUIRE(sampled[hand].moves.at(move).move == best[hand].moves[move].move);
      REQUIRE(covers(sampled[hand].moves[move].value, best[hand].moves[move].value));
    }
  }
}

TEST_CASE("an estimate keeps to its limits") {
  const deck::scenario dealt(deck::decklist(10, {{"a", 1}}), {deck::draw(1)});
  REQUIRE_REFUSED(bad_input, "number of games", estimate_of(dealt, {deck::has("a")}, {0}));
  REQUIRE_REFUSED(over_budget, "fewer games", estimate_of(dealt, {deck::has("a")}, {1'000'000'000}));
  REQUIRE_REFUSED(impossible, "never held", estimate_of(dealt, deck::parse_question("a given a >= 2")));
  REQUIRE_REFUSED(
      impossible, "never end",
      estimate_of(dealt.then(deck::draw_until(1, deck::count{"a"} >= 2)), {deck::has("a")}, {10, 1, 2}));
  REQUIRE_REFUSED(
      cancelled, "cancelled",
      estimate_of(dealt, {deck::has("a")}, {}, {.progress = [](std::uint64_t) { return false; }}));
}

TEST_CASE("the plan does not depend on the number of games, and more practice goes on from it") {
  std::vector<deck::estimate> scores;
  const auto practice_with = [&](std::uint64_t games, std::uint64_t practice) {
    scores.clear();
    const deck::estimate sampled = best_play_cases::turn_two(
        {.games = games, .threads = 2, .practice = practice, .on_practice = [&](const deck::estimate& rough) {
           scores.push_back(rough);
         }});
    REQUIRE_FALSE(sampled.is_still_improving);
    return std::pair(sampled, scores);
  };
  const auto few = practice_with(100, 1), many = practice_with(40'000, 1), longer = practice_with(40'000, 3);
  REQUIRE(few.second.size() >= 3);
  REQUIRE(few.second == many.second);
  REQUIRE(longer.second == many.second);
  REQUIRE(longer.first != many.first);
  REQUIRE(longer.first.value - many.first.value < 0.015);
  REQUIRE_REFUSED(bad_input, "practice", best_play_cases::turn_two({.practice = 0}));
}

TEST_CASE("a plan whose practice is cut short is measured, and says so") {
  const deck::estimate sampled = best_play_cases::turn_two({.games = 2000, .practice_work = 100'000'000});
  REQUIRE(sampled.is_still_improving);
  REQUIRE(sampled.value > 0.5);
  REQUIRE(to_string(sampled).ends_with("by a plan that was still improving)"));
}

TEST_CASE("a rare hand is rated by many games, where only the deck is hidden") {
  const deck::scenario played(deck::decklist(40, {{"a", 8}, {"b", 1}}),
                              deck::parse_steps("draw 1; if b { either { draw 3 } or { draw 1 } }"));
  const deck::question asked{deck::has("a")};
  const auto best = how_to_play(played, asked, 1).decisions.at(0).moves.at(0);
  int misses = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const deck::sampling games{.games = 2000, .seed = seed, .practice_work = 10'000'000};
    const deck::estimate rated =
        estimate_how_to_play(played, asked, 1, games).decisions.at(0).moves.at(0).value;
    REQUIRE(rated.games == 1000); // of about 50 deals
    misses += covers(rated, best.value) ? 0 : 1;
  }
  CHECK(misses <= 4);
}

TEST_CASE("the intervals of a guide, of differences and of causes cover as often as they claim, with prizes "
          "and searches") {
  // The first search shows the prizes, so every deal of one hand must be new.
  const deck::scenario played(deck::decklist(20, {{"a", 1}, {"b", 1}, {"c", 2}}),
                              deck::parse_steps("draw 4 to prizes; draw 1; move 1 b from deck to discard;"
                                                "either { move 1 a from deck to hand } or { draw 2 }"));
  const deck::question asked{deck::has("a") && !deck::has("c")};
  const auto best = how_to_play(played, asked, 10);
  const std::vector<std::vector<int>> lists{{1, 1, 2, 16}, {1, 1, 3, 15}};
  const auto chance_of = [&](const std::vector<int>& counts) {
    return how_to_play(played.covering(lists).with_counts(counts), asked, 0).value;
  };
  struct coverage {
    int misses = 0, tries = 0;
  };
  std::map<std::string, coverage> by_sort;
  const auto note = [&](const char* sort, const deck::estimate& sampled, const rational& truth) {
    by_sort[sort].misses += covers(sampled, truth) ? 0 : 1;
    ++by_sort[sort].tries;
  };
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const deck::sampling games{.games = 10'000, .seed = seed, .threads = 2, .practice_work = 30'000'000};
    const auto guide = estimate_how_to_play(played, asked, 1, games);
    note("value", guide.value, best.value);
    const auto& hand = guide.decisions.at(0);
    REQUIRE(hand.cards == "1 other");
    // The hand is `b` or a blank, and the search fails if `a` is among the 4 prizes of the other 19.
    note("hand", hand.chance, {17, 20});
    note("move", hand.moves.at(0).value, {15, 19});
    const auto is_prized = [](const deck::failure_cause& one) { return one.cause == "a was prized"; };
    note("cause", std::find_if(guide.failures.begin(), guide.failures.end(), is_prized)->share,
         rational(4, 20) / (1 - best.value));
    deck::sampling for_four = games;
    for_four.practice_work = 4 * 30'000'000;
    note("difference", estimate_each(played, lists, asked, for_four).at(1).difference,
         chance_of(lists[1]) - chance_of(lists[0]));
  }
  for (const auto& [sort, counted] : by_sort) {
    INFO(sort << " missed " << counted.misses << " of " << counted.tries);
    CHECK(counted.misses <= 4); // a true 99% interval misses more than that of 60 once in 3,000 times
  }
}
