#pragma once

// From the entries of a list to a deck with its groups.

#include <exodds/deck/detail/lists/card_names.hpp>
#include <exodds/deck/detail/lists/type_doubts.hpp>

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Cards of one name and several card numbers stay apart, and the name becomes their group.
inline void keep_unlike_cards_apart(raw_list& list, const text::folding& fold) {
  std::map<std::string, std::set<std::string>> full_names;
  for (const list_entry& entry : list.entries)
    if (entry.section.empty()) full_names[fold(entry.listed.name)].insert(fold(entry.full_name));
  for (list_entry& entry : list.entries) {
    if (entry.full_name.empty()) continue;
    const std::set<std::string>& kinds = full_names[fold(entry.listed.name)];
    const bool may_differ = list.format != "ygo" && kinds.size() > 1 && !kinds.contains("");
    entry.alias = may_differ ? std::exchange(entry.listed.name, entry.full_name) : entry.full_name;
  }
}

/// A question about the shorter of two such names has two readings.
inline decklist with_twins(decklist cards, raw_list& list) {
  for (const auto& [name, longer] : list.twins) {
    if (!cards.has_name(name)) continue;
    std::vector<doubt> doubts = cards.doubts(name);
    doubts.push_back({cards.known_members(longer).front(), name});
    cards = std::move(cards).with_doubts(name, std::move(doubts));
    list.warnings.push_back(
        concat(quote(name), " and ", quote(longer), " may be one card, but are listed as two"));
  }
  return cards;
}

/// Tags and aliases become groups.
inline decklist assemble(raw_list& list, const text::folding& fold) {
  keep_unlike_cards_apart(list, fold);
  if (list.format == "mtg") find_other_lands(list);
  struct group {
    std::string name;
    std::vector<std::string> members = {};
  };
  std::vector<card> cards;
  std::map<std::string, group> groups;
  for (const list_entry& entry : list.entries) {
    if (!entry.section.empty()) continue;
    cards.push_back(entry.listed);
    for (const std::string& tag : entry.tags)
      groups.try_emplace(fold(tag), group{tag}).first->second.members.push_back(entry.listed.name);
    groups.try_emplace(fold(entry.alias), group{entry.alias})
        .first->second.members.push_back(entry.listed.name);
  }
  groups.erase("");
  decklist main_deck(cards, fold);
  if (main_deck.size() == 0)
    throw bad_input("no cards were found for the main deck; a card line looks like '4 Lightning Bolt'");
  for (const auto& [key, tag] : groups) {
    if (key != "any" && main_deck.has_name(tag.name))
      list.warnings.push_back(
          concat("the tag ", quote(tag.name), " is also a card's name, and will mean the card"));
    else
      main_deck = std::move(main_deck).with_group(tag.name, tag.members);
  }
  return with_twins(with_type_doubts(std::move(main_deck), list), list);
}

} // namespace exodds::deck::detail
