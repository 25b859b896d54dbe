#include "plain_pokemon.hpp"

#include <exodds/deck.hpp>

namespace {

using deck::card_game;

/// Deals those cards to the hand, and plays.
rational with_hand(const std::vector<deck::card>& hand, deck::turn_setup setup, const std::string& text) {
  std::vector<deck::card> cards = hand;
  cards.push_back({"Filler", 20});
  setup.facts.push_back({"Filler"});
  setup.opening.emplace();
  for (const deck::card& one : hand)
    setup.opening->push_back(deck::move(one.copies, one.name, {"deck", "hand"}));
  const deck::question asked = deck::parse_question(text);
  return how_to_play(play_turns(deck::decklist(cards), setup, asked).game, asked, 0).value;
}

const std::vector<deck::card_facts> ralts_line{
    {"Ralts", {"basic"}},
    {"Kirlia", {"stage1", "has-ability"}, {}, {"Ralts"}, {"Refinement"}},
    {"Gardevoir", {"stage2"}, {}, {"Kirlia", "Ralts"}},
    {"Pikachu", {"basic"}},
    {"Blank"}};

} // namespace

TEST_CASE("Pokémon's turns agree with a plain game on random small decks") {
  using namespace plain_pokemon;
  const std::vector<std::pair<std::string, std::function<bool(const position&)>>> goals{
      {"Gardevoir in board", [](const position& now) { return now.on_board(gardevoir) >= 1; }},
      {"Gardevoir in board >= 2", [](const position& now) { return now.on_board(gardevoir) >= 2; }},
      {"Kirlia in board and Ralts in board",
       [](const position& now) { return now.on_board(kirlia) >= 1 && now.on_board(ralts) >= 1; }},
      {"evolution in board >= 2 and Blank",
       [](const position& now) {
         return now.on_board(kirlia) + now.on_board(gardevoir) >= 2 && now.hand[blank] >= 1;
       }},
      {"any in board >= 3", [](const position& now) { return now.board.size() >= 3; }}};
  int in_doubt = 0;
  for (unsigned seed = 0; seed < 40; ++seed) {
    seeded random(seed);
    pile copies{random.between(1, 2), random.between(1, 2), 2};
    for (const std::size_t kind : {pikachu, candy, nest, nemona, salvatore})
      copies[kind] = random.between(0, 1);
    copies[blank] = random.between(1, 4);
    std::vector<deck::card> cards{{"Ralts", 1}};
    for (std::size_t kind = 0; kind < kinds; ++kind) cards.push_back({names[kind], copies[kind]});
    const int opening = random.between(1, 2);
    const deck::turn_setup setup{
        .turn = random.between(2, 3),
        .second = random.one_in(2),
        .facts = ralts_line,
        .opening = deck::parse_steps("move 1 Ralts from deck to hand; draw " + std::to_string(opening))};
    const auto& goal = goals[seed % goals.size()];
    INFO("seed " << seed << ": " << goal.first);
    const deck::question asked = deck::parse_question(goal.first);
    const deck::scenario played = play_turns(deck::decklist(cards), setup, asked).game;
    const rational expected = from_exact(game(setup.turn, setup.second, goal.second).value(copies, opening));
    REQUIRE(how_to_play(played, asked, 0).value == expected);
    in_doubt += expected > 0 && expected < 1 ? 1 : 0;
  }
  REQUIRE(in_doubt >= 30);
}

TEST_CASE("a turn has one Supporter, one Energy and one Stadium, and the Bench has five places") {
  const deck::turn_setup first{.facts = {{"Ralts", {"basic"}}}}, second{.second = true, .facts = first.facts},
      two_turns{.turn = 2, .second = true, .facts = first.facts};
  REQUIRE(with_hand({{"Ralts", 8}}, first, "count any in board") == 6);
  REQUIRE(with_hand({{"Ralts", 8}}, first, "count any in bench") == 5);
  const std::vector<deck::card> supporters{{"Ralts", 1}, {"Nemona", 3}};
  REQUIRE(with_hand(supporters, first, "count Nemona in discard") == 0);
  REQUIRE(with_hand(supporters, second, "count Nemona in discard") == 1);
  REQUIRE(with_hand(supporters, two_turns, "count Nemona in discard") == 2);
  REQUIRE(with_hand({{"Ralts", 1}, {"Carmine", 1}}, first, "Carmine in discard") == 1);
  REQUIRE(with_hand({{"Ralts", 1}, {"Fire Energy", 3}}, two_turns, "count energy in attached") == 2);
  const std::vector<deck::card> stadiums{{"Ralts", 1}, {"Artazon", 1}, {"Town Store", 1}};
  REQUIRE(with_hand(stadiums, second, "count stadium in discard") == 0);
  REQUIRE(with_hand(stadiums, two_turns, "Artazon in stadium and stadium in discard") == 1);
}

TEST_CASE("Magic pays for spells from the lands that it has played") {
  deck::turn_setup setup{.game = card_game::magic,
                         .turn = 2,
                         .facts = {{"Bear", {"creature", "permanent"}, {}, {}, {}, "{1}{G}"},
                                   {"Gate", {"land", "green", "blue", "enters-tapped"}}}};
  REQUIRE(with_hand({{"Island", 4}}, setup, "count land in board") == 2);
  REQUIRE(with_hand({{"Island", 4}, {"Opt", 4}}, setup, "count Opt in discard") == 3);
  REQUIRE(with_hand({{"Island", 1}, {"Forest", 3}, {"Opt", 4}}, setup, "count Opt in discard") == 2);
  REQUIRE(with_hand({{"Gate", 2}, {"Opt", 4}}, setup, "count Opt in discard") == 1);
  REQUIRE(with_hand({{"Island", 2}, {"Bear", 2}}, setup, "count Bear in board") == 0);
  REQUIRE(with_hand({{"Island", 1}, {"Gate", 1}, {"Bear", 2}}, setup, "count Bear in board") == 1);
  setup.turn = 3;
  REQUIRE(with_hand({{"Forest", 4}, {"Bear", 4}}, setup, "count Bear in board") == 2);
}

TEST_CASE("a Pot that forbids draws does so for one turn") {
  deck::turn_setup setup{.game = card_game::yugioh};
  const std::vector<deck::card> hand{{"Pot of Extravagance", 1}, {"Upstart Goblin", 1}};
  REQUIRE(with_hand(hand, setup, "count spell in discard") == 1);
  setup.turn = 2;
  REQUIRE(with_hand(hand, setup, "count spell in discard") == 2);
}

TEST_CASE("a user's declaration replaces a built-in one, and each card's use is told") {
  const deck::decklist cards({{"Ralts", 4}, {"Nemona", 4}, {"Dusk Ball", 4}, {"Blank", 48}});
  const deck::turn_setup setup{
      .second = true, .facts = ralts_line, .own_effects = deck::parse_steps("card Nemona { draw 9 }")};
  const std::vector<deck::card_use> uses = play_turns(cards, setup, {deck::has("Ralts")}).uses;
  using kind = deck::card_use::kind;
  REQUIRE((uses.at(0).played == kind::rules && uses.at(1).played == kind::own &&
           uses.at(2).played == kind::built_in && uses.at(3).played == kind::blank));
  REQUIRE(with_hand({{"Ralts", 1}, {"Nemona", 2}}, setup, "count Filler") == 10);
}

TEST_CASE("a goal that cannot be met says why, and a missing fact is named") {
  const auto play = [](const std::vector<deck::card>& cards, const char* text, int turn = 2) {
    return play_turns(deck::decklist(cards), {.turn = turn, .facts = ralts_line}, deck::parse_question(text));
  };
  const std::vector<deck::card> whole{{"Ralts", 9}, {"Kirlia", 9}, {"Gardevoir", 2}, {"Nest Ball", 1}};
  REQUIRE_REFUSED(impossible, "evolves from the Basic 'Ralts', and the list has none",
                  play({{"Pikachu", 9}, {"Kirlia", 9}, {"Gardevoir", 2}}, "Gardevoir in board"));
  REQUIRE_REFUSED(impossible, "'Kirlia', and the list has none, nor Rare Candy",
                  play({{"Ralts", 19}, {"Gardevoir", 2}}, "Gardevoir in board"));
  REQUIRE_REFUSED(impossible, "the list has only 2", play(whole, "Gardevoir in board >= 3"));
  REQUIRE_REFUSED(impossible, "is not a Pokémon", play(whole, "\"Nest Ball\" in board"));
  REQUIRE_REFUSED(impossible, "no Basic Pokémon", play({{"Kirlia", 20}}, "Kirlia"));
  REQUIRE_REFUSED(too_large, "30", play(whole, "Ralts", 31));
  REQUIRE(play(whole, "Gardevoir in board").warnings ==
          std::vector<std::string>{"by the rules, 'Gardevoir in board' cannot hold before turn 3"});
  const deck::turn_setup by_line{.facts = deck::with_line({}, {"Ralts", "Kirlia"})};
  REQUIRE_REFUSED(
      deck::missing_fact, "whether 'Ralts' is in the group 'hp-70-or-less'",
      play_turns(deck::decklist({{"Ralts", 20}, {"Buddy-Buddy Poffin", 4}}), by_line, {deck::has("Ralts")}));
}

TEST_CASE("decks on the same shuffles have intervals that hold their exact differences") {
  const deck::decklist fullest({{"a", 5}, {"b", 4}, {"c", 33}});
  const deck::scenario dealt(fullest, {deck::draw(6)});
  const std::vector<std::vector<int>> lists{{4, 4, 32}, {5, 4, 31}, {4, 3, 33}, {4, 4, 32}};
  const deck::condition both = deck::has("a") && deck::has("b");
  const auto chance_of = [&](std::size_t list) {
    return to_double(dealt.with_counts(lists[list]).chance(both));
  };
  int misses = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const std::vector<deck::compared_estimate> found = estimate_each(dealt, lists, {both}, {2000, seed});
    REQUIRE((found[3].difference.low == 0 && found[3].difference.high == 0));
    for (const std::size_t list : {std::size_t{1}, std::size_t{2}}) {
      const deck::estimate &value = found[list].value, &difference = found[list].difference;
      const double expected = chance_of(list) - chance_of(0);
      misses += difference.low <= expected && expected <= difference.high ? 0 : 1;
      // Unpaired games would make it the wider.
      REQUIRE(difference.high - difference.low < value.high - value.low);
    }
  }
  REQUIRE(misses <= 12); // 4 are expected, and more than 12 once in 4,000 times
}

TEST_CASE("an Ability that no fact settles is refused by name, and a group of its name settles it") {
  const deck::decklist cards(20, {{"Rotom V", 10}});
  const deck::question hand_size{deck::count{"any"}};
  const auto play = [&](const deck::decklist& list, const std::vector<deck::card_facts>& facts) {
    return how_to_play(play_turns(list, {.facts = facts}, hand_size).game, hand_size, 0).value;
  };
  const std::vector<deck::card_facts> by_line = deck::with_line({}, {"Rotom V"});
  REQUIRE_REFUSED(deck::missing_abilities, "'Rotom V' has the Ability 'Instant Charge'",
                  play(cards, by_line));
  // Seven cards, less the Active, and the turn's draw. Instant Charge draws three more.
  REQUIRE(play(cards.with_group("Instant Charge", {"Rotom V"}), by_line) == 10);
  REQUIRE(play(cards.with_group("Instant Charge", {"not any"}), by_line) == 7);
  REQUIRE(play(cards, {{"Rotom V", {"basic"}}}) == 7);
}

TEST_CASE("an Ability stays in doubt while it is too late to matter") {
  const deck::decklist cards(20, {{"Rotom V", 4}, {"Pidgey", 4}, {"Pidgeotto", 2}, {"Pidgeot ex", 2}});
  const auto facts = deck::with_line(deck::with_line({}, {"Rotom V"}), {"Pidgey", "Pidgeotto", "Pidgeot ex"});
  const deck::question two{deck::count{"Pidgey", "board"} >= 2};
  const deck::played_turns unsure = play_turns(cards, {.facts = facts}, two);
  REQUIRE(unsure.unused_abilities.size() == 2);
  const deck::decklist sure =
      cards.with_group("Instant Charge", {"Rotom V"}).with_group("Quick Search", {"Pidgeot ex"});
  REQUIRE(how_to_play(unsure.game, two, 0).value ==
          how_to_play(play_turns(sure, {.facts = facts}, two).game, two, 0).value);
  REQUIRE_REFUSED(deck::missing_abilities, "Instant Charge",
                  play_turns(cards, {.turn = 2, .facts = facts}, two));
  REQUIRE_REFUSED(deck::missing_abilities, "Quick Search",
                  play_turns(cards, {.turn = 3, .facts = facts}, two));
  const deck::decklist charged = cards.with_group("Instant Charge", {"Rotom V"});
  const deck::question goal{deck::has("Pidgeot ex", "board")};
  REQUIRE(how_to_play(play_turns(charged, {.turn = 3, .facts = facts}, goal).game, goal, 0).value ==
          how_to_play(play_turns(sure, {.turn = 3, .facts = facts}, goal).game, goal, 0).value);
}
