#include "support.hpp"

#include <exodds/deck.hpp>

namespace {

/// In the order of the alphabet, unless a few lands come first.
std::string singletons(int cards, const std::string& count = "1 ", bool is_sorted = false) {
  std::string list = is_sorted ? "" : "2 Swamp\n";
  for (int i = is_sorted ? 0 : 2; i < cards; ++i)
    list += text::concat(count, static_cast<char>('A' + i / 10), static_cast<char>('a' + i % 10), " Spell\n");
  return list;
}

std::string summary_of(const deck::list_contents& list) {
  std::string summary = text::concat(list.game, ' ', list.main_deck.size());
  for (const deck::card& one : commanders_of(list)) summary += ' ' + one.name;
  return summary;
}

} // namespace

TEST_CASE("Commander is told wherever an export puts the commander") {
  const std::string deck_of_99 = singletons(99);
  for (const std::string& list :
       {deck_of_99 + "\n1 Omnath", deck_of_99 + "Sideboard\n1 Omnath", deck_of_99 + "SB: 1 Omnath",
        deck_of_99 + "\nSIDEBOARD:\n1 Fog\n1 Opt\n\n1 Omnath", "1 Omnath\n\n" + deck_of_99,
        "1 Omnath\n" + singletons(99, "1 ", true), "COMMANDER: 1 Omnath\n" + deck_of_99,
        "Commander: Omnath\n" + deck_of_99, "COMMANDER:\n1 Omnath\n" + deck_of_99,
        "Commander\nOmnath\n\n" + deck_of_99, singletons(99, "") + "\nOmnath"}) {
    INFO(list.substr(0, 20) << " ... " << list.substr(list.size() - 20));
    REQUIRE(summary_of(deck::parse_list(list)) == "commander 99 Omnath");
  }
  REQUIRE(summary_of(deck::parse_list(deck_of_99)) == "commander 99");
  REQUIRE(summary_of(deck::parse_list(singletons(98) + "\n1 Tymna\n1 Kraum")) == "commander 98 Tymna Kraum");
  REQUIRE(summary_of(deck::parse_list("4 Opt\n96 Island")) == "mtg 100");
}

TEST_CASE("a commander that the list does not show must be named") {
  const deck::list_contents list = deck::parse_list(singletons(100, "1 ", true));
  REQUIRE_THROWS_AS(require_commander(list), deck::missing_commander);
  const deck::list_contents named = with_commanders(list, {"cb spell"});
  REQUIRE(summary_of(named) == "commander 99 Cb Spell");
  REQUIRE_FALSE(named.main_deck.has_name("Cb Spell"));
  REQUIRE(summary_of(with_commanders(named, {"Aa Spell", "Ab Spell"})) == "commander 98 Aa Spell Ab Spell");
  REQUIRE(summary_of(with_commanders(deck::parse_list(singletons(99)), {"Omnath"})) == "commander 99 Omnath");
  REQUIRE_REFUSED(bad_input, "unknown card", with_commanders(list, {"Omnath"}));
}

TEST_CASE("a list shows its game, or has none") {
  for (const auto& [list, game] :
       std::vector<std::pair<std::string, std::string>>{{"40 Ash", ""},
                                                        {"37 Ash\n3 Mountain", ""},
                                                        {"59 Opt\n1 Island", "mtg"},
                                                        {"60 Opt\n\n15 Fog", "mtg"},
                                                        {"60 Opt (XLN) 65", "mtg"},
                                                        {"Lands\n60 Steam Vents", "mtg"},
                                                        {"4 Opt xln 65\n56 Island xln 264", "mtg"},
                                                        {"4 Mew\n56 Basic Fire Energy", "pokemon"},
                                                        {"Monsters\n40 Ash", "ygo"}}) {
    INFO(list);
    REQUIRE(deck::parse_list(list).game == game);
  }
}

TEST_CASE("a list that is no deck of its game is refused") {
  const auto check = [](const std::string& list, int change = 0) {
    const deck::list_contents read = deck::parse_list(list);
    require_whole_deck(read, read.main_deck.size() + change);
  };
  for (const std::string& wrong : std::vector<std::string>{
           "Pokémon\n59 Mew", "Monsters\n39 Ash", "Monsters\n61 Ash", "39 Island", "58 Island",
           "15 Fog\n60 Island", "61 Island\nTotal: 60", "Creatures (8)\n4 Bear\nLands (58)\n58 Forest",
           singletons(97), "Commander\n1 Omnath\n\n100 Forest"}) {
    INFO(wrong);
    REQUIRE_THROWS_AS(check(wrong), deck::wrong_size);
  }
  for (const char* whole : {"Pokémon: 2\n60 Mew", "Monsters\n43 Ash", "41 Island", "66 Island",
                            "Commander\n1 Omnath\n\n59 Forest"})
    REQUIRE_NOTHROW(check(whole));
  REQUIRE_NOTHROW(check("Pokémon\n59 Mew\nTotal Cards: 60", 1));
  REQUIRE_THROWS_AS(check("Pokémon\n60 Mew", 1), deck::wrong_size);
}

TEST_CASE("commanders are found however they are marked") {
  const auto commanders_in = [](const std::string& text) {
    const deck::list_contents list = deck::parse_list(text);
    require_commander(list);
    require_whole_deck(list, list.main_deck.size());
    return commanders_of(list).size();
  };
  for (const char* one :
       {"1 Opt\n1 Talrand (Commander)\n98 Island", "1 Opt\n1 Talrand - Commander\n98 Island",
        "Commander\n1 Talrand\n\nDeck\n1 Talrand\n99 Island", "General:\nTalrand\n\n99 Island",
        "count,name,type\n1,Opt,Instant\n1,Talrand,Commander\n98,Island,Land",
        "card,qty\nCommander,\nTalrand,1\nLands,99\nIsland,99"})
    REQUIRE(commanders_in(one) == 1);
  for (const char* two :
       {"Commander: Frodo, Hobbit & Sam, Cook\n98 Forest", "Commander: Tymna + Thrasios\n98 Forest",
        "98 Forest\nSB: 1 Frodo\nSB: 1 Sam\nLAYOUT MAIN:(1,1)"})
    REQUIRE(commanders_in(two) == 2);
  REQUIRE_THROWS_AS(commanders_in("Commander:\n1 Frodo, Hobbit\n1 Sam, Cook\n98 Forest"),
                    deck::missing_commander);
  REQUIRE_THROWS_AS(commanders_in("Commander\n1 Talrand\n\nDeck\n71 Island"), deck::wrong_size);
}

TEST_CASE("naming a commander keeps the list's doubts about the other cards") {
  const auto without = [](const char* list, const char* name) {
    return with_commanders(deck::parse_list(list), {name}).main_deck;
  };
  const char* lands = "1 Talrand\n1 Opt\n\nMana base\n1 Tomb\n\nLands\n97 Island";
  REQUIRE_REFUSED(deck::missing_fact, "whether 'Tomb' is", without(lands, "Talrand").copies("land"));
  REQUIRE(without(lands, "Tomb").copies("land") == 97);
  REQUIRE_REFUSED(bad_input, "one card?", without("1 Talrand\n49 Opt\n50 Opt XLN", "Talrand").copies("Opt"));
}
