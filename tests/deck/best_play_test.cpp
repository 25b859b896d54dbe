#include "best_play_cases.hpp"
#include "random_game.hpp"

namespace {

rational exact_value(const deck::scenario& played, const deck::question& asked) {
  const auto* counted = std::get_if<deck::count>(&asked.asked);
  return counted != nullptr ? played.mean(*counted) : played.chance(std::get<deck::condition>(asked.asked));
}

deck::scenario small_game(const std::string& steps) {
  return deck::scenario(deck::decklist(10, {{"a", 3}, {"b", 2}}).with_group("g", {"a", "b"}),
                        deck::parse_steps(steps));
}

} // namespace

TEST_CASE("best play matches every policy on every ordering of the deck") {
  for (const auto& [shape, games, fewest_uncertain] : {std::tuple{plain::shape::choices, 450U, 120},
                                                       {plain::shape::doubt, 80U, 40},
                                                       {plain::shape::fixed_policy, 200U, 50}}) {
    int uncertain = 0;
    for (unsigned seed = 0; seed < games; ++seed) {
      const plain::random_game made(seed, shape);
      INFO("seed " << seed << ", " << made.describe());
      const deck::scenario played = made.scenario();
      const rational expected = made.brute_force();
      REQUIRE(exact_value(played, made.question()) == expected);
      REQUIRE(to_string(deck::parse_steps(to_string(played))) == to_string(played));
      uncertain += expected.denominator() != 1 ? 1 : 0;
    }
    REQUIRE(uncertain > fewest_uncertain);
  }
}

TEST_CASE("a guide's best moves add up to the value of the game") {
  int checked = 0;
  for (unsigned seed = 0; seed < 400; ++seed) {
    const plain::random_game made(seed, seed % 4 == 0 ? plain::shape::doubt : plain::shape::choices);
    if (!made.scenario().has_choices()) continue;
    INFO("seed " << seed << ", " << made.describe());
    const deck::play_guide<rational> guide = how_to_play(made.scenario(), made.question(), 10'000);
    rational met, earned;
    for (const deck::first_decision<rational>& one : guide.decisions) {
      met += one.chance;
      earned += one.chance * one.moves.front().value;
    }
    // Games that never come to a decision are in no row.
    REQUIRE((met == 1 ? earned == guide.value : met < 1 && earned <= guide.value));
    checked += met == 1 ? 1 : 0;
  }
  REQUIRE(checked > 100);
}

TEST_CASE("real questions about best play") {
  for (const best_play_cases::solved_case& one : best_play_cases::all()) {
    INFO(one.name);
    REQUIRE(one.scenario().chance(deck::parse_condition(one.question)) == q(one.value));
  }
}

TEST_CASE("a useless card's name can hint at the prizes") {
  // A card that was seen and shuffled back is in the deck. Drawing a different name shows that it still is.
  const deck::steps steps =
      deck::parse_steps("draw 1; draw 2 to prizes; move all from hand to deck; draw 2; "
                        "either { flip 60% { move 1 random from prizes to hand } } or { draw 1 }");
  REQUIRE(deck::scenario(deck::decklist({{"a", 1}, {"c", 3}, {"d", 1}}), steps).chance(deck::has("a")) ==
          rational{37, 60});
  REQUIRE(deck::scenario(deck::decklist({{"a", 1}, {"c", 4}}), steps).chance(deck::has("a")) ==
          rational{3, 5});
}

TEST_CASE("code and text build the same choices") {
  using namespace deck;
  const steps built{declare_card("a", {choose_exactly(2, "any", {"hand", top_of_deck}), draw_up_to(3)},
                                 {.to = "bench", .once = "turn", .only_if = each({"a", "b"}, "discard")}),
                    declare_action("dig", {look_and_choose(3, 1, "g", "bottom"),
                                           flip({draw_face_down(1, "lost")}, {shuffle()}, {1, 4})}),
                    either({{}, {play()}, {choose(1, "b", {"deck", "hand"})}})};
  const std::string text = "card a to bench once turn if each(a, b) in discard { choose exactly 2 any from "
                           "hand to top of deck; draw up to 3 }; "
                           "action dig { look 3 choose 1 g rest to bottom; flip 1/4 { draw 1 to lost face "
                           "down } else { shuffle } }; "
                           "either {  } or { play } or { choose 1 b from deck to hand }";
  REQUIRE(to_string(built) == text);
  REQUIRE(to_string(parse_steps(text)) == text);
  REQUIRE(to_string(parse_steps("FLIP 25%\n{ }\nEither\n{ }\nor { Draw Up To 1 }")) ==
          "flip 1/4 {  }; either {  } or { draw up to 1 }");
}

TEST_CASE("the new words are still names") {
  for (const std::string name : {"choose", "exactly", "rest", "either", "card", "once", "action", "play",
                                 "up", "flip", "top", "of", "face", "down"}) {
    const auto named = [&](const char* text) { return text::replace_all(text, "@", name); };
    const deck::decklist cards(4, {{name, 1}});
    REQUIRE(
        deck::scenario(cards, deck::parse_steps(named("draw 1 to @; move 1 @ from @ to hand; look 1 take @")))
            .chance(deck::parse_condition(name)) == rational{1, 2});
    const deck::steps played =
        deck::parse_steps_from("", named("draw 1; card @ to @ once @ { look 1 choose 1 @ rest to @ }; play"),
                               {{deck::has(name, name)}});
    REQUIRE(deck::scenario(cards, played).chance(deck::has(name, name)) == rational{1, 4});
  }
  REQUIRE(small_game(R"(move 3 a from deck to "top of deck"; draw 7)")
              .chance(deck::has("a", "top of deck") && !deck::has("a")) == 1);
}

TEST_CASE("a guide rates each move from one position") {
  const deck::decklist cards(12, {{"ball", 1}, {"cycle", 1}, {"target", 2}});
  const deck::scenario played =
      deck::scenario::from_known(cards, {{"hand", {{"ball", 1}, {"cycle", 1}}}})
          .then(deck::parse_steps("card ball once x { flip 1/3 { choose 1 target from deck to hand } }; card "
                                  "cycle once x { draw 1 }; play"));
  const deck::play_guide<rational> guide = how_to_play(played, {deck::has("target")});
  REQUIRE(guide.decisions.size() == 1);
  const deck::first_decision<rational>& only = guide.decisions.front();
  REQUIRE(text::concat(only.cards, " @ ", only.chance) == "1 ball, 1 cycle @ 1");
  std::string moves;
  for (const auto& [move, value, then] : only.moves) moves += text::concat(move, ' ', value, "; ");
  REQUIRE(moves == "play ball 1/3; play cycle 1/5; stop 0; ");
}

TEST_CASE("the best mulligan is the best of the rules for keeping") {
  const deck::decklist cards(20, {{"land", 8}});
  const deck::condition goal = deck::between({"land"}, 3, 4);
  rational best;
  for (int low = 0; low <= 4; ++low)
    for (int high = low; high <= 7; ++high)
      best = std::max(best, deck::scenario(cards, deck::magic({.turn = 2,
                                                               .keep = deck::between({"land"}, low, high),
                                                               .mulligans = 1,
                                                               .bottom = {"other"}}))
                                .chance(goal));
  const deck::scenario chosen(cards, deck::magic({.turn = 2, .mulligans = 1, .best_mulligan = true}));
  // It does better than any, since it can also put a land under.
  REQUIRE(chosen.chance(goal) > best);
  REQUIRE(to_string(chosen) == "draw 7; either {  } or { move all from hand to deck; draw 7; choose exactly "
                               "1 any from hand to bottom }; draw 1");
  const rational after_one =
      deck::scenario(cards,
                     deck::magic({.turn = 2, .mulligans = 1, .best_mulligan = true, .mulligans_taken = 1}))
          .chance(goal);
  for (const auto& hand : how_to_play(chosen, {goal}).decisions)
    REQUIRE(hand.moves[hand.moves.front().move == "keep" ? 1 : 0].value == after_one);
}

TEST_CASE("faulty choices are refused with their place") {
  const deck::condition any = deck::has("b");
  REQUIRE_REFUSED(bad_input, "line 2, column 3: the card 'a' is declared twice",
                  small_game("card g { }\n  card a { draw 1 }; play"));
  REQUIRE_REFUSED(bad_input, "line 1, column 15: the action 'X' is declared twice",
                  small_game("action x { }; action X { }"));
  REQUIRE_REFUSED(bad_input, "line 1, column 9: 'play' has nothing", small_game("draw 1; play; card a { }"));
  REQUIRE_REFUSED(bad_input, "line 1, column 10: 'play' inside", small_game("card a { play }"));
  REQUIRE_REFUSED(bad_input, "column 8: a card or action cannot be declared inside",
                  small_game("if a { card a { } }"));
  REQUIRE_REFUSED(bad_input, "line 2, column 1: the player cannot choose from 'prizes'",
                  small_game("draw 2 to prizes\nchoose 1 a from prizes to hand"));
  REQUIRE_REFUSED(bad_input, "line 1, column 24: the player cannot choose from 'x'",
                  small_game("draw 2 to x face down; choose 1 a from x to hand"));
  for (const std::string zone : {"deck", "bottom", "prizes", "x"})
    REQUIRE_REFUSED(
        bad_input, "line 2, column 1: 'a in " + zone + "' tests a hidden zone",
        small_game("draw 1 to prizes; draw 1 to x face down\nif a in " + zone + " { }; either { } or { }"));
  REQUIRE_REFUSED(bad_input, "line 1, column 1: unknown card or group 'c'", small_game("card c { }; play"));
  REQUIRE_REFUSED(bad_input, "in quotes is a plain pile",
                  small_game(R"(choose 1 a from deck to "top of deck")"));
  REQUIRE_REFUSED(bad_input, "column 6: the chance of a flip is 3/2", small_game("flip 3/2 { }"));
  REQUIRE_REFUSED(bad_input, "line 1, column 9: a step moves",
                  small_game("draw 1; choose 1 a from hand to hand"));
  REQUIRE_REFUSED(bad_input, "expected 'or'", small_game("either { }"));
  REQUIRE_REFUSED(bad_input, "'given'", small_game("either { } or { draw 1 }").chance(any, any));
  REQUIRE_REFUSED(bad_input, "ask for the mean", small_game("either { } or { draw 1 }").counts({"a"}));
  REQUIRE_REFUSED(bad_input, "no choice", how_to_play(small_game("draw 1"), {any}));
  REQUIRE_REFUSED(over_budget, "ask for an estimate",
                  best_play_cases::stage_two_deck("play").chance(deck::has("candy") && deck::has("evolved"),
                                                                 std::nullopt, {.work = 50'000'000}));
}

TEST_CASE("an endless loop is refused by name, exactly or not") {
  for (const char* loop :
       {"card a to hand { flip { shuffle } }", "action a { draw 1; move all b from hand to discard }",
        "card a { move 1 a from discard to hand; draw 1; move all b from hand to deck }"}) {
    const deck::scenario played =
        small_game(text::concat("draw 2; draw 2 to prizes\n", loop, "; play; draw 4"));
    const deck::question asked = deck::parse_question("b >= 2 and a >= 3");
    for (const std::string& message : {refusal<error>([&] { (void)how_to_play(played, asked); }),
                                       refusal<error>([&] { (void)estimate_of(played, asked); })}) {
      INFO(loop << ": " << message);
      REQUIRE(message.starts_with("line 2, column 1: "));
      REQUIRE(message.find("'a'") != std::string::npos);
    }
  }
  // This one uses up the hand, so it ends.
  REQUIRE(small_game("draw 3; action mill if any { choose exactly 1 any from hand to discard }; play")
              .mean({"a", "discard"}) == rational{9, 10});
}
