#pragma once

// From the entries of a list to a deck with its groups.

#include <exodds/deck/detail/lists/card_names.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <string_view>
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

/// After a guess at the encoding, folding could merge different names. So those that fold alike keep their
/// spelling, and the rest can still be asked for in any letter case.
inline text::folding cautious_folding(raw_list& list, const text::folding& fold) {
  std::map<std::string, std::string> spellings;
  std::set<std::string> disputed;
  for (const list_entry& entry : list.entries) {
    if (!entry.section.empty()) continue;
    const auto [first, is_new] = spellings.try_emplace(fold(entry.listed.name), entry.listed.name);
    if (first->second != entry.listed.name && disputed.insert(first->first).second)
      list.warnings.push_back(
          concat(quote(first->second), " and ", quote(entry.listed.name), " are counted as different cards"));
  }
  return [fold, disputed](std::string_view name) {
    std::string folded = fold(name);
    return disputed.contains(folded) ? std::string(trim(name)) : folded;
  };
}

/// A name without what may be an unknown form of printing or comment.
inline std::string_view stem_of(std::string_view name, std::string_view format) {
  name = name.substr(0, (std::min)(name.find_first_of("([<|", 1), name.find(" //")));
  if (format != "mtg") return name; // names in the other games end in codes, such as VMAX and LV3
  name = name.substr(0, name.find(" {"));
  const std::size_t space = name.rfind(' ');
  const std::string_view last = name.substr(space + 1);
  const bool ends_in_code =
      space != std::string_view::npos && last.size() >= 3 && last.size() <= 5 &&
      std::all_of(last.begin(), last.end(), [](char c) { return is_upper(c) || is_digit(c); });
  return ends_in_code ? name.substr(0, name.find_last_not_of(" -", space) + 1) : name;
}

/// Such a form would split one card in two.
inline void warn_of_near_twins(const decklist& cards, raw_list& list) {
  std::set<std::string> on_purpose;
  for (const list_entry& entry : list.entries)
    if (!entry.alias.empty()) on_purpose.insert(cards.folding()(entry.alias));
  std::map<std::string, std::string> by_stem;
  for (const card& one : cards.cards()) {
    const auto [first, is_new] =
        by_stem.try_emplace(cards.folding()(stem_of(one.name, list.format)), one.name);
    if (!is_new && !on_purpose.contains(first->first))
      list.warnings.push_back(
          concat(quote(first->second), " and ", quote(one.name), " may be one card, but are counted as two"));
  }
}

/// Tags and aliases become groups.
inline decklist assemble(raw_list& list, text::folding fold, bool encoding_was_guessed) {
  keep_unlike_cards_apart(list, fold);
  if (encoding_was_guessed) fold = cautious_folding(list, fold);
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
  warn_of_near_twins(main_deck, list);
  for (const auto& [key, tag] : groups) {
    if (key != "any" && main_deck.has_name(tag.name))
      list.warnings.push_back(
          concat("the tag ", quote(tag.name), " is also a card's name, and will mean the card"));
    else
      main_deck = std::move(main_deck).with_group(tag.name, tag.members);
  }
  return main_deck;
}

} // namespace exodds::deck::detail
