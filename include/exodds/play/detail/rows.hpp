#pragma once

// Every engine holds a zone as a row, with a count for each block of cards that it does not tell apart.

#include <exodds/play/detail/limits.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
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

/// Calls `visit(block)` for each block that has cards. Rows are mostly empty, so it looks at four blocks at
/// once, and branches only on what it finds.
template <class Visit>
void for_each_held(std::span<const cell> row, const Visit& visit) {
  for (std::size_t first = 0; first < row.size(); first += 64) {
    const std::span<const cell> part = row.subspan(first, (std::min)(row.size() - first, std::size_t{64}));
    std::uint64_t held = 0;
    std::size_t i = 0;
    for (; i + 4 <= part.size(); i += 4) {
      const std::uint64_t four = part[i] | std::uint64_t{part[i + 1]} << 16U |
                                 std::uint64_t{part[i + 2]} << 32U | std::uint64_t{part[i + 3]} << 48U;
      // No count reaches 2^15, so the sum sets the top bit of just those that are not 0. The product gathers
      // the four.
      held |= ((four + 0x7FFF'7FFF'7FFF'7FFFU) & 0x8000'8000'8000'8000U) * 0x0000'2000'4000'8001U >> 60U << i;
    }
    for (; i < part.size(); ++i) held |= std::uint64_t{part[i] != 0 ? 1U : 0U} << i;
    for (; held != 0; held &= held - 1) visit(first + static_cast<std::size_t>(std::countr_zero(held)));
  }
}

inline void clear(cell_row row) { std::fill(row.begin(), row.end(), cell{0}); }

inline void transfer(cell& from, cell& to, int cards) {
  require_invariant(0 <= cards && cards <= from, "a move takes only cards that are there");
  from = static_cast<cell>(from - cards);
  to = static_cast<cell>(to + cards);
}

inline void transfer_all(cell_row from, cell_row to) {
  if (from.data() == to.data()) return;
  for (std::size_t i = 0; i < from.size(); ++i)
    to[i] = static_cast<cell>(to[i] + std::exchange(from[i], cell{0}));
}

} // namespace exodds::deck::detail
