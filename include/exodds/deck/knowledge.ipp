#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/knowledge.hpp>
#include <exodds/deck/turns.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck {

namespace detail {

/// A card's own type beats a heading that has run on, or a tag.
inline decklist with_printed_types(decklist cards, const std::vector<card_facts>& facts,
                                   std::vector<std::string>& warnings) {
  for (const std::string& group : std::vector(cards.groups())) {
    const std::string type = cards.folding()(group);
    const std::set<std::string> types{"land",     "creature",    "instant",     "sorcery",
                                      "artifact", "enchantment", "planeswalker"};
    if (!types.contains(type)) continue;
    std::vector<std::size_t> members = cards.known_members(group);
    std::vector<std::string> others;
    for (const card_facts& one : facts)
      if (one.is_complete && !one.is_blank && !one.is_in(type) && cards.has_name(one.name) &&
          std::erase(members, cards.known_members(one.name).front()) != 0)
        others.push_back(quote(one.name));
    if (others.empty()) continue;
    warnings.push_back(concat("by the card data, these are not in the group ", quote(type),
                              ", though the list puts them there: ", text::join(others, ", ")));
    const std::vector<doubt> doubts = cards.doubts(group);
    cards = std::move(cards).with_members(group, members).with_doubts(group, doubts);
  }
  return cards;
}

/// A card's other pictures have passcodes close to its own, and not all data lists them.
inline decklist with_other_pictures(decklist cards, const std::vector<card_facts>& facts) {
  constexpr int farthest = 20;
  const auto passcode_of = [](const std::string& name) {
    return name.size() <= 9 && name.find_first_not_of("0123456789") == std::string::npos ? std::stoi(name)
                                                                                         : 0;
  };
  for (const std::string& lacking : unknown_cards(cards, facts, card_game::yugioh)) {
    for (const std::string& group : passcode_of(lacking) == 0 ? std::vector<std::string>() : cards.groups()) {
      if (std::abs(passcode_of(group) - passcode_of(lacking)) > farthest || passcode_of(group) == 0) continue;
      const std::string name = cards.cards()[cards.known_members(group).at(0)].name;
      std::vector<doubt> twins = cards.doubts(name);
      twins.push_back({cards.known_members(lacking).front(), name});
      cards = std::move(cards).with_doubts(name, twins);
    }
  }
  return cards;
}

inline void make_blank(card_knowledge& known, const decklist& cards, const std::string& name,
                       const std::vector<std::string>& groups) {
  const std::string key = cards.folding()(name);
  std::erase_if(known.facts, [&](const card_facts& one) { return cards.folding()(one.name) == key; });
  known.facts.push_back({.name = name, .groups = groups, .is_blank = true});
}

} // namespace detail

EXODDS_INLINE card_knowledge with_evolution(card_knowledge known, const std::vector<std::string>& line,
                                            const text::folding& fold) {
  std::vector<card_facts> changed = with_line(known.facts, line, fold);
  for (std::size_t i = 0; i < known.facts.size(); ++i) {
    const card_facts& printed = known.facts[i];
    for (const char* stage : {"basic", "stage1", "stage2"})
      if (printed.is_complete && printed.is_in(stage) && !changed[i].is_in(stage))
        throw bad_input(text::concat("by the card data, ", text::quote(printed.name), " is in the group ",
                                     text::quote(stage),
                                     "; give every stage from the Basic up, or leave the line out"));
  }
  known.facts = std::move(changed);
  return known;
}

EXODDS_INLINE card_knowledge with_blanks(card_knowledge known, const decklist& cards,
                                         std::string_view group) {
  for (const std::size_t card : cards.known_members(group))
    detail::make_blank(known, cards, cards.cards()[card].name, {});
  return known;
}

EXODDS_INLINE card_knowledge with_unknown_blank(card_knowledge known, const decklist& cards) {
  for (const std::string& name : unknown_cards(cards, known.facts, known.game.value_or(card_game::magic))) {
    // With no data nearly every card is unknown, and the list's own headings are all that there is.
    std::vector<std::string> groups;
    for (const std::string& group : known.has_data ? std::vector<std::string>() : cards.groups())
      if (cards.is_in(cards.known_members(name).front(), group)) groups.push_back(cards.folding()(group));
    detail::make_blank(known, cards, name, groups);
  }
  return known;
}

EXODDS_INLINE card_knowledge with_outside_cards(card_knowledge known, const list_contents& list) {
  const text::folding& fold = list.main_deck.folding();
  std::vector<set_aside> outside = list.left_out;
  std::erase_if(outside, [&](const set_aside& one) {
    return one.section != (known.game == card_game::yugioh ? "extra deck" : "commander");
  });
  if (list.game == "commander" && outside.empty()) outside.push_back({"commander", {"", 1}});
  for (const set_aside& one :
       known.game == card_game::pokemon || !known.game ? std::vector<set_aside>() : outside) {
    auto facts = std::find_if(known.facts.begin(), known.facts.end(), [&](const card_facts& other) {
      return fold(other.name) == fold(one.listed.name);
    });
    if (facts == known.facts.end())
      facts = known.facts.insert(facts, {.name = one.listed.name, .is_complete = false});
    facts->groups.push_back(text::replace_all(one.section, " ", "-"));
    facts->numbers["copies"] += one.listed.copies;
  }
  return known;
}

EXODDS_INLINE described_deck describe(decklist cards, const card_knowledge& known) {
  if (!known.game && known.facts.empty()) return {std::move(cards)};
  const card_game game = known.game.value_or(card_game::magic);
  std::vector<std::string> warnings, lacking;
  if (known.has_data && game == card_game::magic)
    cards = detail::with_printed_types(std::move(cards), known.facts, warnings);
  cards = with_facts(std::move(cards), known.facts, game);
  if (known.has_data && game == card_game::yugioh)
    cards = detail::with_other_pictures(std::move(cards), known.facts);
  if (!known.lacking.empty())
    for (const std::string& name : unknown_cards(cards, known.facts, game))
      if (std::find(known.lacking.begin(), known.lacking.end(), name) != known.lacking.end())
        lacking.push_back(text::quote(name));
  if (!lacking.empty()) warnings.push_back("the card data lacks " + text::join(lacking, ", "));
  return {std::move(cards), std::move(warnings)};
}

EXODDS_INLINE std::vector<std::string> deck_rule_warnings(const decklist& cards,
                                                          const std::vector<card_facts>& facts) {
  constexpr int most_of_a_name = 4;
  std::map<std::string, int> by_name, by_group;
  for (std::size_t card = 0; card < cards.cards().size(); ++card) {
    const std::string& name = cards.cards()[card].name;
    const int copies = cards.cards()[card].copies;
    const auto known = std::find_if(facts.begin(), facts.end(), [&](const card_facts& one) {
      return one.name == name && !one.printed_name.empty();
    });
    if (!cards.is_in(card, "basic-energy") && name != "other")
      by_name[known == facts.end() ? name : known->printed_name] += copies;
    if (cards.is_in(card, "ace-spec")) by_group["ACE SPEC card"] += copies;
    if (cards.is_in(card, "radiant")) by_group["Radiant Pokémon card"] += copies;
  }
  std::vector<std::string> warnings;
  for (const auto& [name, copies] : by_name)
    if (copies > most_of_a_name)
      warnings.push_back(text::concat("a deck may have only ", most_of_a_name, " of ", text::quote(name),
                                      ", and this has ", copies));
  for (const auto& [group, copies] : by_group)
    if (copies > 1)
      warnings.push_back(text::concat("a deck may have only one ", group, ", and this has ", copies));
  return warnings;
}

} // namespace exodds::deck
