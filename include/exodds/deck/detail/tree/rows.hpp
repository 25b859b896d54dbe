#pragma once

// Moves between rows in an order of preference.

#include <exodds/deck/detail/tree/resolver.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace exodds::deck::detail {

/// The blocks that hold some cards, each once, in the cards' order.
inline block_list blocks_of(const card_order& cards, const partition& blocks) {
  block_list found;
  for (const std::size_t card : cards)
    if (std::find(found.begin(), found.end(), blocks[card]) == found.end()) found.push_back(blocks[card]);
  return found;
}

/// Moves up to `cards` in order of preference. Returns how many it fell short by.
inline int transfer_preferred(cell_row from, cell_row to, const block_list& order, int cards) {
  for (const std::size_t block : order) {
    const int taken = (std::min)(cards, int{from[block]});
    transfer(from[block], to[block], taken);
    cards -= taken;
  }
  return cards;
}

/// Moves as many of each group as a caller's policy says.
inline void transfer_chosen(cell_row from, cell_row to, const std::vector<block_list>& orders,
                            const move_policy& policy) {
  std::vector<int> counts;
  counts.reserve(orders.size());
  for (const block_list& order : orders) counts.push_back(cards_in(from, order));
  const std::vector<int> chosen = policy(counts);
  bool fits = chosen.size() == orders.size();
  for (std::size_t i = 0; fits && i < orders.size(); ++i)
    fits = chosen[i] >= 0 && transfer_preferred(from, to, orders[i], chosen[i]) == 0;
  if (!fits) throw bad_input(concat("the policy chose to move ", chosen, " from a zone that holds ", counts));
}

} // namespace exodds::deck::detail
