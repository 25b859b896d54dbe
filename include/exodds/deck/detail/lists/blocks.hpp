#pragma once

// Parts of a list that no heading names: a sideboard after a blank line, a title, subtotals and tokens.
// They are told by what makes a whole deck.

#include <exodds/deck/detail/lists/headings.hpp>
#include <exodds/deck/detail/lists/name_ends.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace exodds::deck::detail {

inline bool has_basic_lands(const raw_list& list, std::size_t first_entry) {
  return std::any_of(
      list.entries.begin() + static_cast<std::ptrdiff_t>(first_entry), list.entries.end(),
      [](const list_entry& entry) { return entry.is_main() && is_basic_land(entry.listed.name); });
}

/// The first entry of the main deck's last block.
inline std::size_t start_of_last_block(const raw_list& list) {
  std::size_t start = list.entries.size();
  while (start > 0 && !list.entries[start - 1].is_main()) --start;
  const std::size_t block = start == 0 ? 0 : list.entries[start - 1].block;
  while (start > 0 && list.entries[start - 1].block == block) --start;
  return start;
}

/// With no marker, a short last block is the sideboard if a whole deck stands before it.
inline void settle_last_block(raw_list& list) {
  constexpr int sideboard = 15;
  const std::size_t start = start_of_last_block(list);
  const int before = list.copies(0, start), after = list.copies(start);
  if (before < 40 || after == 0 || (before == 98 && after == 2)) return;
  const bool follows_a_deck = list.is_whole(before) || (before == 98 && after > 2);
  const bool has_lands = has_basic_lands(list, start);
  // Only 65 and 15 may be either a deck of 80 or a large deck and its sideboard.
  if (!follows_a_deck && list.is_whole() && (before != 65 || has_lands)) return;
  if (after <= sideboard && (follows_a_deck || (before > 60 && !has_lands && !list.is_whole())) &&
      !(before == 40 && list.entries[start].block > list.entries.front().block + 1 &&
        !has_basic_lands(list, 0)))
    return list.set_aside(start, SIZE_MAX, "last block, taken as the sideboard");
  const int in_all = before + after;
  const bool is_a_deck = (list.is_whole() && before != 65) || (in_all >= 60 && in_all <= 63);
  if (is_a_deck || (has_lands && before != 60) || (!follows_a_deck && after > sideboard)) return;
  list.put_in_doubt(
      list.entries[start].index,
      concat("are the ", after, " cards from here on in the deck, with the ", before,
             " before them? Take out the blank line above them if so, or write 'Sideboard' there"));
}

/// `8 Rack` has the form of a card line, and may be the deck's name.
inline void settle_title(raw_list& list) {
  if (list.entries.size() < 3) return;
  const list_entry& first = list.entries.front();
  const std::size_t last_block = start_of_last_block(list);
  const auto is_whole_from = [&](std::size_t entry) {
    return list.is_whole(list.copies(entry)) ||
           (last_block > 1 && list.is_whole(list.copies(entry, last_block)));
  };
  if (first.is_main() && first.tags.empty() && first.category.empty() &&
      list.entries[1].block != first.block && !is_basic_land(first.listed.name) && !is_whole_from(0) &&
      is_whole_from(1))
    list.put_in_doubt(first.index, concat("is ", quote(first.listed.name),
                                          " a card, or the list's title? Take out the blank line under it if "
                                          "it is a card, and otherwise put '#' first"));
}

/// `20 lands` or `4 wins`, after a whole deck.
inline void settle_closing_remarks(raw_list& list) {
  const auto is_sum = [](const list_entry& entry) {
    const std::string name = fold(entry.listed.name);
    return type_named(name.ends_with(" total") ? without_last_word(name) : name).has_value();
  };
  const auto is_in_small_letters = [](const list_entry& entry) {
    return has_lower_case(entry.listed.name.substr(0, 1));
  };
  const auto is_remark = [&](const list_entry& entry) {
    return entry.is_main() && (is_sum(entry) || is_in_small_letters(entry));
  };
  const auto first = std::find_if(list.entries.begin(), list.entries.end(), is_remark);
  const auto start = static_cast<std::size_t>(first - list.entries.begin());
  if (first == list.entries.end() || !std::all_of(first, list.entries.end(), is_remark) ||
      !list.is_whole(list.copies(0, start)) || !has_basic_lands(list, 0) || has_basic_lands(list, start))
    return;
  if (std::all_of(first, list.entries.end(), is_sum)) return list.set_aside(start, SIZE_MAX, "subtotals");
  if (!list.is_whole())
    list.put_in_doubt(
        first->index,
        concat("is ", quote(first->listed.name),
               " a card, after a whole deck? Give it a capital letter if so, and otherwise put '#' first"));
}

/// The entries whose count is that of the entries just after them, or with `backwards` just before.
inline std::vector<std::size_t> subtotals_in(const raw_list& list, bool backwards, int least,
                                             bool& covers_all) {
  std::vector<std::size_t> order, found;
  for (std::size_t i = 0; i < list.entries.size(); ++i)
    if (list.entries[i].is_main()) order.push_back(i);
  if (backwards) std::reverse(order.begin(), order.end());
  covers_all = true;
  for (std::size_t at = 0; at < order.size();) {
    const card& stated = list.entries[order[at]].listed;
    std::size_t next = at + 1;
    int copies = 0;
    while (next < order.size() && copies < stated.copies && next - at <= 250)
      copies += list.entries[order[next++]].listed.copies;
    const bool adds_up = copies == stated.copies && copies >= least && !is_basic_land(stated.name);
    if (adds_up) found.push_back(order[at]);
    covers_all = covers_all && adds_up;
    at = adds_up ? next : at + 1;
  }
  return found;
}

/// `8 Removal` has the form of a card line. It is a subtotal if every card is under one, and they leave a
/// whole deck; if only some are, it is in doubt.
inline void settle_subtotals(raw_list& list) {
  if (list.is_whole() || list.is_whole(list.copies(0, start_of_last_block(list)))) return;
  for (const int least : {1, 5}) {
    for (const bool backwards : {false, true}) {
      bool covers_all = false;
      const std::vector<std::size_t> found = subtotals_in(list, backwards, least, covers_all);
      int left = list.copies();
      for (const std::size_t i : found) left -= list.entries[i].listed.copies;
      if (found.empty() || !list.is_whole(left) || (!covers_all && least == 1)) continue;
      const list_entry& first = list.entries[found.front()];
      if (!covers_all)
        return list.put_in_doubt(first.index,
                                 concat("is ", quote(first.listed.name),
                                        " a card, or the total of the cards beside it? Move it to "
                                        "another place if it is a card, and otherwise take it out"));
      for (const std::size_t i : found) list.entries[i].section = "subtotals";
      return;
    }
  }
}

/// `Token` is a category of cards in the deck too, so it marks a token only where that leaves a whole deck.
inline void settle_tokens(raw_list& list) {
  const auto is_marked = [](const list_entry& entry) {
    return entry.is_main() && std::any_of(entry.tags.begin(), entry.tags.end(), [](const std::string& tag) {
             return section_named(fold(tag)) == "tokens";
           });
  };
  int left = list.copies();
  for (const list_entry& entry : list.entries) left -= is_marked(entry) ? entry.listed.copies : 0;
  if (list.is_whole() || !list.is_whole(left)) return;
  for (list_entry& entry : list.entries)
    if (is_marked(entry)) entry.section = "tokens";
}

} // namespace exodds::deck::detail
