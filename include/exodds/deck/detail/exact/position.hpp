#pragma once

// Where the cards are. Cards that nothing has told apart form a *block*. Each zone is a row with a count per
// block, and one more count: its cards that are still unseen members of the pool. A card in no row, and an
// unseen card in no zone, is somewhere that nothing will look.

#include <exodds/deck/detail/exact/stand_ins.hpp>
#include <exodds/deck/detail/tree/rows.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace exodds::deck::detail {

struct layout {
  std::size_t blocks, zones;
  std::size_t layers;     ///< Under the deck. They follow the zones, uppermost first.
  std::size_t top_layers; ///< On the deck. They come last, lowest first.

  [[nodiscard]] std::size_t first_top_layer() const { return zones + layers; }
  [[nodiscard]] std::size_t rows() const { return zones + layers + top_layers; }
  [[nodiscard]] std::size_t columns() const { return blocks + 1; }
  [[nodiscard]] std::size_t cells() const { return rows() * columns(); }
};

/// One state, open for change. A spare last row holds the cards in the middle of a move.
class position {
public:
  explicit position(const layout& shape) : shape_(shape), cells_(shape.cells() + shape.columns()) {}

  void load(std::span<const cell> stored) {
    std::fill(std::copy(stored.begin(), stored.end(), cells_.begin()), cells_.end(), cell{0});
  }

  [[nodiscard]] const layout& shape() const { return shape_; }
  [[nodiscard]] std::size_t blocks() const { return shape_.blocks; }
  [[nodiscard]] std::span<const cell> stored() const { return {cells_.data(), shape_.cells()}; }
  cell_row operator[](std::size_t row) { return {cells_.data() + row * shape_.columns(), shape_.columns()}; }
  std::span<const cell> operator[](std::size_t row) const {
    return {cells_.data() + row * shape_.columns(), shape_.columns()};
  }
  cell_row in_transit() { return (*this)[shape_.rows()]; }
  cell& unseen(std::size_t row) { return (*this)[row].back(); }

  /// Adds up `value(row)` over the rows that make up a zone.
  template <class Value>
  [[nodiscard]] int sum_over(std::size_t zone, Value value) const {
    int cards = zone == bottom_row ? 0 : value((*this)[zone]);
    if (zone != deck_row && zone != bottom_row) return cards;
    const std::size_t end = zone == deck_row ? shape_.rows() : shape_.first_top_layer();
    for (std::size_t row = shape_.zones; row < end; ++row) cards += value((*this)[row]);
    return cards;
  }

  /// Those blocks must have been revealed, unless the zone has no unseen cards.
  [[nodiscard]] int count(std::size_t zone, const block_list& blocks) const {
    return sum_over(zone, [&](std::span<const cell> row) { return cards_in(row, blocks); });
  }

  [[nodiscard]] int count(std::size_t zone, std::size_t block) const {
    return sum_over(zone, [&](std::span<const cell> row) { return int{row[block]}; });
  }

  [[nodiscard]] bool has_unseen(std::size_t zone) const {
    return sum_over(zone, [](std::span<const cell> row) { return int{row.back()}; }) != 0;
  }

  void shuffle() {
    for (std::size_t row = shape_.zones; row < shape_.rows(); ++row)
      transfer_all((*this)[row], (*this)[deck_row]);
  }

  /// The row that the next card is drawn from.
  [[nodiscard]] std::size_t uppermost() const {
    for (std::size_t row = shape_.rows(); row-- > shape_.first_top_layer();)
      if (cards_in((*this)[row]) != 0) return row;
    return deck_row;
  }

  /// Carries whole layers off the top while `cards` covers them. Returns how many must still be picked, at
  /// random, from the uppermost that is left.
  int carry_whole_layers(int cards) {
    for (std::size_t top = uppermost(); cards >= cards_in((*this)[top]); top = uppermost()) {
      cards -= cards_in((*this)[top]);
      transfer_all((*this)[top], in_transit());
      if (top != deck_row) continue;
      if (shape_.layers == 0 || cards_in((*this)[shape_.zones]) == 0) return 0;
      for (std::size_t row = shape_.zones; row < shape_.first_top_layer(); ++row)
        transfer_all((*this)[row], (*this)[row == shape_.zones ? deck_row : row - 1]);
    }
    return cards;
  }

  void put_down(std::size_t zone) {
    if (zone == deck_row) shuffle();
    transfer_all(in_transit(), (*this)[zone == bottom_row ? first_empty(shape_.zones)
                                       : zone == top_row  ? first_empty(shape_.first_top_layer())
                                                          : zone]);
  }

  /// Makes the deck's cards unseen, so that dealing some face down costs nothing until they are looked at.
  void hide_deck() {
    if (cards_in((*this)[pool_row]) != 0) return;
    transfer_all((*this)[deck_row], (*this)[pool_row]);
    unseen(deck_row) = static_cast<cell>(cards_in((*this)[pool_row]));
  }

  /// Drops what cannot be observed, and settles what is no longer in doubt, so that equal futures merge.
  void tidy(const stand_ins& alike) {
    const outlook& ahead = alike.ahead();
    for (std::size_t zone = deck_row; zone < shape_.zones; ++zone)
      if (!ahead.zones_read[zone]) clear((*this)[zone]);
    if (shape_.layers != 0 && !ahead.sees_bottom && ahead.draws <= cards_in((*this)[deck_row]))
      for (std::size_t row = shape_.zones; row < shape_.first_top_layer(); ++row) clear((*this)[row]);
    settle_pool();
    bool pool_is_only_in_deck = true;
    for (std::size_t row = deck_row; row < shape_.rows(); ++row) {
      const std::size_t zone = row < shape_.zones ? row : deck_row;
      alike.merge((*this)[row], zone);
      pool_is_only_in_deck = pool_is_only_in_deck && (zone == deck_row || unseen(row) == 0);
    }
    alike.merge((*this)[pool_row], pool_is_only_in_deck ? deck_row : pool_row);
  }

private:
  void settle_pool() {
    const int pooled = cards_in((*this)[pool_row]);
    if (pooled == 0) return;
    bool in_doubt = false;
    for (std::size_t row = deck_row; row < shape_.rows(); ++row) {
      if (unseen(row) == pooled) {
        unseen(row) = 0;
        return transfer_all((*this)[pool_row], (*this)[row]);
      }
      in_doubt = in_doubt || unseen(row) != 0;
    }
    if (!in_doubt) clear((*this)[pool_row]);
  }

  [[nodiscard]] std::size_t first_empty(std::size_t row) const {
    while (row < shape_.rows() && cards_in((*this)[row]) != 0) ++row;
    require_invariant(row < shape_.rows(),
                      "each step that puts cards under or on top has a layer of its own");
    return row;
  }

  layout shape_;
  std::vector<cell> cells_;
};

} // namespace exodds::deck::detail
