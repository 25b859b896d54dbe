#include "best_play_cases.hpp"
#include "random_game.hpp"

#include <exodds/deck/detail/machine/step_game.hpp>
#include <exodds/play/detail/estimate/estimator.hpp>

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

TEST_CASE("a plan's moves do not change when hidden cards are permuted") {
  using namespace deck::detail;
  const deck::scenario played =
      best_play_cases::stage_two_deck("play; move all from bench to ready; draw 1; play");
  const work_meter meter;
  const program rules = compile_by_name(
      played.cards(), played.nodes(), deck::parse_condition("starter in ready and evolved and candy"), meter);
  const estimator trained(step_game(rules), {{played.cards().counts()}, {1000}}, meter);
  const plan<step_game>& learned = trained.learned();
  int decisions = 0, with_other_prizes = 0, with_other_futures = 0;
  move_list moves, twin_moves;
  for (std::uint64_t number = 0; number < 400; ++number) {
    shuffled_game real(learned.start);
    real.start(trained.decks().front(), {7, number});
    for (real.run(moves); !moves.empty(); ++decisions) {
      shuffled_game twin = real;
      twin.hidden.redeal(twin.game.cards, {8, number + 1000 * static_cast<std::uint64_t>(decisions)});
      with_other_prizes += twin.game.cards != real.game.cards ? 1 : 0;
      const player_move chosen = player(learned).choose(real, moves);
      REQUIRE(player(learned).choose(twin, moves) == chosen);
      real.make(chosen);
      twin.make(chosen);
      real.run(moves);
      twin.run(twin_moves);
      with_other_futures += std::equal(real.game.cards[hand_row].begin(), real.game.cards[hand_row].end(),
                                       twin.game.cards[hand_row].begin())
                                ? 0
                                : 1;
    }
  }
  REQUIRE(with_other_prizes > 400);
  REQUIRE(with_other_futures > 200);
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

TEST_CASE("sample games tell each draw and move of a game that succeeded") {
  const deck::scenario played(
      deck::decklist({{"ball", 1}, {"goal", 1}, {"junk", 30}}),
      deck::parse_steps("move 1 ball from deck to hand; move 1 goal from deck to discard; draw 2;"
                        "card ball { draw 1; choose 1 goal from discard to hand }; play"));
  const auto samples = estimate_how_to_play(played, {deck::has("goal")}, 0, {.games = 100}).samples;
  REQUIRE(samples.size() == 3);
  for (const deck::sample_game& game : samples) {
    REQUIRE(game.turns.size() == 1);
    REQUIRE(game.turns[0].drawn == "2 junk");
    REQUIRE(game.turns[0].moves ==
            std::vector<std::string>{"play ball", "draw 1 junk", "choose goal to hand"});
  }
  REQUIRE(estimate_how_to_play(played, {deck::has("junk", "discard")}, 0, {.games = 100}).samples.empty());
}
