#pragma once

// PokemonTCG's data and API.

#include <exodds/card_data/detail/json.hpp>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>

namespace exodds::card_data::detail {

/// A free attack's cost is empty, or `Free`.
inline std::string cost_letters(const json& attack) {
  static const std::map<std::string, std::string> letters{
      {"grass", "G"},   {"fire", "R"},     {"water", "W"},     {"lightning", "L"},
      {"psychic", "P"}, {"fighting", "F"}, {"darkness", "D"},  {"metal", "M"},
      {"fairy", "Y"},   {"dragon", "N"},   {"colorless", "C"}, {"free", ""}};
  std::string cost;
  for (const json& type : list_at(attack, "cost")) {
    const auto found = letters.find(text::fold(type.get<std::string>()));
    cost += found == letters.end() ? "?" : found->second;
  }
  return cost;
}

inline void add_text(const json& item, card_facts& facts) {
  for (const json& rule : list_at(item, "rules")) {
    const std::string words = rule.get<std::string>();
    // Of a Pokémon's rules, only those on how it comes into play matter here.
    if (!facts.is_in("pokemon") || contains(words, "your turn ends") || words.starts_with("Put this card") ||
        words.starts_with("How to play"))
      facts.text.rules += concat(facts.text.rules.empty() ? "" : " ", words);
  }
  for (const json& ability : list_at(item, "abilities"))
    if (!text_at(ability, "text").empty())
      facts.text.abilities.push_back({text_at(ability, "name"), text_at(ability, "text")});
  for (const json& attack : list_at(item, "attacks"))
    facts.text.attacks.push_back({text_at(attack, "name"), cost_letters(attack), text_at(attack, "text")});
  // The data leaves out a Retreat Cost of nothing, so only a card that is given whole can be taken to have
  // that.
  if (item.contains("retreatCost") || (facts.is_in("pokemon") && item.contains("attacks")))
    facts.numbers["retreat"] = static_cast<int>(list_at(item, "retreatCost").size());
  const auto starts = [](const std::string& text) {
    return contains(text, "when you are setting up to play, you may put it face down");
  };
  if (starts(facts.text.rules) || std::any_of(facts.text.abilities.begin(), facts.text.abilities.end(),
                                              [&](const auto& one) { return starts(one.text); }))
    facts.groups.emplace_back("starts-in-play");
}

inline void add_pokemon_groups(const json& item, const name_list& subtypes, card_facts& facts) {
  const std::set<std::string> with_rule_box{"ex",      "gx",      "v",     "vmax",      "vstar",
                                            "v-union", "radiant", "break", "prism-star"};
  name_list& groups = facts.groups;
  for (const std::string& subtype : subtypes) {
    groups.push_back(subtype.starts_with("stage-") ? text::replace_all(subtype, "-", "") : subtype);
    if (with_rule_box.contains(subtype)) groups.emplace_back("rule-box");
    if (subtype == "vmax" || subtype == "vstar") groups.emplace_back("v");
  }
  for (const json& type : list_at(item, "types")) groups.push_back(group_name(type.get<std::string>()));
  for (const json& ability : list_at(item, "abilities")) facts.abilities.push_back(text_at(ability, "name"));
  if (!facts.abilities.empty()) groups.emplace_back("has-ability");
  // A Basic may name the Baby that it can also evolve from.
  const std::string earlier = facts.is_in("basic") ? "" : text_at(item, "evolvesFrom");
  if (!earlier.empty()) facts.evolves_from = {earlier};
  if (!earlier.empty() || facts.is_in("stage1") || facts.is_in("stage2")) groups.emplace_back("evolution");
  copy_number(item, "hp", facts);
}

/// What says how a card is played. Only the oldest Trainers have none.
inline bool has_known_kind(const std::string& supertype, const name_list& subtypes) {
  static const std::map<std::string, std::set<std::string>> kinds{
      {"pokemon",
       {"basic", "stage-1", "stage-2", "baby", "break", "legend", "level-up", "mega", "restored", "v-union",
        "vmax", "vstar"}},
      {"trainer",
       {"item", "supporter", "stadium", "pokémon-tool", "pokemon-tool", "pokémon-tool-f", "technical-machine",
        "goldenrod-game-corner", "rocket's-secret-machine"}},
      {"energy", {"basic", "special"}}};
  const auto known = kinds.find(supertype);
  if (known == kinds.end()) return false;
  return (supertype == "trainer" && subtypes.empty()) ||
         std::any_of(subtypes.begin(), subtypes.end(),
                     [&](const std::string& subtype) { return known->second.contains(subtype); });
}

inline printing read_pokemon(const json& item) {
  const std::string name = text_at(item, "name"), id = text_at(item, "id");
  printing card{card_game::pokemon,
                card_facts{name.substr(0, name.find(" ("))},
                {},
                card_set{id.substr(0, id.rfind('-'))},
                text_at(item, "number")};
  if (item.contains("set") && item["set"].is_object())
    card.set = {text_at(item["set"], "id"), text_at(item["set"], "ptcgoCode"),
                text_at(item["set"], "releaseDate")};
  name_list subtypes;
  for (const json& subtype : list_at(item, "subtypes"))
    subtypes.push_back(group_name(subtype.get<std::string>()));
  const auto is = [&](const char* subtype) {
    return std::find(subtypes.begin(), subtypes.end(), subtype) != subtypes.end();
  };
  const std::string supertype = text::replace_all(text::fold(text_at(item, "supertype")), "é", "e");
  name_list& groups = card.facts.groups;
  groups = {supertype};
  if (supertype == "pokemon") add_pokemon_groups(item, subtypes, card.facts);
  if (supertype == "energy") groups.emplace_back(is("basic") ? "basic-energy" : "special-energy");
  // Older Tools are marked as Items too, which by today's rules they are not.
  if (supertype == "trainer")
    groups.emplace_back(is("pokémon-tool") || is("pokemon-tool") ? "tool"
                        : is("supporter")                        ? "supporter"
                        : is("stadium")                          ? "stadium"
                                                                 : "item");
  if (is("ace-spec")) groups.emplace_back("ace-spec");
  add_text(item, card.facts);
  if (!has_known_kind(supertype, subtypes)) {
    card.doubt = concat("the card data calls ", quote(name), " a ",
                        quote(text::trim(concat(supertype, ' ', text::join(subtypes, " ")))),
                        ", which is no known kind of card");
    groups.resize(supertype == "pokemon" || supertype == "trainer" || supertype == "energy" ? 1 : 0);
    card.facts.is_complete = false;
  }
  return card;
}

/// An item of `sets/en.json`, or else nothing.
inline std::optional<card_set> read_set(const json& item) {
  if (!item.contains("id") || (!item.contains("series") && !item.contains("ptcgoCode"))) return std::nullopt;
  return card_set{text_at(item, "id"), text_at(item, "ptcgoCode"), text_at(item, "releaseDate")};
}

/// A card's `item` with its set, so that it needs no file of sets.
inline std::string standalone_item(const printing& card) {
  if (card.game != card_game::pokemon) return card.item;
  json item = json::parse(card.item);
  item["set"] = {{"id", card.set.id}, {"ptcgoCode", card.set.code}, {"releaseDate", card.set.date}};
  return item.dump();
}

} // namespace exodds::card_data::detail
