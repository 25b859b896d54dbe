#include "support.hpp"

#include <exodds/deck.hpp>

namespace {

/// The main deck, then how many cards were left out, then a `?` for each warning.
std::string reading_of(std::string_view list) {
  const deck::list_contents contents = deck::parse_list(list);
  std::vector<std::string> parts;
  for (const auto& [name, copies] : contents.main_deck.cards())
    parts.push_back(text::concat(copies, ' ', name));
  int aside = 0;
  for (const deck::set_aside& one : contents.left_out) aside += one.listed.copies;
  return text::concat(contents.format, ": ", text::join(parts, "|"),
                      aside == 0 ? "" : text::concat(" +", aside),
                      std::string(contents.warnings.size(), '?'));
}

} // namespace

TEST_CASE("headings with counts are not cards") {
  for (const char* list : {"4 INSTANTS and SORC.\n4 Opt\n\n56 LANDS\n56 Island",
                           "// Mainboard (60 cards)\nInstants x4\n4 Opt\nLands: 56\n56 Island\n60 Cards",
                           "// 60 Maindeck\n// 4 Instant\n4 Opt\n// 56 Land\n56 Island",
                           "== Spell Cards (4) ==\n4 Opt\n[Lands]\n56 Island"})
    REQUIRE(reading_of(list) == "mtg: 4 Opt|56 Island");
  REQUIRE(reading_of("4 CANTRIPS\n4 Opt\n56 MANA\n56 Island") == "mtg: 4 Opt|56 Island??");
  REQUIRE(reading_of("4 Cantrips\n4 Opt\n\n56 Mana\n56 Island") == "mtg: 4 Opt|56 Island??");
  REQUIRE_REFUSED(bad_input, "line 1: is 'Removal' a card",
                  reading_of("8 Removal\n4 Shock\n4 Bolt\n52 Mountain"));
  REQUIRE(reading_of("Trainer: 4\n\n2 N FCO 105\n2 Skyla BKT 148") == "pokemon: 2 N|2 Skyla");
  REQUIRE(reading_of("4 TPPK\n4 Opt\n52 Island") == "mtg: 4 TPPK|4 Opt|52 Island");
  REQUIRE(reading_of("1 Conspiracy\n1 Damnation\n58 Swamp") == "mtg: 1 Conspiracy|1 Damnation|58 Swamp");
  REQUIRE(reading_of("4 Opt\n24 Lands\n32 Other") == "mtg: 4 Opt|24 Lands|32 Other");
  REQUIRE(reading_of("4 Pokémon\n4 Mew ex MEW 151\n56 Energy\n56 Fire Energy SVE 2") ==
          "pokemon: 4 Mew ex|56 Fire Energy");
}

TEST_CASE("other decks stay out of the main one") {
  for (const char* heading : {"Sideboard (2 cards)", "// 2 Tokens", "ATTRACTIONS:", "Schemes", "Réserve",
                              "Banquillo", "Reserva", "サイドボード", "사이드보드", "备牌", "Резерв"})
    REQUIRE(reading_of(text::concat("60 Island\n", heading, "\n2 Fog")) == "mtg: 60 Island +2");
  REQUIRE(reading_of("60 Island\nSide Deck\n2 Fog") == "mtg: 60 Island +2");
  for (const char* heading : {"Kommandeur", "Comandante", "統率者", "Compagnon", "相棒"})
    REQUIRE(reading_of(text::concat(heading, "\n1 Talrand\n\n99 Island")) == "mtg: 99 Island +1");
  REQUIRE(
      reading_of("Main Deck:\nElf x37\n7 Colored Fish x3\nExtra Deck:\nKnight x15\nSide Deck:\nHole x15") ==
      "ygo: 37 Elf|3 7 Colored Fish +30");
}

TEST_CASE("an unknown heading is never passed over in silence") {
  REQUIRE(reading_of("60 Island\n// Lessons\n20 Fog\n1 Opt") == "mtg: 60 Island +21?");
  REQUIRE(reading_of("40 Island\n// Removal\n20 Fog") == "mtg: 40 Island|20 Fog");
  REQUIRE(reading_of("// Spares\n2 Fog\n// Main\n60 Island") == "mtg: 60 Island +2");
  REQUIRE(reading_of("// My deck\n60 Island") == "mtg: 60 Island");
  REQUIRE(reading_of("60 Island\nSidebord\n15 Fog") == "mtg: 60 Island +15?");
  REQUIRE_REFUSED(bad_input, "line 2: are the cards under", reading_of("60 Island\n// Lessons\n20 Fog"));
  std::string passcodes = "#main\n";
  for (int i = 0; i < 40; ++i) passcodes += "11111111\n";
  for (const char* slip : {"#extr", "#exrta", "!sied"})
    REQUIRE(reading_of(passcodes + slip + "\n22222222") == "ygo: 40 11111111 +1?");
  for (const char* unclear : {"#wanted", "1111x111"})
    REQUIRE_REFUSED(bad_input, "line 42", reading_of(passcodes + unclear + "\n22222222"));
  REQUIRE(deck::size_warning(deck::parse_list("15 Fog\n\n60 Island"))->find("75") != std::string::npos);
  REQUIRE(deck::size_warning(deck::parse_list("Commander\n1 Talrand\n\n100 Island")));
  REQUIRE(!deck::size_warning(deck::parse_list("Commander\n1 Talrand\n\n99 Island")));
}

TEST_CASE("every form of card line gives the same card") {
  for (const char* line : {"2x Opt",
                           "x2 Opt",
                           "2 - Opt",
                           "２ Opt",
                           "Opt x2",
                           "Opt x 2",
                           "Opt (x2)",
                           "Opt×2",
                           "Opt 2x",
                           "2 Opt [M19]",
                           "2 Opt [DOM] 168",
                           "2 [M19:16] Opt",
                           "2 Opt <retro> [XLN] (F)",
                           "2 Opt (XLN 65)",
                           "2 Opt|XLN|1",
                           "2 Opt LOB-EN001",
                           "2 Opt $0.25",
                           "2\tOpt\tXLN\t65",
                           "Opt\t2",
                           "Opt\tXLN\t2",
                           "2 Opt\tXLN",
                           "\"2 Opt\";;",
                           "2 [[Opt]]",
                           "2 \\[\\[Opt\\]\\]",
                           "2 [Opt](https://example.com/a_(b))",
                           "**2 Opt**",
                           "- 2x **[[Opt|XLN]]**",
                           "2 *Opt*",
                           "2 __Opt__",
                           "3. 2 Opt",
                           "2 [card]Opt[/card]",
                           "[*]2 [url=https://example.com]Opt[/url]",
                           "2 Opt foil",
                           "2 Opt - Foil",
                           "2 Foil Opt",
                           "2 Opt foil (M10)",
                           "2 Opt (xln 65)",
                           "2 Opt (Set1 #1821)",
                           "2 Opt (Ixalan Remastered)",
                           "2 Opt XLN",
                           "2 Opt - XLN",
                           "2 Opt xln",
                           "2 Opt m19 65",
                           "2 Opt // cantrip"})
    REQUIRE(reading_of(text::concat("1 Opt\n", line, "\n57 Island")) == "mtg: 3 Opt|57 Island");
  for (const char* list : {"Spells (4)\nOpt 4\nJace, Sculptor: 2", "4,Opt\n2,\"Jace, Sculptor\"",
                           "Opt,4\n\"Jace, Sculptor\",2", "(4) Opt\n(2) Jace, Sculptor"})
    REQUIRE(reading_of(list).starts_with("mtg: 4 Opt|2 Jace, Sculptor"));
  REQUIRE_REFUSED(bad_input, "no cards", deck::parse_list("Minutes\nWe met in room 12\nNothing was decided"));
  for (const char* line :
       {"Charmander MEW 4/165", "Charmander MEW", "Charmander mew 4", "Charmander mew", "Charmander 4/165",
        "Charmander (MEW 4/165)", "Charmander - MEW - 4", "Charmander MEW 4 Reverse Holo"})
    REQUIRE(
        reading_of(text::concat("1 Charmander\n3 ", line, "\n2 Mew VMAX 114\n54 Basic {R} Energy SVE 2")) ==
        "pokemon: 4 Charmander|2 Mew VMAX|54 Basic {R} Energy");
  REQUIRE(reading_of("Pokémon: 4\n2 Beldum SV 10 143\n1 Beldum PR-SV 207\n1 Mew V 4a 69\nTrainer: 3\n2 Iono "
                     "(PAL 185)\n1 Iono M 2 7") == "pokemon: 3 Beldum|1 Mew V|3 Iono");
}

TEST_CASE("a line with no count is a card where that makes a whole deck") {
  REQUIRE(reading_of("4 Opt\nShock\n55 Island") == "mtg: 4 Opt|1 Shock|55 Island?");
  REQUIRE(reading_of("Burn\n4 Opt\nMana\n56 Island") == "mtg: 4 Opt|56 Island??");
  REQUIRE(reading_of("Burn\n\n4 Opt\n55 Island") == "mtg: 4 Opt|55 Island?");
  REQUIRE_REFUSED(bad_input, "line 1: is 'Burn' a card", reading_of("Burn\n4 Opt\n55 Island"));
  for (const char* unclear : {"Shock", "Ramp 12", "4. Shock"})
    REQUIRE_REFUSED(bad_input, "line 2: is", reading_of(text::concat("4 Opt\n", unclear, "\n50 Island")));
}

TEST_CASE("several cards on a line are each read, or the line is refused") {
  for (const char* list :
       {"4 Opt, 1 Jace, Sculptor, 55 Island", "4x Opt; 1x Jace, Sculptor and 55x Island.",
        "Opt x4, Jace, Sculptor x1, Island x55", "Spells: 4 Opt,1 Jace, Sculptor\nLands: 55 Island",
        "4 Opt\t1 Jace, Sculptor\n55 Island", "4\tOpt\t1\tJace, Sculptor\n55\tIsland",
        "4 Opt     1 Jace, Sculptor\n55 Island"})
    REQUIRE(reading_of(list) == "mtg: 4 Opt|1 Jace, Sculptor|55 Island");
  REQUIRE(reading_of("1 Borrowing 100,000 Arrows\n1 Big Apple, 3 a.m.") ==
          "mtg: 1 Borrowing 100,000 Arrows|1 Big Apple, 3 a.m.");
  for (const char* list : {"4 Opt\t3 Fog\n56 Island\t12 Duress", "4 Opt 20 Island\n4 Shock 32 Mountain",
                           "4,Opt,20,Island\n4,Shock,32,Mountain", "Qty,Card,Qty 2,Card 2\n4,Opt,56,Island"})
    REQUIRE_REFUSED(bad_input, "line 1", reading_of(list));
}

TEST_CASE("subtotals and tokens are not cards, and a bad count is refused") {
  for (const char* list :
       {"Name,Qty\nSpells,4\nOpt,4\nLands,56\nIsland,56", "Name,Qty\nOpt,4\nSpells,4\nIsland,56\nLands,56",
        "Name,Qty\nCantrips,4\nOpt,4\nMana,56\nIsland,56"})
    REQUIRE(reading_of(list) == "mtg: 4 Opt|56 Island +60");
  REQUIRE(reading_of("Name,Qty\nOpt (M19),2\nOpt,2\nSubtotal,4\nIsland,56\nTotal,60") ==
          "mtg: 4 Opt|56 Island??");
  for (const char* count : {"#N/A", "-2", "2.5", "four", ""})
    REQUIRE_REFUSED(bad_input, "line 3",
                    reading_of(text::concat("Name,Qty\nOpt,4\nFog,", count, "\nIsland,50")));
  for (const char* token : {"Beast [token]", "[SLD:3] Beast [Token]", "Beast Token", "Beast (Token)"})
    REQUIRE(reading_of(text::concat("60 Island\n2 ", token)) == "mtg: 60 Island +2");
  REQUIRE(reading_of("56 Island\n4 Alarm [Tokens]") == "mtg: 56 Island|4 Alarm");
}

TEST_CASE("what may tell two cards apart stays in their names") {
  const deck::decklist pitched =
      deck::parse_list("2x Jab (red)\n3x Jab (blue)\n2 Nami (OP01-016)\n1 Nami (ST01-007)\n4 Zoro OP01-025")
          .main_deck;
  REQUIRE((pitched.copies("Jab (red)") == 2 && pitched.copies("Jab") == 5));
  REQUIRE((pitched.copies("Nami (ST01-007)") == 1 && pitched.copies("Nami") == 3));
  REQUIRE((pitched.copies("Zoro") == 4 && pitched.copies("Zoro OP01-025") == 4));
  // In a game that is not known, only a question about the shorter name has two readings.
  const deck::decklist twins =
      deck::parse_list("2 Strike\n3 Strike (Fully Upgraded)\n4 Dragon LV3\n1 Dragon LV5").main_deck;
  REQUIRE((twins.copies("Strike (Fully Upgraded)") == 3 && twins.copies("Dragon LV5") == 1 &&
           twins.copies("Dragon") == 5));
  REQUIRE_REFUSED(bad_input, "one card?", twins.copies("Strike"));
  REQUIRE(twins.with_group("plain", {"Strike"}).copies("plain") == 2);
}

TEST_CASE("the formats of other programs") {
  const std::string expected = "mtg: 3 Urza's Mine|57 Jace, Sculptor +2";
  REQUIRE(reading_of("[metadata]\nName=4 Colours\n[Main]\n2 Urza's Mine|M19|1\nUrza's Mine+|DOM\n57 Jace, "
                     "Sculptor\n[Planes]\n1 A|X\n[Odd]\n1 B") == expected);
  REQUIRE(reading_of("<?xml version=\"1.0\"?>\n<cockatrice_deck><deckname>x</deckname><zone "
                     "name=\"main\"><card number=\"3\" name=\"Urza&apos;s Mine\"/>\n"
                     "<card name=\"Jace, Sculptor\" number=\"57\"/></zone><zone name=\"tokens\"><card "
                     "number=\"2\" name=\"Elf\"/></zone></cockatrice_deck>") == expected);
  REQUIRE(reading_of("<Deck><Cards Quantity=\"3\" Sideboard=\"false\" Name=\"Urza&#39;s Mine\"/><Cards "
                     "Quantity=\"57\" Name=\"Jace, Sculptor\"/>"
                     "<Cards Quantity=\"2\" Sideboard=\"true\" Name=\"Fog\"/></Deck>") == expected);
  REQUIRE(reading_of("Card Name,Quantity,Set,Sideboarded\nUrza's Mine,3,A,No\n\"Jace, "
                     "Sculptor\",57,B,No\nFog,2,C,Yes") == expected);
  REQUIRE(reading_of("sep=;\nBoard;Qty;Name\nmain;3,0;Urza's Mine\n;;\nmain;57;Jace, Sculptor\nwish;2;Fog") ==
          expected);
  REQUIRE(reading_of("ydke://AQAAAAEAAAAAAQAA!AgAAAA==!!") == "ygo: 2 1|1 256 +1");
  REQUIRE(reading_of("### Band\n# Class: Mage\n# 2x (4) Fireball\n# 1x (4) Manager\n#   1x (1) "
                     "Wisp\n#\nAAEBAf0EAAAA\n# Copy it") == "hearthstone: 2 Fireball|1 Manager +1");

  REQUIRE_REFUSED(bad_input, "line 2: the XML is damaged",
                  deck::parse_list("<Deck>\n<Cards Quantity=\"3\" Na"));
  REQUIRE_REFUSED(bad_input, "export the list as text", deck::parse_list("<html><p>\n4 Opt\n</p></html>"));
  REQUIRE_REFUSED(bad_input, "damaged", deck::parse_list("ydke://AQAA!!!"));
  REQUIRE_REFUSED(bad_input, "cut short", deck::parse_list("ydke://AQAAAA=="));
  REQUIRE_REFUSED(bad_input, "line 2: the row has 3", deck::parse_list("count,name\n1,Jace, Sculptor"));
  REQUIRE_REFUSED(bad_input, "no column of counts", deck::parse_list("name,set\nOpt,4"));
}

TEST_CASE("a remark does not split a card, and a board's name does not lose one") {
  REQUIRE(reading_of("Trainer: 4\n3 Iono PAL 185 - the best\n1 Iono PAF 80") == "pokemon: 4 Iono");
  REQUIRE(reading_of("count,name,section\n4,Opt,main\n56,Island,Lands") == "mtg: 4 Opt|56 Island");
  REQUIRE(reading_of("count,name,board\n60,Island,main\n4,Opt,wanted") == "mtg: 60 Island +4");
  REQUIRE_REFUSED(bad_input, "line 3: is the board 'mian' in the deck",
                  reading_of("count,name,board\n56,Island,main\n4,Opt,mian"));
}

TEST_CASE("a title, a closing remark or a rule is no card") {
  REQUIRE_REFUSED(bad_input, "line 1: is 'Rack' a card", reading_of("8 Rack\n\n4 Duress\n56 Swamp\n\n2 Fog"));
  REQUIRE(reading_of("4 Duress\n\n4 Fog\n52 Swamp") == "mtg: 4 Duress|4 Fog|52 Swamp");
  for (const char* sum : {"20 lands", "20 lands total", "\n12 lands, 8 spells"})
    REQUIRE(reading_of(text::concat("40 Rats\n20 Swamp\n", sum)).starts_with("mtg: 40 Rats|20 Swamp +"));
  REQUIRE_REFUSED(bad_input, "line 3: is 'wins' a card", reading_of("40 Rats\n20 Swamp\n4 wins, 1 loss"));
  for (const char* list :
       {"80 Swamp\n-----\n15 Fog", "80 Swamp\n15 Fog (SB)", "count,name\n80,Swamp\n,\n15,Fog"})
    REQUIRE(reading_of(list) == "mtg: 80 Swamp +15");
  REQUIRE(reading_of("Commander\nKrenko\n\nDeck\nFog\nOpt\nMountain (97)") ==
          "mtg: 1 Fog|1 Opt|97 Mountain +1?");
}

TEST_CASE("a heading of lands is whole unless the list shows that it may not be") {
  const auto lands_of = [](const std::string& list) {
    return deck::parse_list(list).main_deck.copies("land");
  };
  for (const char* list : {"36 Rats\n\nLands\n4 Tomb\n20 Swamp", "Lands\n4 Tomb\n20 Swamp\n\nRemoval\n36 Fog",
                           "Lands (24)\n4 Tomb\n// cheap\n20 Swamp\n\n36 Rats",
                           "Lands\n20 Swamp\n\nUtility Lands\n4 Tomb\n\nCreatures\n36 Rats",
                           "36 Rats [Creature]\n20 Swamp [Mine]\n4 Tomb [Land]"})
    REQUIRE(lands_of(list) == 24);
  for (const char* list : {"Lands\n20 Swamp\n\n4 Tomb\n\nCreatures\n36 Rats",
                           "Lands\n20 Swamp\n// More\n4 Tomb\nCreatures\n36 Rats",
                           "Creatures\n36 Rats\n\nLands\n20 Swamp\n\nMana base\n4 Tomb",
                           "36 Rats #creature\n16 Swamp\n4 Tomb\n4 Vault #land"})
    REQUIRE_REFUSED(deck::missing_fact, "whether 'Tomb' is in the group 'land'", lands_of(list));
}
