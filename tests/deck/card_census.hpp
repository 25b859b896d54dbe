#pragma once

#include <exodds/deck.hpp>

#include <numeric>

/// Plays many games, at first at random, and counts each name in every zone at the end of each.
struct card_census {
  int games = 0, with_a_card_lost_or_made = 0, with_too_many_in_play = 0, fewest_in_deck = 1000;

  card_census(const exodds::deck::decklist& cards, const exodds::deck::turn_setup& setup,
              std::vector<std::string> zones = {}) {
    using namespace exodds::deck;
    zones.insert(zones.begin(),
                 {"deck", "bench", "active", "hand", "prizes", "discard", "attached", "beneath", "stadium"});
    std::vector<count> counts;
    for (const card& one : cards.cards())
      for (const std::string& zone : zones) counts.push_back({one.name, zone});
    const auto check = [&](std::span<const int> found) {
      int in_deck = 0, benched = 0, active = 0;
      bool is_whole = true;
      for (const card& one : cards.cards()) {
        const std::span<const int> own = found.first(zones.size());
        is_whole = is_whole && std::accumulate(own.begin(), own.end(), 0) == one.copies;
        in_deck += own[0];
        benched += own[1];
        active += own[2];
        found = found.subspan(zones.size());
      }
      ++games;
      with_a_card_lost_or_made += is_whole ? 0 : 1;
      with_too_many_in_play += benched > 8 || active != 1 ? 1 : 0;
      fewest_in_deck = (std::min)(fewest_in_deck, in_deck);
      // A goal that keeps the plan busy.
      return in_deck < cards.size() / 2 && benched > 2;
    };
    const question asked{where(counts, check)};
    // The plan need not be good, and would practise for minutes.
    (void)estimate_of(play_turns(cards, setup, asked).game, asked,
                      {.games = 100, .practice_work = 10'000'000'000},
                      exodds::budget{.work = 1'000'000'000'000});
  }
};
