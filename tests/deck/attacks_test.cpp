#include "card_census.hpp"
#include "plain_attacks.hpp"
#include "shortfall.hpp"

TEST_CASE("retreat, Energy and attacks agree with a plain game on random small decks") {
  using namespace plain_attacks;
  using moment = const position&;
  const auto energy_in_play = [](moment now) {
    int cards = 0;
    for (const in_play& one : now.board) cards += std::accumulate(one.energy.begin(), one.energy.end(), 0);
    return cards;
  };
  const std::vector<std::pair<std::string, goal>> goals{
      {"Hound can attack",
       [](moment now, moment) { return now.can_attack(hound, "RW") || now.can_attack(hound, "RCC"); }},
      {"Hound can attack with Maul", [](moment now, moment) { return now.can_attack(hound, "RCC"); }},
      {"Moth can attack with Flare", [](moment now, moment) { return now.can_attack(moth, "RR"); }},
      {"Pup can attack and energy in attached >= 3",
       [&](moment now, moment end) { return now.can_attack(pup, "C") && energy_in_play(end) >= 3; }},
      {"Hound in active and Blank",
       [](moment, moment end) { return end.board[0].top == hound && end.hand[blank] > 0; }},
      {"Hound can attack with Steam or \"Fire Energy\" in discard >= 2",
       [](moment now, moment end) { return now.can_attack(hound, "RW") || end.fire_discarded >= 2; }}};
  int in_doubt = 0;
  shortfall of_estimates;
  for (unsigned seed = 0; seed < 48; ++seed) {
    seeded random(seed);
    pile copies{random.between(0, 1), 1, 0, 2, 1};
    for (int extra = 0; extra < 2; ++extra) ++copies[static_cast<std::size_t>(random.between(prism, shunt))];
    copies[blank] = 1;
    std::vector<deck::card> cards{{"Pup", 1}, {"Moth", 1}};
    for (std::size_t kind = 0; kind < kinds; ++kind) cards.push_back({names[kind], copies[kind]});
    const int opening = random.one_in(3) ? 0 : 2;
    const deck::turn_setup setup{
        .turn = opening == 0 ? 3 : 2,
        .second = !random.one_in(3),
        .facts = facts(),
        .opening = deck::parse_steps("move 1 Pup from deck to hand; move 1 Moth from deck to hand; draw " +
                                     std::to_string(opening))};
    const auto& wanted = goals[seed % goals.size()];
    INFO("seed " << seed << ": " << wanted.first);
    const deck::question asked = deck::parse_question(wanted.first);
    const rational expected =
        from_exact(game(setup.turn, setup.second, wanted.second).value(copies, opening));
    const deck::scenario played = play_turns(deck::decklist(cards), setup, asked).game;
    REQUIRE(how_to_play(played, asked, 0).value == expected);
    if (seed < 18) of_estimates.add(played, asked, expected);
    in_doubt += expected > 0 && expected < 1 ? 1 : 0;
  }
  REQUIRE(in_doubt >= 30);
  of_estimates.require_within_half_a_point();
}

TEST_CASE("no card is lost or made in any game") {
  using namespace invented;
  std::vector<deck::card_facts> facts = plain_attacks::facts();
  facts.insert(
      facts.end(),
      {basic("Wisp", "C", 0,
             "Once during your turn, you may draw 2 cards. If you drew any cards in this way, shuffle this "
             "Pokémon and all attached cards into your deck."),
       basic("Bomb", "C", 3,
             "Once during your turn, you may attach up to 2 Basic Energy cards from your discard pile to "
             "your Pokémon in any way you like. If you use this Ability, this Pokémon is Knocked Out."),
       card("Net", "item", "Put 1 of your Pokémon in play into your hand."),
       card("Mask", "item",
            "Choose a Basic Pokémon in your discard pile and switch it with 1 of your Basic Pokémon in play. "
            "Any attached cards, damage counters, Special Conditions, turns in play, and any other effects "
            "remain on the new Pokémon."),
       card("Hall", "stadium",
            "Each player who has any Evolution Pokémon in play can have up to 7 Pokémon on their Bench."),
       card("Shed", "stadium", "Each player can't have more than 3 Benched Pokémon.")});
  std::vector<deck::card> cards{{"Pup", 2}};
  for (const deck::card_facts& one : facts) cards.push_back({one.name, 2});
  for (const char* name : {"Fire Energy", "Water Energy", "Iono", "Ultra Ball", "Crispin",
                           "Technical Machine: Evolution", "Super Rod", "Precious Trolley"})
    cards.push_back({name, 3});
  const card_census census(deck::decklist(cards), {.turn = 3, .second = true, .facts = facts});
  REQUIRE(census.games > 10'000);
  REQUIRE(census.fewest_in_deck < 25);
  REQUIRE(census.with_a_card_lost_or_made == 0);
  REQUIRE(census.with_too_many_in_play == 0);
}

TEST_CASE("an attack needs the Active Spot, its own Energy and the right turn") {
  using namespace invented;
  const table two{{basic("Cat", "R"), basic("Dog", "RW")},
                  {{"Cat", 1}, {"Dog", 1}, {"Fire Energy", 2}, {"Water Energy", 1}}};
  REQUIRE(two.best("Cat can attack") == 1);
  REQUIRE(two.best("Dog can attack") == 0);
  REQUIRE(two.at_turn(2).best("Dog can attack with Nip") == 1);
  REQUIRE(two.at_turn(2).best("Dog can attack and Cat can attack") == 0);
  REQUIRE(two.at_turn(1, false).best("Cat can attack") == 0);
  REQUIRE(table{{basic("Cat", "")}, {{"Cat", 1}}, {}, 0}.best("Cat can attack") == 0);
  REQUIRE(two.at_turn(1, false).play("Cat can attack").warnings.at(0).ends_with("the player who goes first"));
  REQUIRE(to_string(deck::can_attack("Charizard ex", "Big Bite") && !deck::can_attack("a")) ==
          "\"Charizard ex\" can attack with \"Big Bite\" and not a can attack");
  REQUIRE(to_string(deck::parse_question("a can attack with Big Bite or b")) ==
          "a can attack with \"Big Bite\" or b");
}

TEST_CASE("a question about attacks that cannot be answered says why") {
  using namespace invented;
  const table one{{basic("Cat", "RW"), {"Fox", {"basic"}}}, {{"Cat", 1}, {"Fox", 1}, {"Fire Energy", 2}}};
  REQUIRE_REFUSED(bad_input, "'Nip'", one.play("Cat can attack with Nap"));
  REQUIRE_REFUSED(impossible, "Energy cannot pay RW", one.play("Cat can attack"));
  REQUIRE_REFUSED(impossible, "is played to the zone", one.play("\"Fire Energy\" can attack"));
  REQUIRE_REFUSED(deck::missing_attacks, "'Fox'", one.play("Fox can attack"));
  table declared = one;
  declared.own = "attack Fox Pounce costs RC { }";
  REQUIRE(declared.best("Fox can attack") == 0);
  REQUIRE(declared.at_turn(2).best("Fox can attack") == 1);
  const deck::scenario no_turns(deck::decklist(9, {{"Cat", 1}}), {deck::draw(1)});
  REQUIRE_REFUSED(deck::needs_turns, "whole turns", no_turns.chance(deck::can_attack("Cat")));
  REQUIRE_REFUSED(deck::needs_turns, "whole turns", no_turns.chance(deck::has("Cat", "board")));
  REQUIRE_REFUSED(deck::needs_turns, "whole turns", no_turns.then(deck::parse_steps("switch this")));
}

TEST_CASE("a known hand is filled up at random, and steps can come before a turn") {
  const deck::decklist cards(20, {{"Cat", 2}, {"Gem", 1}});
  const auto chance = [&](deck::turn_setup setup) {
    setup.facts = {invented::basic("Cat"), {"Gem"}};
    return play_turns(cards, setup, {deck::has("Gem")}).game.chance(deck::has("Gem"));
  };
  // Six more in the hand, and the turn's card, of the other 19.
  REQUIRE(chance({.hand = {{"Cat", 1}}}) == rational{7, 19});
  REQUIRE(chance({.hand = {{"Cat", 1}}, .before = {{1, {deck::draw(2)}}}}) == rational{9, 19});
  // The one card that is left must be a Cat, and 13 are unseen.
  REQUIRE(chance({.hand = {{"other", 6}}}) == rational{1, 13});
  REQUIRE(chance({.turn = 2,
                  .hand = {{"Cat", 1}, {"Gem", 1}},
                  .before = {{2, {deck::move_all({"hand", "bottom"})}}}}) == 0);
  REQUIRE_REFUSED(impossible, "no Basic", chance({.hand = {{"other", 7}}}));
  REQUIRE_REFUSED(bad_input, "only 2", chance({.hand = {{"Cat", 3}}}));
  REQUIRE_REFUSED(bad_input, "8 are named", chance({.hand = {{"Cat", 1}, {"other", 7}}}));
  const deck::turn_setup magic{.game = deck::card_game::magic,
                               .facts = {{"Cat"}, {"Gem"}},
                               .hand = {{"Cat", 2}},
                               .before = {{1, {deck::draw(1)}}}};
  REQUIRE(play_turns(cards, magic, {deck::has("Gem")}).game.chance(deck::has("Gem")) == rational{6, 18});
}

TEST_CASE("a list that breaks the rules of building a deck is told so") {
  const deck::decklist cards =
      deck::decklist({{"Cat A", 3}, {"Cat B", 2}, {"Fire Energy", 9}, {"Ace", 1}, {"King", 1}})
          .with_group("ace-spec", {"Ace", "King"})
          .with_group("basic-energy", {"Fire Energy"});
  REQUIRE(deck_rule_warnings(
              cards, {{.name = "Cat A", .printed_name = "Cat"}, {.name = "Cat B", .printed_name = "Cat"}}) ==
          std::vector<std::string>{"a deck may have only 4 of 'Cat', and this has 5",
                                   "a deck may have only one ACE SPEC card, and this has 2"});
}
