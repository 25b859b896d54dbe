#pragma once

// Every engine holds a zone as a row, with a count for each block of cards that it does not tell apart.

#include <exodds/deck/detail/tree/resolver.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace exodds::deck::detail {

using cell = std::uint16_t;
using cell_row = std::span<cell>;
using block_list = std::vector<std::size_t>;

inline int cards_in(std::span<const cell> row) { return std::accumulate(row.begin(), row.end(), 0); }

/// The blocks that hold some cards, each once, in the cards' order.
inline block_list blocks_of(const card_order& cards, const partition& blocks) {
  block_list found;
  for (const std::size_t card : cards)
    if (std::find(found.begin(), found.end(), blocks[card]) == found.end()) found.push_back(blocks[card]);
  return found;
}

inline void clear(cell_row row) { std::fill(row.begin(), row.end(), cell{0}); }

inline void transfer(cell& from, cell& to, int cards) {
  require_invariant(0 <= cards && cards <= from, "a move takes only cards that are there");
  from = static_cast<cell>(from - cards);
  to = static_cast<cell>(to + cards);
}

inline void transfer_all(cell_row from, cell_row to) {
  for (std::size_t i = 0; i < from.size(); ++i) transfer(from[i], to[i], from[i]);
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

inline int cards_in(std::span<const cell> row, const block_list& blocks) {
  int cards = 0;
  for (const std::size_t block : blocks) cards += row[block];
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
