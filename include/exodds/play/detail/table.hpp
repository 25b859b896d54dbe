#pragma once

#include <exodds/play/detail/rows.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace exodds::deck::detail {

/// The row of the cards that were put under the deck. They are not counted in `deck_row` too.
inline constexpr std::size_t under_row = pool_row;

/// Adds to the key of a position, as LEB128: seven bits a byte.
inline void write_number(std::uint64_t value, std::vector<std::uint8_t>& key) {
  for (; value >= 0x80U; value >>= 7U) key.push_back(static_cast<std::uint8_t>(value | 0x80U));
  key.push_back(static_cast<std::uint8_t>(value));
}

/// The place in its rules that a game has reached, and a row of counts for each zone.
class table {
public:
  table(std::size_t rows, std::size_t kinds) : kinds_(kinds), cells_(rows * kinds) {}

  cell_row operator[](std::size_t row) { return {cells_.data() + row * kinds_, kinds_}; }
  std::span<const cell> operator[](std::size_t row) const { return {cells_.data() + row * kinds_, kinds_}; }
  [[nodiscard]] const std::vector<cell>& cells() const { return cells_; }
  [[nodiscard]] std::size_t blocks() const { return kinds_; }

  friend bool operator==(const table&, const table&) = default;

  [[nodiscard]] int count(std::size_t zone, std::size_t kind) const {
    if (zone == bottom_row) return (*this)[under_row][kind];
    return (*this)[zone][kind] + (zone == deck_row ? (*this)[under_row][kind] : 0);
  }

  [[nodiscard]] int count(std::size_t zone, const block_list& kinds) const {
    int cards = 0;
    for (const std::size_t kind : kinds) cards += count(zone, kind);
    return cards;
  }

  std::size_t next = 0;        ///< The place.
  int picked = 0;              ///< So far, in the current `choose`.
  std::uint64_t tags_used = 0; ///< A bit for each `once` tag, in the current `play`.

private:
  std::size_t kinds_;
  std::vector<cell> cells_;
};

} // namespace exodds::deck::detail
