#pragma once

// Tells a Commander list, and which of its cards are the commanders.

#include <exodds/deck/detail/lists/name_ends.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail {

/// A few names may repeat: basic lands in another language, or a card that allows it.
inline bool is_singleton(const raw_list& list) {
  std::map<std::string, int> copies;
  for (const list_entry& entry : list.entries)
    if (entry.is_main() && !is_basic_land(entry.listed.name))
      copies[entry.listed.name] += entry.listed.copies;
  const auto repeated =
      std::count_if(copies.begin(), copies.end(), [](const auto& one) { return one.second > 1; });
  return 4 * repeated <= std::ssize(copies);
}

/// A list may name its commanders in the deck as well, or two partners as one card.
inline void mend_commanders(raw_list& list) {
  std::vector<list_entry> named;
  for (const list_entry& entry : list.entries)
    if (entry.section == "commander") named.push_back(entry);
  for (const list_entry& one : list.copies() == 100 ? named : std::vector<list_entry>())
    std::erase_if(list.entries,
                  [&](const list_entry& entry) { return entry.is_main() && entry.listed == one.listed; });
  if (named.size() != 1 || list.copies() != 98) return;
  for (const std::string_view joiner : {" + ", " / ", " & "}) {
    const std::string& both = named.front().listed.name;
    const std::size_t at = both.find(joiner);
    // "Minsc & Boo, Timeless Heroes" is one card.
    if (at == both.npos || at != both.rfind(joiner) || (joiner == " & " && both.find(' ') == at)) continue;
    std::erase_if(list.entries, [](const list_entry& entry) { return entry.section == "commander"; });
    list.add({both.substr(0, at), 1}, "commander");
    list.add({both.substr(at + joiner.size()), 1}, "commander");
    return;
  }
}

/// Moves the commanders of a list that has 100 cards with them to their section, if its form shows them.
inline void place_commanders(raw_list& list) {
  const int size = list.copies();
  if (list.copies_in("commander") != 0) return mend_commanders(list);
  if (size < 98 || size > 100) return;
  std::vector<list_entry*> main, aside;
  for (list_entry& entry : list.entries)
    if (entry.is_main())
      main.push_back(&entry);
    else if (entry.section.find("sideboard") != std::string::npos)
      aside.push_back(&entry);
  const auto take = [&](auto first, auto last) {
    const auto is_one = [](const list_entry* entry) {
      return entry->listed.copies == 1 && !is_basic_land(entry->listed.name);
    };
    if (first == last || last - first > 2 || !std::all_of(first, last, is_one)) return false;
    std::for_each(first, last, [](list_entry* entry) { entry->section = "commander"; });
    return true;
  };
  const auto apart_from = [](const list_entry* end) {
    return [end](const list_entry* entry) { return entry->block != end->block; };
  };
  if (size < 100) {
    // A commander comes after a true sideboard.
    const auto last_block =
        std::find_if(aside.rbegin(), aside.rend(), apart_from(aside.empty() ? nullptr : aside.back()));
    if (last_block - aside.rbegin() == 100 - size) take(aside.rbegin(), last_block);
    return;
  }
  std::vector<list_entry*> called = main;
  std::erase_if(called, [](const list_entry* entry) { return !entry->is_called_commander; });
  if (take(called.begin(), called.end())) return;
  // Where there are many blocks, a short one is only a small category.
  const auto second_block = std::find_if(main.begin(), main.end(), apart_from(main.front()));
  const bool has_two_blocks = second_block != main.end() && (*second_block)->block == main.back()->block;
  if (has_two_blocks && (take(main.begin(), second_block) || take(second_block, main.end()))) return;
  if (second_block == main.begin() + 1 && main.front()->tags.empty() && take(main.begin(), second_block))
    return;
  // Some sites put the commanders first, and the rest in the order of the alphabet.
  const auto by_name = [](const list_entry* a, const list_entry* b) {
    return fold(a->listed.name).substr(0, 2) < fold(b->listed.name).substr(0, 2);
  };
  constexpr std::size_t telling_names = 20;
  const auto sorted_from =
      std::is_sorted_until(main.rbegin(), main.rend(), [&](const auto* a, const auto* b) {
        return by_name(b, a);
      }).base();
  if (main.size() >= telling_names && (sorted_from == main.begin() || take(main.begin(), sorted_from)))
    return;
  // A second name with a title may be a partner's.
  if (list.commander_is_first && main.size() > 1 && main[1]->listed.name.find(", ") == std::string::npos)
    take(main.begin(), main.begin() + 1);
}

} // namespace exodds::deck::detail
