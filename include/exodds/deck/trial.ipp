#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/trial.hpp>

#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE lined_up_decks line_up(const std::vector<decklist>& lists) {
  if (lists.empty()) throw bad_input("there is no list to line up");
  std::vector<card> entries = lists.front().cards();
  for (const decklist& list : lists)
    for (const card& one : list.cards()) entries.push_back({one.name, 0});
  decklist cards(entries, lists.front().folding());
  deck_counts all;
  for (const decklist& list : lists) {
    std::vector<int>& counts = all.emplace_back(cards.cards().size());
    for (const card& one : list.cards()) counts[cards.known_members(one.name).front()] += one.copies;
    cards = std::move(cards).with_groups_of(list);
  }
  return {std::move(cards), std::move(all)};
}

EXODDS_INLINE scenario scenario_of(const trial& tried, deck_counts decks) {
  if (const auto* fixed = std::get_if<steps>(&tried.played)) {
    if (decks.empty()) decks.push_back(tried.cards.counts());
    for (const std::vector<int>& counts : tried.known.empty() ? deck_counts() : decks)
      (void)scenario::from_known(tried.cards.with_counts(counts), tried.known); // refuses one that lacks them
    return scenario::from_known(tried.cards.covering(decks), tried.known).then(*fixed);
  }
  if (!tried.known.empty())
    throw bad_input(
        "whole turns start from an opening hand, so give its cards as the hand of the turn_setup");
  const turn_setup& setup = std::get<turn_setup>(tried.played);
  for (const std::vector<int>& counts : setup.hand.empty() ? deck_counts() : decks)
    (void)scenario::from_known(tried.cards.with_counts(counts), {{"hand", setup.hand}});
  decks.push_back(tried.cards.counts());
  return play_turns(tried.cards.covering(decks), setup, tried.asked).game;
}

} // namespace exodds::deck
