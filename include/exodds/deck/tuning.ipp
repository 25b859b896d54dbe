#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/tuning.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

namespace detail {

inline std::vector<std::size_t> positions_of(const decklist& cards, const std::vector<slot>& slots) {
  std::vector<std::size_t> positions;
  for (const slot& one : slots) {
    const std::size_t position = cards.position_of(one.name);
    if (std::find(positions.begin(), positions.end(), position) != positions.end())
      throw bad_input(quote(one.name) + " is given two ranges");
    positions.push_back(position);
  }
  return positions;
}

/// The counts with those copies at the same size, if there are any. `positions` are the slots'.
inline std::optional<std::vector<int>> at_same_size(const decklist& cards, const std::vector<slot>& slots,
                                                    const std::vector<std::size_t>& positions,
                                                    const std::vector<int>& copies,
                                                    const std::optional<std::string>& filler) {
  std::vector<int> counts = cards.counts();
  std::int64_t owed = 0;
  for (std::size_t i = 0; i < copies.size(); ++i)
    owed += copies[i] - std::exchange(counts[positions[i]], copies[i]);
  if (owed == 0) return counts;
  if (!filler && !cards.has_name("other")) return std::nullopt;
  (void)cards.members(filler.value_or("other"));
  try {
    return with_slots(cards, slots, copies, filler.value_or("other")).counts();
  } catch (const bad_input&) {
    return std::nullopt; // the filler has no room
  }
}

} // namespace detail

EXODDS_INLINE deck_counts slot_copies(const std::vector<slot>& slots, std::size_t most) {
  deck_counts all(1);
  for (const slot& one : slots) {
    detail::require_not_negative("the number of copies of " + text::quote(one.name), one.copies.first);
    detail::require_ascending(one.copies.first, one.copies.last);
    const auto choices = static_cast<std::size_t>(std::int64_t{one.copies.last} - one.copies.first + 1);
    if (choices > most / all.size())
      throw too_large(text::concat("the ranges pass the limit of ", most, " decks; narrow them"));
    deck_counts longer;
    for (const std::vector<int>& start : all)
      for (std::size_t i = 0; i < choices; ++i)
        longer.emplace_back(start).push_back(one.copies.first + static_cast<int>(i));
    all = std::move(longer);
  }
  return all;
}

EXODDS_INLINE decklist with_slots(decklist cards, const std::vector<slot>& slots,
                                  const std::vector<int>& copies, std::string filler) {
  if (copies.size() != slots.size())
    throw bad_input(text::concat("there are ", copies.size(), " counts for ", slots.size(), " slots"));
  std::vector<std::size_t> spare = cards.members(filler);
  // One varied card may not make room for another, or its own count would be wrong.
  for (const std::size_t position : detail::positions_of(cards, slots)) std::erase(spare, position);
  if (slots.size() != 1) cards = std::move(cards).with_members(filler += " (less the varied cards)", spare);
  for (const bool is_raised : {false, true})
    for (std::size_t i = 0; i < slots.size(); ++i)
      if ((copies[i] > cards.copies(slots[i].name)) == is_raised)
        cards = cards.with_copies({slots[i].name, copies[i]}, filler);
  return cards;
}

EXODDS_INLINE tuning tune(const trial& tried, const std::vector<slot>& slots,
                          const std::optional<std::string>& filler, const method_setup& chosen,
                          const budget& limits) {
  constexpr std::size_t most_tried = 100'000, most_rated = 400;
  deck_counts decks{tried.cards.counts()};
  std::vector<tuned_deck> ranking;
  const deck_counts candidates = slot_copies(slots, most_tried);
  const std::vector<std::size_t> positions = detail::positions_of(tried.cards, slots);
  for (const std::vector<int>& copies : candidates) {
    std::optional<std::vector<int>> counts =
        detail::at_same_size(tried.cards, slots, positions, copies, filler);
    if (!counts) continue;
    ranking.push_back({copies, *counts == decks.front(), {}});
    decks.push_back(std::move(*counts));
    if (ranking.size() > most_rated)
      throw too_large(text::concat("the slots pass the limit of ", most_rated, " decks; narrow them"));
  }
  if (std::all_of(ranking.begin(), ranking.end(), [](const tuned_deck& one) { return one.is_current; }))
    throw needs_filler(text::concat("no other counts in these ranges keep the deck at ", tried.cards.size(),
                                    " cards; add a slot, or name the cards that make room"));
  const ratings rated = compare(tried, decks, chosen, limits);
  for (std::size_t i = 0; i < ranking.size(); ++i) ranking[i].rated = rated.each[i + 1];
  std::stable_sort(ranking.begin(), ranking.end(),
                   [](const tuned_deck& a, const tuned_deck& b) { return a.rated.value > b.rated.value; });
  return {std::move(ranking), rated.sampled};
}

} // namespace exodds::deck
