// Gives a deck the groups that its cards' facts say, less what `--blank` takes away.

#include "lists.hpp"

#include "../unicode.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace commands::deck {
namespace {

/// A card's own type beats a heading that has run on, or a tag.
lib::decklist with_printed_types(const arguments& given, const std::vector<lib::card_facts>& facts,
                                 lib::decklist cards) {
  for (const std::string& group : std::vector(cards.groups())) {
    const std::string type = fold_name(group);
    const std::set<std::string> types{"land",     "creature",    "instant",     "sorcery",
                                      "artifact", "enchantment", "planeswalker"};
    if (!types.contains(type)) continue;
    std::vector<std::size_t> members = cards.known_members(group);
    std::vector<std::string> others;
    for (const lib::card_facts& one : facts)
      if (one.is_complete && !one.is_blank && !one.is_in(type) && cards.has_name(one.name) &&
          std::erase(members, cards.known_members(one.name).front()) != 0)
        others.push_back(quote(one.name));
    if (others.empty()) continue;
    given.warn(concat("by the card data, these are not in the group ", quote(type),
                      ", though the list puts them there: ", text::join(others, ", ")));
    const std::vector<lib::doubt> doubts = cards.doubts(group);
    cards = std::move(cards).with_members(group, members).with_doubts(group, doubts);
  }
  return cards;
}

/// A card's other pictures have passcodes close to its own, and not all data lists them.
lib::decklist with_other_pictures(const known_lists& known, lib::decklist cards) {
  constexpr int farthest = 20;
  const auto passcode_of = [](const std::string& name) {
    return name.size() <= 9 && name.find_first_not_of("0123456789") == std::string::npos ? std::stoi(name)
                                                                                         : 0;
  };
  for (const std::string& lacking : unknown_cards(cards, known.facts, lib::card_game::yugioh)) {
    for (const std::string& group : passcode_of(lacking) == 0 ? std::vector<std::string>() : cards.groups()) {
      if (std::abs(passcode_of(group) - passcode_of(lacking)) > farthest || passcode_of(group) == 0) continue;
      const std::string name = cards.cards()[cards.known_members(group).at(0)].name;
      std::vector<lib::doubt> twins = cards.doubts(name);
      twins.push_back({cards.known_members(lacking).front(), name});
      cards = std::move(cards).with_doubts(name, twins);
    }
  }
  return cards;
}

void note_unknown_cards(const arguments& given, const known_lists& known, const lib::decklist& cards) {
  std::vector<std::string> names;
  if (!known.lacking.empty())
    for (const std::string& name : unknown_cards(cards, known.facts, known.cards.value()))
      if (std::find(known.lacking.begin(), known.lacking.end(), name) != known.lacking.end())
        names.push_back(quote(name));
  if (!names.empty()) given.warn("the card data lacks " + text::join(names, ", "));
  // A list may well lack the middle of a line, but hardly an end.
  for (const std::string& line : given.all("--line"))
    for (const std::string_view end : {text::split(line, ">").front(), text::split(line, ">").back()})
      if (!cards.has_name(end)) given.warn(concat("--line: the deck has no ", quote(end)));
}

} // namespace

void add_blanks(const arguments& given, const lib::decklist& cards, known_lists& known) {
  const auto add = [&](const std::string& name, const std::vector<std::string>& groups) {
    std::erase_if(known.facts,
                  [&](const lib::card_facts& one) { return fold_name(one.name) == fold_name(name); });
    known.facts.push_back({.name = name, .groups = groups, .is_blank = true});
  };
  for (const std::string& named : given.all("--blank")) {
    if (fold_name(named) != "unknown" || cards.has_name(named)) {
      for (const std::size_t card : in_context("--blank", [&] { return cards.known_members(named); }))
        add(cards.cards()[card].name, {});
      continue;
    }
    for (const std::string& name :
         unknown_cards(cards, known.facts, known.cards.value_or(lib::card_game::magic))) {
      // With no data nearly every card is unknown, and the list's own headings are all that there is.
      std::vector<std::string> groups;
      for (const std::string& group : known.has_data ? std::vector<std::string>() : cards.groups())
        if (is_in(cards, cards.known_members(name).front(), group)) groups.push_back(fold_name(group));
      add(name, groups);
    }
  }
}

lib::decklist with_known_facts(const arguments& given, const known_lists& known, lib::decklist cards) {
  if (!known.cards && known.facts.empty()) return cards;
  if (known.has_data && known.cards == lib::card_game::magic)
    cards = with_printed_types(given, known.facts, std::move(cards));
  cards = with_facts(std::move(cards), known.facts, known.cards.value_or(lib::card_game::magic));
  if (known.has_data && known.cards == lib::card_game::yugioh)
    cards = with_other_pictures(known, std::move(cards));
  if (known.cards) note_unknown_cards(given, known, cards);
  return cards;
}

} // namespace commands::deck
