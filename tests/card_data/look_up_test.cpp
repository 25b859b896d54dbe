#include "support.hpp"

#include <exodds/card_data.hpp>
#include <exodds/deck.hpp>

#include <fstream>
#include <sstream>

namespace {

card_data::source in_memory(const std::string& text) {
  return {"cards",
          [text](const std::string& /*name*/) { return std::make_unique<std::istringstream>(text); }};
}

card_data::known_deck read_with(const std::string& list, const card_data::source& cards,
                                const card_data::look_up_setup& setup = {}) {
  std::istringstream in(list);
  return card_data::read_deck(in, {cards}, setup);
}

const std::string magic_cards = R"({"name": "Queen", "type_line": "Legendary Creature", "mana_cost": "{2}{U}"}
  {"name": "Island", "type_line": "Basic Land — Island", "produced_mana": ["U"]}
  {"name": "Fire // Ice", "layout": "split", "card_faces": [{"name": "Fire", "type_line": "Instant", "mana_cost": "{1}{R}"},
                                                            {"name": "Ice", "type_line": "Instant", "mana_cost": "{1}{U}"}]})";

} // namespace

TEST_CASE("a list and a folder of card files give a deck with its groups") {
  std::ifstream file(EXODDS_DATA "/zard.txt", std::ios::binary);
  const auto [list, known] = card_data::read_deck(file, {card_data::source_at(EXODDS_DATA "/cards")});
  REQUIRE(list.game == "pokemon");
  REQUIRE(known.game == deck::card_game::pokemon);
  REQUIRE(list.main_deck.is_in(list.main_deck.members("Charmander").front(), "basic"));
  REQUIRE_FALSE(list.main_deck.is_in(list.main_deck.members("Charizard ex").front(), "basic"));
  REQUIRE(copy_limit(list.main_deck, "Charmander", list.game) == 4);
  REQUIRE(copy_limit(list.main_deck, "Charmander OBF 26", list.game) == 1);
}

TEST_CASE("card data tells the game, the commander and what it lacks") {
  const auto sixty = read_with("4 Fire/Ice\n24 Island\n32 Stranger\n", in_memory(magic_cards));
  REQUIRE(sixty.list.game == "mtg");
  REQUIRE(sixty.known.lacking == std::vector<std::string>{"Stranger"});
  REQUIRE(sixty.list.warnings.back() == "the card data lacks 'Stranger'");
  REQUIRE_THROWS_AS(sixty.list.main_deck.copies("land"), deck::missing_fact);

  const auto hundred = read_with("1 Queen\n1 Fire/Ice\n98 Island\n", in_memory(magic_cards));
  REQUIRE(hundred.list.game == "commander");
  REQUIRE(commanders_of(hundred.list) == std::vector<deck::card>{{"Queen", 1}});
  REQUIRE(hundred.list.main_deck.copies("land") == 98);
  REQUIRE(hundred.list.main_deck.copies("mv4") == 1);
}

TEST_CASE("printings that differ in what is asked about become separate cards") {
  const auto cards = in_memory(R"(
    {"id": "s-1", "name": "Seed", "number": "1", "supertype": "Pokémon", "subtypes": ["Basic"], "types": ["Grass"], "set": {"ptcgoCode": "ABC"}}
    {"id": "s-2", "name": "Seed", "number": "2", "supertype": "Pokémon", "subtypes": ["Basic"], "types": ["Dragon"], "set": {"ptcgoCode": "ABC"}})");
  const std::string list = "Pokémon: 60\n57 Seed ABC 1\n3 Seed ABC 2\n";
  const deck::decklist apart = read_with(list, cards, {.uses = "dragon"}).list.main_deck;
  REQUIRE(apart.cards() == std::vector<deck::card>{{"Seed ABC 1", 57}, {"Seed ABC 2", 3}});
  REQUIRE(apart.copies("dragon") == 3);
  REQUIRE(apart.copies("Seed") == 60);
  REQUIRE_THROWS_AS(read_with(list, cards).list.main_deck.copies("dragon"), deck::missing_fact);
}

TEST_CASE("a Magic card may set its own limit on copies") {
  const deck::decklist cards = read_with("4 Swarm\n4 Band\n1 Queen\n51 Island\n", in_memory(magic_cards + R"(
    {"name": "Swarm", "type_line": "Creature", "oracle_text": "A deck can have any number of cards named Swarm."}
    {"name": "Band", "type_line": "Creature", "oracle_text": "A deck can have up to seven cards named Band."})"))
                                   .list.main_deck;
  REQUIRE(copy_limit(cards, "Swarm", "mtg") == std::nullopt);
  REQUIRE(copy_limit(cards, "Band", "commander") == 7);
  REQUIRE(copy_limit(cards, "Queen", "commander") == 1);
  REQUIRE(copy_limit(cards, "Island", "commander") == std::nullopt);
}

TEST_CASE("a passcode becomes its card's name, and still names it") {
  const auto known = read_with(
      "#main\n" + text::join(std::vector(40, 123), "\n"),
      in_memory(R"({"data": [{"id": 123, "name": "Imp", "type": "Effect Monster", "race": "Fiend"}]})"));
  REQUIRE(known.list.main_deck.cards() == std::vector<deck::card>{{"Imp", 40}});
  REQUIRE(known.list.main_deck.copies("123") == 40);
}

TEST_CASE("a look-up refuses what it cannot use") {
  REQUIRE_THROWS_AS(read_with("30 Island\n", in_memory(magic_cards)), deck::wrong_size);
  REQUIRE_THROWS_AS(read_with("60 Island\n", in_memory("[{")), bad_input);
  REQUIRE_THROWS_AS(read_with("60 Island\n", in_memory(magic_cards), {.game = deck::card_game::yugioh}),
                    bad_input);
  REQUIRE_THROWS_AS(read_with("60 Island\n", card_data::source_at(EXODDS_DATA "/absent.json")), bad_input);
  REQUIRE_THROWS_AS(card_data::look_up({{deck::parse_list("60 Island"), {}}}, {in_memory(magic_cards)}),
                    bad_input);
}
