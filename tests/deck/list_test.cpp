#include "support.hpp"

#include <exodds/deck.hpp>

namespace {

std::string main_deck_of(std::string_view text) {
  const deck::list_contents contents = deck::parse_list(text);
  std::vector<std::string> lines;
  for (const auto& [name, copies] : contents.main_deck.cards())
    lines.push_back(text::concat(copies, ' ', name));
  return text::concat(contents.format, ": ", text::join(lines, "|"));
}

int size_of(std::string_view text) { return deck::parse_list(text).main_deck.size(); }

} // namespace

TEST_CASE("Pokémon lists") {
  const std::string live = "Pokémon\u00A0: 2\n2 Mew V CRZ-GG 60\n1 Mew VSTAR PR-SW 12 PH\n\nDresseur: 5\n4 "
                           "Pokégear 3.0 SVI 186\n1 Technical Machine: Turbo PAR 179\n"
                           "Énergie : 3\n2 Basic {W} Energy Energy 15 PH\n1 Basic {W} Energy SVE 3\n3 Fire "
                           "Energy 2\n\nTotal de cartes : 14";
  REQUIRE(main_deck_of(live) == "pokemon: 2 Mew V|1 Mew VSTAR|4 Pokégear 3.0|1 Technical Machine: Turbo|3 "
                                "Basic {W} Energy|3 Fire Energy");
  REQUIRE(deck::parse_list(live).warnings.empty());
  REQUIRE(deck::parse_list(live).main_deck.copies("energy") == 6);
  REQUIRE(main_deck_of("****** Deck List ******\n##Trainer Cards - 2\n* 2 N FCO 105\n##Energy - 9\n* 9 Fire "
                       "Energy XYEnergy 2\nTotal Cards - 11") == "pokemon: 2 N|9 Fire Energy");
  REQUIRE(main_deck_of("2 Boss’s Orders PAL 172\n1 Boss's Orders RCL 154\n4 Pokégear 3.0") ==
          "pokemon: 3 Boss’s Orders|4 Pokégear 3.0");
  const auto pasted = deck::parse_list(
      "2024 regional winner\nTrainer: 9\n4 Iono PAL 185\nhttps://example.com/list/7\nTotal Cards: 60");
  REQUIRE(pasted.main_deck.size() == 4);
  REQUIRE(pasted.warnings.size() == 4);
  REQUIRE(pasted.warnings.back() == "the list states a total of 60, but its card lines add up to 4");
}

TEST_CASE("Magic lists") {
  const std::string arena = "About\nName 4 Colour Pile\n\nCompanion\n1 Lurrus (IKO) 226\n\nDeck\n4 Opt (XLN) "
                            "65a\n2 Opt\n\n1 Fire // Ice (PLST) APC-128\n\nSideboard\n2 Opt";
  REQUIRE(main_deck_of(arena) == "mtg: 6 Opt|1 Fire // Ice");
  REQUIRE(deck::parse_list(arena).left_out.size() == 2);
  REQUIRE(main_deck_of("// my deck\nCreatures (2)\n2\tBorborygmos\n3 Lands\nForest x3\nSB: 2 Duress\n1 Erase "
                       "(Not the Old One)\n//Sideboard\n1 Negate") ==
          "mtg: 2 Borborygmos|3 Forest|1 Erase (Not the Old One)");
  const auto tagged = deck::parse_list(
      "1x Omnath (znr) 232 *F* [Commander{top}]\n4x Forest (2x2) 9 [Land,Ramp] ^Have,#37d67a^\n"
      "1 Sol Ring (LTC) 284 *F* #!Ramp #Fast Mana\n1x Shock (m19) 1 [Ideas{noDeck}]\n2 Ramp Up #Forest");
  REQUIRE(tagged.main_deck.size() == 7);
  REQUIRE(tagged.main_deck.copies("ramp") == 5);
  REQUIRE(tagged.main_deck.copies("fast mana") == 1);
  REQUIRE(tagged.main_deck.copies("Forest") == 4); // the card, not the tag
  REQUIRE(tagged.warnings.size() == 1);
}

TEST_CASE("an unmarked last block is a sideboard only after a whole deck") {
  REQUIRE(size_of("60 Island\n\n15 Negate\n\n") == 60);
  REQUIRE(size_of("99 Island\n\n1 Talrand") == 99);
  REQUIRE(size_of("68 Opt\n\n12 Steam Vents") == 80);
  REQUIRE(size_of("65 Opt\n\n15 Island") == 80);
  REQUIRE(size_of("80 Island\n\n15 Negate") == 80);
  for (const char* unclear : {"60 Island\n\n16 Negate", "65 Island\n\n15 Negate", "58 Island\n\n15 Negate"})
    REQUIRE_REFUSED(bad_input, "line 3: are the 1", size_of(unclear));
  REQUIRE(size_of("45 Opt\n\n15 Island") == 60);
  REQUIRE(size_of("86 Opt\n\n14 Island") == 100);
  REQUIRE(size_of("60 Opt\n\n5 Island\nSideboard:\n1 Negate") == 65);
  REQUIRE(size_of("60 Opt\n\nLands\n5 Island") == 65);
}

TEST_CASE("Yu-Gi-Oh lists") {
  const std::string file = "\xEF\xBB\xBF#created by someone\r\n#main\r\n1234567\r\n\r\n01234567\r\n89631139 "
                           "--Dragon\r\n#extra\r\n111\r\n!side\r\n1234567\r\n";
  REQUIRE(main_deck_of(file) == "ygo: 2 1234567|1 89631139");
  REQUIRE(deck::parse_list(file).left_out.size() == 2);
}

TEST_CASE("what is no deck is refused, and nothing is dropped silently") {
  REQUIRE_REFUSED(bad_input, "no cards", deck::parse_list("\n\n"));
  REQUIRE_REFUSED(too_large, "line 2", deck::parse_list("1 Opt\n99999999999999999999 Island"));
  REQUIRE_REFUSED(too_large, "limit", deck::parse_list(std::string(30'000, '\n')));
  REQUIRE(deck::parse_list("4 Opt\n// 2 Shock").warnings.size() == 1);
}
