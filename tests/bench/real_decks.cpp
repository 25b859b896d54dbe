#include "workload.hpp"

#include "../deck/invented_cards.hpp"
#include "../deck/invented_magic.hpp"

namespace bench {
namespace {

namespace deck = exodds::deck;
using exodds::text::concat;

struct magic_list {
  std::vector<deck::card> cards;
  std::vector<deck::card_facts> facts;

  void add(const deck::card_facts& card, int copies) {
    facts.push_back(card);
    if (copies != 0) cards.push_back({card.name, copies});
  }

  void add_land(std::string_view colours, int copies) {
    std::vector<std::string> ways;
    for (const char colour : colours) ways.push_back({'{', colour, '}'});
    add(invented::land(concat(colours, " land"), concat("{T}: Add ", exodds::text::join(ways, " or "), '.')),
        copies);
  }

  /// Each has from one to three coloured symbols, and up to three of generic mana.
  void add_spells(std::string_view colours, std::size_t names, int copies) {
    for (std::size_t i = 0; i < names; ++i) {
      std::string cost = concat('{', i % 4, '}');
      for (std::size_t symbol = 0; symbol <= i % 3; ++symbol)
        cost += concat('{', colours[(i + symbol * (i / 5)) % colours.size()], '}');
      add(invented::spell(concat("Spell ", i), "creature", cost), copies);
    }
  }

  [[nodiscard]] exodds::rational curve(bool is_commander) const {
    const deck::mana_curve found = on_curve(deck::decklist(cards), facts, {.commander = is_commander});
    return found.best_change ? found.best_change->after : found.rows.back().both;
  }
};

/// With 38 lands of 26 sorts, and a spell with two symbols of each colour.
magic_list five_colours() {
  magic_list list{{{"Plains", 2}, {"Island", 2}, {"Swamp", 2}, {"Mountain", 2}, {"Forest", 4}}, {}};
  for (const std::string_view colours :
       exodds::text::split("WU UB BR RG GW WB UR BG RW GU WUB UBR BRG RGW GWU WBG URW BGU RWB GUR", " "))
    list.add_land(colours, 1);
  list.add(invented::land("Tower", "{T}: Add one mana of any color."), 6);
  list.add(invented::spell("Chief", "creature commander", "{W}{U}{B}{R}{G}"), 0);
  list.add(invented::spell("Hydra", "creature", "{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}"), 1);
  list.add(invented::spell("Ring", "artifact", "{1}", "{T}: Add {C}{C}."), 1);
  list.add(invented::spell("Signet", "artifact", "{2}", "{T}: Add one mana of any color."), 5);
  list.add(invented::spell("Growth", "sorcery", "{1}{G}",
                           "Search your library for a basic land card, put that card onto the battlefield "
                           "tapped, then shuffle."),
           4);
  list.add_spells("WUBRG", 50, 1);
  return list;
}

magic_list three_colours() {
  magic_list list{{{"Plains", 3}, {"Island", 4}, {"Mountain", 3}}, {}};
  for (const char* colours : {"WU", "UR", "RW"}) list.add_land(colours, 4);
  list.add_land("WUR", 2);
  list.add_spells("WUR", 12, 3);
  return list;
}

exodds::rational cast_commander() {
  const magic_list list = five_colours();
  const deck::question asked{deck::cast("commander")};
  const deck::turn_setup setup{
      .game = deck::card_game::magic, .turn = 5, .second = true, .facts = list.facts};
  return deck::in_millionths(
      estimate_of(play_turns(deck::decklist(list.cards), setup, asked).game, asked).value);
}

/// A Stage 2 list with the usual Trainers, whose effects are built in.
exodds::rational attack_on_turn_two() {
  using invented::pokemon;
  const std::vector<std::string> small{"basic", "hp-70-or-less"};
  const deck::turn_setup setup{
      .turn = 2,
      .second = true,
      .facts = {pokemon("Pup", small, 1, {{"Nip", "C"}}),
                pokemon("Moth", small, 1, {{"Dust", "C"}}),
                pokemon("Hound", {"stage1"}, 2, {{"Bite", "R"}}, "", {"Pup"}),
                pokemon("Wolf", {"stage2"}, 2, {{"Maul", "RC"}}, "", {"Hound", "Pup"}),
                {"Dud"}}};
  const deck::decklist cards({{"Pup", 4},
                              {"Moth", 5},
                              {"Hound", 1},
                              {"Wolf", 3},
                              {"Rare Candy", 4},
                              {"Ultra Ball", 4},
                              {"Nest Ball", 3},
                              {"Buddy-Buddy Poffin", 4},
                              {"Arven", 4},
                              {"Iono", 3},
                              {"Professor's Research", 3},
                              {"Switch", 2},
                              {"Earthen Vessel", 2},
                              {"Fire Energy", 8},
                              {"Dud", 10}});
  return deck::rate({cards, setup, {deck::can_attack("Wolf")}}).value;
}

} // namespace

std::vector<workload> real_deck_workloads() {
  return {{"on_curve_commander", [] { return five_colours().curve(true); }},
          {"on_curve_sixty", [] { return three_colours().curve(false); }},
          {"cast_commander_estimated", cast_commander},
          {"attack_on_turn_two_estimated", attack_on_turn_two}};
}

} // namespace bench
