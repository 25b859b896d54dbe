#pragma once

// Every engine holds a zone as a row, with a count for each block of cards that it does not tell apart.

#include <exodds/play/detail/limits.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace exodds::deck::detail {

/// A label for each card name. Cards with one label are not told apart.
using partition = std::vector<std::size_t>;

/// Zones are rows of a state. The pool holds unseen cards whose zone is not yet decided.
inline constexpr std::size_t pool_row = 0, deck_row = 1, hand_row = 2, bottom_row = SIZE_MAX,
                             top_row = SIZE_MAX - 1;

using cell = std::uint16_t;
using cell_row = std::span<cell>;
using block_list = std::vector<std::size_t>;

inline int cards_in(std::span<const cell> row) { return std::accumulate(row.begin(), row.end(), 0); }

inline int cards_in(std::span<const cell> row, const block_list& blocks) {
  int cards = 0;
  for (const std::size_t block : blocks) cards += row[block];
  return cards;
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

} // namespace exodds::deck::detail
