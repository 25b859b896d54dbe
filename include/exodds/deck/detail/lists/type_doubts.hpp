#pragma once

// A heading or a tag `Lands` is taken to hold all of the lands, unless the list itself shows that it may not.

#include <exodds/deck/decklist.hpp>
#include <exodds/deck/detail/lists/headings.hpp>
#include <exodds/deck/detail/lists/name_ends.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

inline bool has_type(const list_entry& entry) {
  return std::any_of(entry.tags.begin(), entry.tags.end(),
                     [](const std::string& tag) { return type_named(fold(tag)); });
}

inline bool is_called_land(const list_entry& entry) {
  return std::any_of(entry.tags.begin(), entry.tags.end(),
                     [](const std::string& tag) { return type_named(fold(tag)) == "land"; });
}

inline bool speaks_of_lands(const std::string& title) {
  const std::string folded = fold(title);
  const std::vector<std::string_view> words = split_nonempty(folded, " -/&");
  return folded.starts_with("mana base") || folded == "mana" ||
         std::any_of(words.begin(), words.end(), [](std::string_view word) {
           return word.ends_with("lands") ||
                  is_one_of(word, {"land", "basics", "nonbasics", "duals", "fetches", "shocks", "manabase",
                                   "mdfc", "mdfcs"});
         });
}

/// A basic land is one wherever it stands, and then so may be the cards that stand with it.
inline void find_other_lands(raw_list& list) {
  if (std::none_of(list.entries.begin(), list.entries.end(), is_called_land)) return;
  std::set<std::pair<std::size_t, std::vector<std::string>>> places;
  for (list_entry& entry : list.entries) {
    const bool is_basic = entry.is_main() && is_basic_land(entry.listed.name);
    if (is_basic && !is_called_land(entry)) places.emplace(entry.block, entry.tags);
    if (is_basic || is_called_land(entry)) entry.tags.emplace_back("land");
  }
  for (list_entry& entry : list.entries)
    if (!has_type(entry) && (places.contains({entry.block, entry.tags}) || speaks_of_lands(entry.category) ||
                             std::any_of(entry.tags.begin(), entry.tags.end(), speaks_of_lands)))
      entry.unsure_type = "land";
}

inline decklist with_type_doubts(decklist cards, const raw_list& list) {
  std::map<std::string, std::vector<doubt>> doubts;
  for (const list_entry& entry : list.entries)
    if (entry.is_main() && !entry.unsure_type.empty())
      doubts[entry.unsure_type].push_back(
          {cards.known_members(entry.listed.name).front(), entry.unsure_type});
  for (const std::string& group : std::vector(cards.groups()))
    if (const auto found = doubts.find(fold(group)); found != doubts.end())
      cards = std::move(cards).with_doubts(group, found->second);
  return cards;
}

} // namespace exodds::deck::detail
