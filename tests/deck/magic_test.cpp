#include "plain_magic.hpp"
#include "shortfall.hpp"

#include <exodds/deck.hpp>

namespace {

std::string random_cost(seeded& random, int most) {
  std::string symbols;
  for (int left = random.between(1, most); left > 0; --left)
    symbols += random.among(std::string("111WWGGHCT"));
  return symbols;
}

/// Whether the library's best chance is that of the plain game, which it returns.
exact checked_value(const plain_magic::position& start, int drawn, int turns, const std::string& beast_cost,
                    const std::string& charm_cost, bool wants_both, shortfall* of_estimates = nullptr) {
  using namespace plain_magic;
  deck::turn_setup setup{.game = deck::card_game::magic,
                         .turn = turns,
                         .facts = facts(beast_cost, charm_cost),
                         .opening = deck::steps()};
  std::vector<deck::card> cards;
  for (std::size_t one = 0; one < kinds; ++one) {
    const std::string& name = setup.facts[one].name;
    cards.push_back({name, start.deck[one] + start.hand[one] + start.ready[one]});
    if (start.hand[one] != 0) setup.opening->push_back(deck::move(start.hand[one], name, {"deck", "hand"}));
    if (start.ready[one] != 0)
      setup.opening->push_back(deck::move(start.ready[one], name, {"deck", "board"}));
  }
  if (drawn != 0) setup.opening->push_back(deck::draw(drawn));
  const deck::question asked{wants_both ? deck::cast("Beast") && deck::cast("Charm") : deck::cast("Beast")};
  const auto goal = [&](const position& now) {
    return now.on_board(beast) != 0 && (!wants_both || now.on_board(charm) != 0);
  };
  exact expected = game(turns, beast_cost, charm_cost, goal).after_drawing(start, drawn);
  INFO(to_string(*setup.opening) << ": " << beast_cost << ' ' << charm_cost << ' ' << wants_both << " by "
                                 << turns);
  rational found;
  try {
    const deck::scenario played = play_turns(deck::decklist(cards), setup, asked).game;
    found = how_to_play(played, asked, 0).value;
    if (of_estimates != nullptr) of_estimates->add(played, asked, found);
  } catch (const impossible&) {
    // A colour is never made, so the chance is 0.
  }
  REQUIRE(found == from_exact(expected));
  return expected;
}

} // namespace

TEST_CASE("payment agrees with every way to tap, on random boards and costs") {
  using namespace plain_magic;
  std::map<bool, int> by_result;
  for (unsigned seed = 0; seed < 300; ++seed) {
    INFO("seed " << seed);
    seeded random(seed);
    position start;
    for (int left = random.between(2, 6); left > 0; --left)
      ++start.ready[random.among(
          std::array{plains, forest, gate, filter, filter, cradle, hall, ring, signet, signet, elf, lens})];
    start.hand[beast] = start.hand[charm] = 1;
    start.hand[ritual] = random.one_in(5) ? 1 : 0;
    // A land that enters tapped would not be ready on turn 1 in the plain game.
    start.ready[check] = std::exchange(start.ready[gate], 0);
    const std::string beast_cost = random_cost(random, 4), charm_cost = random_cost(random, 2);
    ++by_result[checked_value(start, 0, 1, beast_cost, charm_cost, seed % 3 != 0) == 1];
  }
  REQUIRE(by_result[true] >= 80);
  REQUIRE(by_result[false] >= 80);
}

TEST_CASE("Magic's turns agree with a plain game on random small decks") {
  using namespace plain_magic;
  int in_doubt = 0;
  shortfall of_estimates;
  for (unsigned seed = 0; seed < 80; ++seed) {
    INFO("seed " << seed);
    seeded random(seed);
    position start;
    start.hand[beast] = start.hand[charm] = 1;
    start.hand[seed % 2 == 0 ? plains : forest] = 1;
    start.deck[forest] = 1;
    for (int left = 3; left > 0; --left) ++start.deck[random.index(ring)];
    for (int left = 3; left > 0; --left) ++start.deck[ring + random.index(beast - ring)];
    const std::string beast_cost = "11" + random_cost(random, 2), charm_cost = random_cost(random, 1);
    const rational chance = from_exact(checked_value(start, 2, 3, beast_cost, charm_cost, seed % 4 == 0,
                                                     seed < 24 ? &of_estimates : nullptr));
    in_doubt += chance > 0 && chance < 1 ? 1 : 0;
  }
  REQUIRE(in_doubt >= 40);
  of_estimates.require_within_half_a_point();
}

TEST_CASE("an estimate is not held up by a board that can pay in very many ways") {
  deck::turn_setup setup{
      .game = deck::card_game::magic,
      .facts = {invented::spell("A", "creature", "{8}"), invented::spell("B", "creature", "{8}")}};
  std::vector<deck::card> cards{{"A", 1}, {"B", 1}, {"Forest", 1}};
  for (const char first : std::string("WUBRG")) {
    for (const char second : std::string("WUBRG")) {
      cards.push_back({{first, second}, 1});
      setup.facts.push_back(invented::spell({first, second}, "artifact", "{2}",
                                            text::concat("{1}, {T}: Add {", first, "}{", second, "}.")));
    }
  }
  setup.opening = deck::parse_steps(
      "move 1 A from deck to hand; move 1 B from deck to hand; move all from deck to board");
  const deck::question asked{deck::cast("A") && deck::cast("B")};
  REQUIRE(estimate_of(play_turns(deck::decklist(cards), setup, asked).game, asked, {100}).value == 1);
}

TEST_CASE("each pattern of mana is played as it is printed") {
  using invented::land, invented::spell;
  struct row {
    deck::card_facts card;
    int forests;
    const char* cost;
    int first_turn;
  };
  const std::string mox =
      "If X would enter, you may discard a land card instead. If you do, put X onto the battlefield. If you "
      "don't, put it into its owner's graveyard.\n{T}: Add one mana of any color.";
  const std::vector<row> rows{
      {land("X", "{T}: Add {C}{C}. This land deals 2 damage to you."), 1, "{3}", 2},
      {land("X", "{T}: Add one mana of any color that a land an opponent controls could produce."), 0, "{1}",
       2},
      {land("X", "{T}: Add one mana of any color that a land an opponent controls could produce."), 0, "{G}",
       0},
      {land("X", "As this land enters, choose a color.\n{T}: Add one mana of the chosen color."), 1, "{U}{G}",
       2},
      {land("X", "{T}: Add {C}{C}. Activate only if you control five or more lands."), 4, "{6}", 5},
      {land("X", "This land enters tapped unless you control two or more other lands.\n{T}: Add {U}."), 0,
       "{U}", 2},
      {land("X", "{T}: Add {C}.\n{1}, {T}: Add one mana of any color."), 1, "{1}{U}", 0},
      {spell("X", "artifact", "{2}", "This artifact enters tapped.\n{T}: Add {U}."), 3, "{U}", 3},
      {spell("X", "artifact", "{1}",
             "This artifact doesn't untap during your untap step.\n{T}: Add {C}{C}{C}."),
       2, "{5}", 2},
      {spell("X", "creature", "{G}", "{T}: Add {U}."), 1, "{U}", 2},
      {spell("X", "creature", "{G}", "Haste\n{T}: Add {U}."), 1, "{U}", 1},
      {spell("X", "enchantment aura-type", "{G}",
             "Enchant land\nWhenever enchanted land is tapped for mana, its controller adds an additional "
             "{G}."),
       2, "{3}", 2},
      {spell("X", "enchantment", "{G}", "You may play an additional land on each of your turns."), 4, "{4}",
       2},
      {spell("X", "sorcery", "{G}", "Create two Treasure tokens."), 2, "{2}{U}{U}", 2},
      {spell("X", "sorcery", "{G}", "Add {R} for each tapped land your opponents control."), 2, "{R}", 0},
      {spell("X", "sorcery", "{G}",
             "As an additional cost to cast this spell, sacrifice a creature.\nAdd {B}{B}."),
       2, "{B}", 0},
      {spell(
           "X", "creature", "{G}",
           "When this creature enters, create a Treasure token if an opponent controls more lands than you."),
       2, "{U}", 0},
      {spell("X", "enchantment", "{G}", "Whenever you cast a noncreature spell, create a Treasure token."), 3,
       "{U}", 0},
      {spell("X", "artifact", "{0}",
             "{T}: Add {U}. Activate only if there are three or more brick counters on X."),
       1, "{U}", 0},
      {land("X", "{T}: Add {U}. Activate only during an opponent's turn."), 1, "{U}", 0},
      {spell("X", "artifact", "{0}", mox), 1, "{U}", 1},
      {spell("X", "artifact", "{0}", mox), 1, "{1}{U}", 0},
      {spell("X", "artifact", "{0}", mox), 0, "{U}", 0},
      {spell("X", "artifact", "{0}"), 1, "{1}{U/P}{X}", 1}};
  for (const auto& [card, forests, cost, first_turn] : rows) {
    INFO(card.text.rules << " for " << cost);
    const invented::field_table table{{card, spell("Goal", "creature", cost)},
                                      {{"X", 1}, {"Goal", 1}, {"Forest", forests}}};
    CHECK(table.first_turn("cast Goal") == first_turn);
    CHECK(table.first_turn(text::concat("can pay \"", cost, '"')) == first_turn);
  }
}

TEST_CASE("a chosen colour stays, and a card with two land faces is one of them") {
  deck::card_facts path = invented::land("Path", "");
  path.faces = {invented::land("Front", "{T}: Add {W}."), invented::land("Back", "{T}: Add {U}.")};
  for (const deck::card_facts& one :
       {path, invented::land(
                  "Path", "As this land enters, choose a color.\n{T}: Add one mana of the chosen color.")}) {
    const invented::field_table table{
        {one, invented::spell("A", "creature", "{W}"), invented::spell("B", "creature", "{U}")},
        {{"Path", 1}, {"A", 1}, {"B", 1}}};
    CHECK(table.first_turn("cast A") == 1);
    CHECK(table.first_turn("cast B") == 1);
    CHECK(table.first_turn("cast A and cast B") == 0);
  }
}

TEST_CASE("a spell is cast only as the rules allow") {
  using invented::spell;
  const std::vector<deck::card_facts> facts{
      spell("Free", "sorcery", "", "Draw a card."),
      spell("Epic", "sorcery legendary", "{G}", "Draw a card."),
      spell("Saga", "sorcery legendary", "{G}"),
      spell("Hero", "creature legendary", "{1}{G}"),
      spell("Spark", "creature", "{G}", "At the beginning of the end step, sacrifice this creature."),
      spell("Boots", "artifact equipment-type", "{0}", "Equipped creature has haste and shroud.\nEquip {0}"),
      spell("Elf", "creature", "{G}", "{T}: Add {U}.")};
  const invented::field_table table{
      facts, {{"Forest", 2}, {"Free", 1}, {"Epic", 1}, {"Saga", 1}, {"Hero", 1}, {"Spark", 1}}};
  CHECK(table.first_turn("cast Free") == 0);
  CHECK(table.first_turn("cast Epic") == 3);
  CHECK(table.first_turn("cast Saga") == 3);
  CHECK(table.first_turn("Spark in board") == 0);
  const invented::field_table fleeting{
      {spell("Gust", "creature", "{G}",
             "At the beginning of each end step, return this creature to its owner's hand.")},
      {{"Forest", 1}, {"Gust", 1}}};
  CHECK(fleeting.first_turn("cast Gust") == 1);
  CHECK(fleeting.first_turn("Gust in board") == 0);
  CHECK(invented::field_table{facts, {{"Forest", 1}, {"Boots", 1}, {"Elf", 1}}}.first_turn("can pay \"U\"") ==
        1);
}

TEST_CASE("a permanent that is given to an opponent is used no more") {
  using invented::spell;
  const invented::field_table table{{spell("Claw", "artifact", "{0}",
                                           "{T}: Search your library for a card, put it into your hand, then "
                                           "shuffle. An opponent gains control of Claw."),
                                     spell("Gem", "creature", "{9}"), spell("Dud", "creature", "{9}")},
                                    {{"Claw", 1}},
                                    {{"Gem", 2}, {"Dud", 8}}};
  REQUIRE(table.first_turn("Gem") == 1);
  REQUIRE(table.first_turn("Gem >= 2") == 0);
}

TEST_CASE("what each player does, the player does too") {
  using invented::spell;
  const invented::field_table table{
      {spell("Spin", "sorcery", "{0}", "Each player discards their hand, then draws three cards."),
       spell("Gust", "sorcery", "{0}",
             "Each player discards their hand, then draws as many cards as there are players."),
       spell("Gem", "creature", "{9}"), spell("Dud", "creature", "{9}")},
      {{"Spin", 1}, {"Gust", 1}},
      {{"Gem", 1}, {"Dud", 9}}};
  const deck::played_turns played = table.play("Gem");
  REQUIRE(how_to_play(played.game, deck::parse_question("Gem"), 0).value == rational(3, 10));
  REQUIRE(played.unplayed.at(0).card == "Gust");
}

TEST_CASE("a card that can be cast only from elsewhere is not cast from the hand") {
  const invented::field_table table{
      {invented::spell("Wight", "creature", "{G}",
                       "You may cast Wight from your graveyard, but not from anywhere else.")},
      {{"Wight", 1}, {"Forest", 1}}};
  REQUIRE(table.first_turn("cast Wight") == 0);
}

TEST_CASE("a commander is cast from outside the deck, and a card that could have helped is named") {
  const invented::field_table table{
      {invented::spell("Chief", "creature commander green-identity", "{1}{G}"),
       invented::land("Tower", "{T}: Add one mana of any color in your commander's color identity."),
       invented::spell("Riddle", "sorcery", "{1}", "Add as much mana as you deserve."),
       invented::spell("Modes", "sorcery", "{1}",
                       "Choose one —\n• Draw a card.\n• Search the sky for a land."),
       invented::spell("Shock", "instant", "{1}", "Shock deals 2 damage to any target.")},
      {{"Tower", 2}, {"Riddle", 1}, {"Modes", 1}, {"Shock", 1}}};
  REQUIRE(table.first_turn("cast commander") == 2);
  REQUIRE(table.first_turn("can pay \"{U}\"") == 0);
  const std::vector<deck::unplayed_card> unplayed = table.play("cast commander").unplayed;
  REQUIRE(unplayed.size() == 2);
  REQUIRE((unplayed[0].card == "Riddle" && unplayed[1].card == "Modes"));
}

TEST_CASE("a goal of Magic that cannot be met says why") {
  const invented::field_table table{{invented::spell("Bird", "creature", "{U}")},
                                    {{"Forest", 2}, {"Bird", 1}}};
  REQUIRE_REFUSED(impossible, "'Forest' is a land", table.play("cast Forest"));
  REQUIRE_REFUSED(impossible, "makes blue mana", table.play("cast Bird"));
  REQUIRE_REFUSED(bad_input, "the unknown symbol 'q'", table.play("can pay \"{1}{Q}\""));
  REQUIRE_REFUSED(bad_input, "not closed", table.play("can pay \"{1\""));
  REQUIRE_REFUSED(bad_input, "needs a cost", deck::can_pay(""));
  REQUIRE_REFUSED(bad_input, "is called 'discard'",
                  play_turns(deck::decklist({{"Forest", 9}}), {.game = deck::card_game::magic},
                             {deck::has("Forest", "graveyard")}));
  REQUIRE_REFUSED(
      bad_input, "cannot be a commander",
      invented::field_table{{invented::spell("Ring", "artifact commander", "{1}")}, {{"Forest", 1}}}.play(
          "cast commander"));
  REQUIRE_REFUSED(deck::missing_commander, "names none", table.play("cast commander"));
}

TEST_CASE("a text of any length or nesting is read or passed over") {
  for (const std::string piece :
       {"(", "\"", "Draw a card, then ", "If you control a Forest, ", "• Draw a card. ", "{T}, "}) {
    for (const std::size_t length : {std::size_t{3'900}, std::size_t{1'000'000}}) {
      std::string text;
      while (text.size() < length) text += piece;
      for (const deck::card_game game : {deck::card_game::magic, deck::card_game::yugioh})
        for (const deck::effect_reading& read :
             read_effects(invented::spell("X", "sorcery spell", "{1}", text + "fly"), game))
          CHECK(read.steps.find("fly") == std::string::npos);
    }
  }
}
