#include "invented_cards.hpp"
#include "support.hpp"

namespace {

using invented::basic;

const std::string once = "Once during your turn, you may ";

std::string steps_of(const deck::card_facts& card) { return read_effects(card).at(0).steps; }

} // namespace

TEST_CASE("a sentence is read by its pattern, whatever its numbers and kinds") {
  using invented::card;
  REQUIRE(steps_of(card("X", "item",
                        "Search your deck for up to 4 Basic Water Pokémon with 90 HP or less and put them "
                        "onto your Bench. Then, shuffle your deck.")) ==
          R"(card X { bench 4 "basic and water and pokemon and hp-90-or-less" from deck })");
  REQUIRE(steps_of(card(
              "X", "item",
              "You can use this card only if you discard 4 other cards from your hand.\nSearch your deck for "
              "a Stadium card and a Special Energy card, reveal them, and put them into your hand.")) ==
          "card X if any >= 4 { choose exactly 4 any from hand to discard; choose 1 stadium from deck to "
          "hand; choose 1 special-energy from deck to hand }");
  REQUIRE(
      steps_of(card("X", "stadium",
                    "Once during each player’s turn, that player may search their deck for a Zed's Pokémon, "
                    "reveal it, and put it into their hand. Then, that player shuffles their deck.")) ==
      R"(action X { choose 1 "zed's and pokemon" from deck to hand })");
  REQUIRE(steps_of(card("X", "item",
                        "Search your deck for a Basic Pokémon (excluding Pokémon-ex) and put it onto your "
                        "Bench. Shuffle your deck afterward.")) ==
          R"-(card X { bench 1 "basic and pokemon and not (ex)" from deck })-");
  REQUIRE(steps_of(basic("X", "C", 1,
                         once + "draw 9 cards. You can't use more than 1 Knack Ability each turn.")) ==
          "action X once Knack { draw 9 }");
  REQUIRE(
      steps_of(basic(
          "X", "C", 1,
          "During your turn, you may draw 9 cards. (You can't use more than 1 VSTAR Power in a game.)")) ==
      "action X once game { draw 9 }");
}

TEST_CASE("a text is taken whole or not at all") {
  const deck::effect_reading odd =
      read_effects(
          invented::card("X", "item", "Draw 9 cards. Then, discard every third card from your hand."))
          .at(0);
  REQUIRE((odd.steps.empty() && odd.may_help));
  REQUIRE(odd.not_understood == "Then, discard every third card from your hand.");
  const deck::effect_reading idle =
      read_effects(invented::card("X", "item", "Heal 90 damage from 1 of your Pokémon.")).at(0);
  REQUIRE((idle.steps.empty() && idle.not_understood.empty() && !idle.may_help));
  REQUIRE(
      steps_of(invented::card("X", "item", "Draw 9 cards. Your opponent's Active Pokémon is now Asleep.")) ==
      "card X { draw 9 }");
  REQUIRE(read_effects(invented::pokemon("X", {"basic"}, 1, {{"Two\nlines"}})).at(0).may_hinder);
  std::string endless;
  for (int times = 0; times < 100'000; ++times) endless += "Draw a card and (";
  for (const std::size_t length : {200U, 1'900U, 1'000'000U})
    REQUIRE(read_effects(invented::card("X", "item", endless.substr(0, length))).at(0).may_help);
}

TEST_CASE("a card that could help and is not played is named, and one that could not is not") {
  using namespace invented;
  const std::string odd = "Search your deck for the heaviest card and put it into your hand.";
  const table game{{pokemon("Cat", {"basic"}, 1, {{"Dig", "", odd}}),
                    card("Odd", "item", odd),
                    card("Sage", "supporter", odd),
                    {"Mute", {"item"}},
                    card("Cure", "item", "Heal 90 damage from 1 of your Pokémon.")},
                   {{"Cat", 1}, {"Odd", 1}, {"Sage", 1}, {"Mute", 1}, {"Cure", 1}}};
  const auto unplayed = [](const table& played) {
    std::vector<std::string> names;
    for (const deck::unplayed_card& one : played.play("Cat can attack").unplayed) names.push_back(one.card);
    return text::join(names, " ");
  };
  REQUIRE(unplayed(game.at_turn(1, false)) == "Odd Mute");
  REQUIRE(unplayed(game) == "Odd Sage Mute");
  REQUIRE(unplayed(game.at_turn(2)) == "Cat Odd Sage Mute");
  table declared = game;
  declared.own = "card Odd { }; card Mute { draw 1 }";
  REQUIRE(unplayed(declared) == "Sage");
}

TEST_CASE("a switch that needs the opponent's Bench makes a floor of a question about the Active Spot") {
  using namespace invented;
  const table game{{pokemon("Cat", {"basic"}, 1, {{"Nap", ""}}),
                    card("Hook", "item",
                         "Switch in 1 of your opponent's Benched Pokémon to the Active Spot. If you do, "
                         "switch your Active Pokémon with 1 of your Benched Pokémon.")},
                   {{"Cat", 1}, {"Hook", 1}}};
  REQUIRE(game.play("Cat can attack").unplayed.at(0).card == "Hook");
  REQUIRE(game.play("Cat in board").unplayed.empty());
}

TEST_CASE("an effect that counts the opponent's cards makes a floor") {
  using namespace invented;
  for (const char* text :
       {"Shuffle your hand into your deck. Then, draw a card for each card in your opponent's hand.",
        "Draw a card for each of your opponent's Benched Pokémon.",
        "Draw a card for each Benched Pokémon (both yours and your opponent's).",
        "Draw cards until you have 1 more card in your hand than your opponent."}) {
    const table game{{basic("Cat"), card("Mime", "item", text)}, {{"Cat", 1}, {"Mime", 1}}};
    REQUIRE(game.play("Cat in board").unplayed.at(0).card == "Mime");
  }
  const table cheaper{
      {basic(
          "Cat", "CC", 0,
          "Attacks used by this Pokémon cost Colorless less for each of your opponent's Benched Pokémon.")},
      {{"Cat", 1}}};
  REQUIRE(cheaper.play("Cat can attack").unplayed.at(0).card == "Cat");
  const table built_in{{basic("Cat")}, {{"Cat", 1}, {"Morty's Conviction", 1}}};
  REQUIRE(built_in.play("Cat in board").unplayed.at(0).card == "Morty's Conviction");
}

TEST_CASE("a lower cost that is not understood makes a floor, and never a refusal") {
  using namespace invented;
  for (const char* text :
       {"If this Pokémon is affected by a Special Condition, ignore all Energy in this attack's cost.",
        "If the moon is full, this attack can be used for Fire."}) {
    const table game{{pokemon("Ox", {"basic"}, 1, {{"Swing", "WW", text}})}, {{"Ox", 1}}};
    REQUIRE(game.best("Ox can attack") == 0);
    REQUIRE(game.play("Ox can attack").unplayed.at(0).card == "Ox");
  }
}

TEST_CASE("what is not understood never works for the player") {
  using namespace invented;
  const table game{
      {basic("Cat"), basic("Sloth", "", 0, "This Pokémon can't attack on a Tuesday."),
       pokemon("Owl", {"basic"}, 0, {{"Hoot", "", "You can use this attack only if the moon is full."}}),
       pokemon("Hawk", {"basic"}, 0,
               {{"Dive", "", "You can use this attack only if your opponent has 3 Benched Pokémon."}}),
       card("Stamp", "item",
            "You can use this card only if any of your Pokémon were Knocked Out during your opponent's last "
            "turn. Draw 9 cards.")},
      {{"Cat", 1}, {"Sloth", 1}, {"Owl", 1}, {"Hawk", 1}, {"Stamp", 1}},
      {{"Gem", 1}}};
  table known = game;
  known.facts.push_back({"Gem"});
  REQUIRE_REFUSED(bad_input, "Tuesday", known.play("Sloth can attack"));
  REQUIRE(known.best("count any in board") == 3);
  REQUIRE(known.best("Owl can attack") == 0);
  REQUIRE(known.play("Owl can attack").unplayed.back().card == "Owl");
  REQUIRE_REFUSED(impossible, "the opponent does nothing", known.play("Hawk can attack"));
  REQUIRE(known.best("Gem") == 0);
  known.own = "card Sloth to board { }";
  REQUIRE(known.best("Sloth can attack") == 1);
}

TEST_CASE("cards in play change the rules as their text says") {
  using namespace invented;
  const deck::card_facts hall =
      card("Hall", "stadium",
           "Each player who has any Tera Pokémon in play can have up to 8 Pokémon on their Bench.");
  const deck::card_facts star = pokemon("Star", {"basic", "tera"}, 1, {{"Nip", "RWC"}});
  REQUIRE(table{{hall, basic("Cat"), star}, {{"Hall", 1}, {"Cat", 10}}}.best("count any in bench") == 5);
  REQUIRE(table{{hall, basic("Cat"), star}, {{"Hall", 1}, {"Cat", 10}, {"Star", 1}}}.best(
              "count any in bench") == 8);

  table cheap{
      {star,
       card(
           "Gem", "tool",
           "When the Tera Pokémon this card is attached to uses an attack, that attack costs 1 Energy less."),
       card("Jam", "stadium", "Pokémon Tools attached to each Pokémon have no effect.")},
      {{"Star", 1}, {"Gem", 1}, {"Jam", 1}, {"Fire Energy", 2}},
      {},
      2};
  REQUIRE(cheap.best("Star can attack") == 1);
  REQUIRE(cheap.best("Star can attack and Jam in stadium") == 0);

  const table quiet{{basic("Cat", "C", 1, once + "draw a card."),
                     basic("Lock", "C", 3,
                           "As long as this Pokémon is in the Active Spot, Basic Pokémon in play have no "
                           "Abilities, except for Lock."),
                     {"Gem"}},
                    {{"Cat", 1}, {"Lock", 1}},
                    {{"Gem", 1}}};
  REQUIRE(quiet.best("Gem") == 1);
  REQUIRE(quiet.best("Gem and Lock in active") == 0);

  const table proud{
      {basic("Cat"),
       basic("King", "", 1, "This Pokémon can't attack unless you have 3 or more Basic Pokémon in play.")},
      {{"King", 1}, {"Cat", 2}}};
  REQUIRE(proud.best("King can attack") == 1);
  REQUIRE(proud.best("King can attack and Cat") == 0);
}

TEST_CASE("a Fossil is played as a Basic, and some other cards can start the game") {
  using namespace invented;
  const table dig{{basic("Cat"), pokemon("Shell", {"stage1"}, 1, {{"Nip", ""}}, "", {"Old Rock"}),
                   card("Old Rock", "item",
                        "Play this card as if it were a 40-HP Basic Colorless Pokémon. This card can't "
                        "retreat. At any time during your turn, you may discard this card from play.")},
                  {{"Cat", 1}, {"Old Rock", 1}, {"Shell", 1}, {"Fire Energy", 1}}};
  REQUIRE(dig.best("Shell in board") == 0);
  REQUIRE(dig.at_turn(2).best("Shell can attack") == 1);
  REQUIRE(dig.at_turn(0).best("\"Old Rock\" in active") == 0);

  const deck::card_facts hare = pokemon("Hare", {"stage2"}, 0, {{"Nip", ""}},
                                        "If this Pokémon is in your hand when you are setting up to play, "
                                        "you may put it face down in the Active Spot.",
                                        {"Kit", "Kitten"});
  const deck::decklist cards(14, {{"Hare", 1}, {"Cat", 1}});
  const deck::question asked{deck::can_attack("Hare")};
  // Of the hands with one of the two, those with the Hare.
  REQUIRE(
      how_to_play(play_turns(cards, {.second = true, .facts = {hare, basic("Cat")}}, asked).game, asked, 0)
          .value == rational{1716, 3432 - 792});
}

TEST_CASE("damage to one's own Pokémon is counted") {
  using namespace invented;
  const table embrace{
      {basic("Muse", "C", 1,
             "As often as you like during your turn, you may attach a Basic Fire Energy card from your hand "
             "to 1 of your Pokémon. If you attached Energy to a Pokémon in this way, put 2 damage counters "
             "on that Pokémon. You can't use this Ability on a Pokémon that would be Knocked Out.")},
      {{"Muse", 1}, {"Fire Energy", 6}}};
  REQUIRE(embrace.best("count energy in attached") == 3); // two by the Ability, which leave 20 of 60 HP
  const table bomb{{basic("Bomb", "C", 3,
                          once + "put 9 damage counters on 1 of your opponent's Pokémon. If you use this "
                                 "Ability, this Pokémon is Knocked Out."),
                    basic("Cat"),
                    card("Gain", "tool",
                         "If you have more Prize cards remaining than your opponent, attacks used by the "
                         "Pokémon this card is attached to cost Colorless less.")},
                   {{"Bomb", 1}, {"Cat", 1}, {"Gain", 1}}};
  REQUIRE(bomb.best("Cat can attack") == 1);
  REQUIRE(bomb.best("Cat can attack and Bomb") == 0);
  REQUIRE(table{bomb.facts, {{"Bomb", 1}}}.best("Bomb in discard") ==
          0); // with no Pokémon left, the game is lost
}

TEST_CASE("each attached card that acts at the end of a turn does so") {
  using namespace invented;
  const std::string leaves =
      "If this card is attached to 1 of your Pokémon, discard it at the end of your turn.";
  const table game{
      {basic("Cat", "CC"),
       card("Spark", "special-energy",
            leaves + " As long as this card is attached to a Pokémon, it provides Colorless Energy."),
       card("Disc", "tool", leaves),
       card("Kite", "tool", "The Pokémon this card is attached to has no Retreat Cost.")},
      {{"Cat", 1}, {"Spark", 2}, {"Disc", 1}, {"Kite", 1}}};
  REQUIRE(game.at_turn(2).best("Cat can attack") == 0);
  REQUIRE(game.best("Spark in discard and Kite in attached") == 1);
  REQUIRE(game.best("Spark in discard and Disc in discard") == 1);
  REQUIRE(game.best("Spark in attached or Disc in attached") == 0);
}

TEST_CASE("a cost must be paid in full, before the hand is counted") {
  using namespace invented;
  const auto holding = [](int blanks, const std::string& text) {
    return table{{basic("Cat"), card("X", "item", text), {"Gem"}, {"Blank"}},
                 {{"Cat", 1}, {"X", 1}, {"Blank", blanks}},
                 {{"Gem", 1}}}
        .best("Gem");
  };
  // The turn's own card is one more in the hand.
  const std::string costly = "Discard 3 cards from your hand. (If you can't discard 3 cards, you can't play "
                             "this card.) Draw a card.";
  REQUIRE((holding(1, costly) == 0 && holding(2, costly) == 1));
  const std::string refill = "You can use this card only if you discard another card from your hand. Draw "
                             "cards until you have 4 cards in your hand.";
  REQUIRE((holding(3, refill) == 1 && holding(4, refill) == 0));
  REQUIRE(
      read_effects(card("X", "item",
                        "Discard 2 cards from your hand. Put an Item card from your discard pile into your "
                        "hand. (You can't choose a card you discarded with the effect of this card.)"))
          .at(0)
          .steps.empty());
}

TEST_CASE("an attack may be made although its first step is not possible") {
  using namespace invented;
  const deck::card_facts cat = pokemon(
      "Cat", {"basic"}, 1,
      {{"Dig", "", "Attach a Basic Energy card from your discard pile to this Pokémon. Draw a card."}});
  REQUIRE(table{{cat, {"Gem"}}, {{"Cat", 1}}, {{"Gem", 1}}}.best("Gem") == 1);
}

TEST_CASE("words that are new count as words that may help") {
  for (const char* text :
       {"This Pokémon may dance twice.", "Draw 2 cards. Choose a Pokémon in your discard pile.",
        "This Pokémon gets +10 HP for each Fire Energy attached to it."}) {
    const deck::effect_reading read = read_effects(invented::card("X", "tool", text)).at(0);
    REQUIRE((read.steps.empty() && read.may_help));
  }
  REQUIRE(
      steps_of(basic("X", "C", 1,
                     "If you have Ann, Bo Peep, Cy, and Di in play, this Pokémon has no Retreat Cost.")) ==
      "rule X retreat-less 9 if each(Ann, Bo-Peep, Cy, Di) in board");
}

TEST_CASE("a card can lift the limit on the first attack, or end the turn as it evolves") {
  using namespace invented;
  REQUIRE(
      table{{basic("Diva", "", 1, "If you go first, this Pokémon can use attacks during your first turn.")},
            {{"Diva", 1}},
            {},
            1,
            false}
          .best("Diva can attack") == 1);
  deck::card_facts mega = pokemon("Big", {"stage1"}, 1, {{"Nip", ""}}, "", {"Cat"});
  mega.text.rules =
      "Mega Evolution rule: When 1 of your Pokémon becomes a Mega Evolution Pokémon, your turn ends.";
  const table game{{basic("Cat"), mega}, {{"Cat", 1}, {"Big", 1}}, {}, 2};
  REQUIRE((game.best("Big in active") == 1 && game.best("Big can attack") == 0 &&
           game.at_turn(3).best("Big can attack") == 1));
}

TEST_CASE("the steps for things in play read back the same") {
  for (const char* text :
       {"attack a b costs RC if turn { pick 2 x in bench if y in that { evolve 1 z from deck on that at once "
        "}; end turn }",
        "rule a attack-less 2 for x in board per y in discard if this in active", "rule a provides 2 as any",
        "action a on promotion once b { attach exactly 2 different x from others to this; damage 3 that; "
        "knock out this }",
        "for each x in board { bench 1 y from deck; switch any in bench }; look bottom 7 choose 1 x",
        "choose 2 different x from deck to hand; choose 2 different from deck to hand; exchange 1 x from "
        "deck with this"})
    REQUIRE(to_string(deck::parse_steps(text)) == text);
}
