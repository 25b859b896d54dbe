#pragma once

// The facts of each card in a deck: those given, and those that follow from its name.

#include <exodds/deck/card_facts.hpp>
#include <exodds/deck/decklist.hpp>
#include <exodds/deck/effects.hpp>
#include <exodds/turns/detail/magic/land_survey.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Lists write "Basic {R} Energy", "Basic Fire Energy" or "Fire Energy".
inline void add_pokemon_name_facts(card_facts& facts, const std::string& name) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> energies{{{"grass", "{g}"},
                                                                                   {"fire", "{r}"},
                                                                                   {"water", "{w}"},
                                                                                   {"lightning", "{l}"},
                                                                                   {"psychic", "{p}"},
                                                                                   {"fighting", "{f}"},
                                                                                   {"darkness", "{d}"},
                                                                                   {"metal", "{m}"},
                                                                                   {"fairy", "{y}"}}};
  std::vector<std::string>& groups = facts.groups;
  const std::string bare = name.starts_with("basic ") ? name.substr(6) : name;
  for (const auto& [type, symbol] : energies) {
    if (bare != concat(type, " energy") && bare != concat(symbol, " energy")) continue;
    groups.insert(groups.end(), {"energy", "basic-energy", concat(type, "-energy")});
    facts.is_complete = true;
  }
  if (const std::size_t owner = name.find("'s "); owner != std::string::npos)
    groups.push_back(replace_all(name.substr(0, owner + 2), " ", "-"));
  if (facts.is_complete) return;
  if (name.ends_with(" energy")) groups.insert(groups.end(), {"energy", "special-energy"});
  const std::string_view suffix = std::string_view(name).substr(name.find_last_of(" -") + 1);
  if (suffix == "ex") groups.insert(groups.end(), {"pokemon", "ex", "rule-box"});
  if (suffix == "v" || suffix == "vmax" || suffix == "vstar")
    groups.insert(groups.end(), {"pokemon", "v", "rule-box"});
  if (suffix == "gx" || name.starts_with("radiant ")) groups.insert(groups.end(), {"pokemon", "rule-box"});
}

inline void add_magic_name_facts(card_facts& facts, const std::string& name) {
  constexpr std::array<std::pair<std::string_view, const char*>, 5> lands{{{"plains", "white"},
                                                                           {"island", "blue"},
                                                                           {"swamp", "black"},
                                                                           {"mountain", "red"},
                                                                           {"forest", "green"}}};
  if (name.starts_with("snow-covered ")) facts.traits.emplace_back("snow");
  if (name == "wastes" || name == "snow-covered wastes") {
    facts.groups.insert(facts.groups.end(), {"land", "basic-land", "colorless", "mv0"});
    facts.is_complete = true;
  }
  for (const auto& [land, colour] : lands) {
    if (name != land && name != concat("snow-covered ", land)) continue;
    facts.groups.insert(facts.groups.end(), {"land", "basic-land", colour, concat(land, "-type"), "mv0"});
    facts.is_complete = true;
  }
}

/// What it says of a card where nothing else does.
inline void add_built_in_facts(card_facts& facts, const card_effect& entry, card_game game) {
  if (game == card_game::magic && entry.group != "land") {
    if (facts.cost.empty()) facts.cost = entry.cost;
    return;
  }
  if (facts.is_complete) return;
  facts.groups.push_back(entry.group);
  facts.is_complete = game != card_game::pokemon;
}

/// One for each of `cards.cards()`, each but a blank with its printed name. The filler `other` is in no
/// group.
inline std::vector<card_facts> facts_by_card(const decklist& cards, const std::vector<card_facts>& given,
                                             card_game game) {
  std::map<std::string, const card_facts*> by_name;
  for (const card_facts& one : given) by_name[cards.folding()(one.name)] = &one;
  std::map<std::string, card_effect> built_in;
  for (card_effect& one : built_in_effects(game)) std::swap(built_in[card_key(one.card)], one);
  std::vector<card_facts> all;
  for (const card& listed : cards.cards()) {
    const auto found = by_name.find(cards.folding()(listed.name));
    card_facts& facts = all.emplace_back(
        found != by_name.end() ? *found->second
                               : card_facts{.name = listed.name, .is_complete = listed.name == "other"});
    if (facts.is_blank) continue;
    if (facts.printed_name.empty()) facts.printed_name = listed.name;
    const std::string name = card_key(facts.printed_name);
    const auto add_name_facts = [&](card_facts& one) {
      if (const auto entry = built_in.find(name); entry != built_in.end())
        add_built_in_facts(one, entry->second, game);
      if (game == card_game::pokemon) add_pokemon_name_facts(one, name);
      if (game == card_game::magic) add_magic_name_facts(one, name);
    };
    add_name_facts(facts);
    std::for_each(facts.other_printings.begin(), facts.other_printings.end(), add_name_facts);
  }
  if (game == card_game::magic) mtg::add_mana_groups(all, cards.counts(), mtg::identity_of(given));
  if (game == card_game::yugioh) ygo::add_term_groups(all);
  return all;
}

inline bool is_card_name(const decklist& cards, const std::string& name) {
  const std::string key = cards.folding()(name);
  return std::any_of(cards.cards().begin(), cards.cards().end(),
                     [&](const card& one) { return cards.folding()(one.name) == key; });
}

/// Defines or replaces a group, which may be empty. A card's name is left to mean the card.
inline void define_group(decklist& cards, const std::string& name, const std::vector<std::size_t>& members,
                         std::vector<doubt> doubts = {}) {
  if (!is_card_name(cards, name))
    cards = std::move(cards).with_members(name, members).with_doubts(name, std::move(doubts));
}

} // namespace exodds::deck::detail
