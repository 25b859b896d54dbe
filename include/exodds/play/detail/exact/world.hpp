#pragma once

#include <exodds/play/detail/table.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <tuple>
#include <vector>

namespace exodds::deck::detail {

/// One account of the hidden cards. Each face-down pile, and each layer of the deck, is a row: a count for
/// each kind, and then a count of unseen cards, which are a random part of the pool. A layer is in random
/// order. The pool's other cards are somewhere that nothing will look.
class world {
public:
  static constexpr std::size_t pool = 0, first_pile = 1;

  world(std::size_t piles, const std::vector<int>& deck)
      : width_(deck.size() + 1), piles_(piles), cells_((piles + 2) * width_) {
    for (std::size_t kind = 0; kind < deck.size(); ++kind)
      (*this)[top()][kind] = static_cast<cell>(deck[kind]);
  }

  cell_row operator[](std::size_t row) { return {cells_.data() + row * width_, width_}; }
  std::span<const cell> operator[](std::size_t row) const { return {cells_.data() + row * width_, width_}; }
  [[nodiscard]] const std::vector<cell>& cells() const { return cells_; }
  [[nodiscard]] std::size_t rows() const { return first_layer() + layers_; }
  /// Layers are stored from the bottom up.
  [[nodiscard]] std::size_t first_layer() const { return first_pile + piles_; }
  [[nodiscard]] std::size_t top() const { return rows() - 1; }
  [[nodiscard]] std::size_t layers_under() const { return layers_under_; }
  [[nodiscard]] bool has_one_layer() const { return layers_ == 1; }
  [[nodiscard]] bool has_pool() const { return cards_in((*this)[pool]) != 0; }
  [[nodiscard]] auto arrangement() const { return std::tie(layers_under_, cells_); }

  void shuffle() {
    for (std::size_t row = first_layer() + 1; row < rows(); ++row)
      transfer_all((*this)[row], (*this)[first_layer()]);
    layers_under_ = 0;
    keep_layers(1);
  }

  void add(std::span<const cell> cards, std::size_t row) {
    for (std::size_t column = 0; column < cards.size(); ++column)
      (*this)[row][column] = static_cast<cell>((*this)[row][column] + cards[column]);
  }

  void add_on_top(std::span<const cell> cards) {
    if (cards_in(cards) == 0) return;
    keep_layers(layers_ + 1);
    add(cards, top());
  }

  void add_under(std::span<const cell> cards) {
    if (cards_in(cards) == 0) return;
    cells_.insert(cells_.begin() + static_cast<std::ptrdiff_t>(first_layer() * width_), width_, cell{0});
    ++layers_;
    ++layers_under_;
    add(cards, first_layer());
  }

  /// Carries whole layers off the top while `cards` covers them. Returns how many must still be picked, at
  /// random, from the top layer that is left.
  int carry_whole_layers(int cards, cell_row carried) {
    while (cards >= cards_in((*this)[top()])) {
      cards -= cards_in((*this)[top()]);
      transfer_all((*this)[top()], carried);
      if (layers_ == 1) return 0;
      keep_layers(layers_ - 1);
      layers_under_ = (std::min)(layers_under_, layers_ - 1);
    }
    return cards;
  }

  void carry_layers_under(cell_row carried) {
    for (std::size_t layer = 0; layer < layers_under_; ++layer)
      transfer_all((*this)[first_layer() + layer], carried);
  }

  /// Makes a row's cards the pool if there is none, so that dealing some face down has one outcome.
  void hide(std::size_t row) {
    if (has_pool()) return;
    transfer_all((*this)[row], (*this)[pool]);
    (*this)[row].back() = static_cast<cell>(cards_in((*this)[pool]));
  }

  /// The lowest layer becomes the top.
  void turn_over() {
    for (std::size_t low = first_layer(), high = top(); low < high; ++low, --high)
      std::swap_ranges((*this)[low].begin(), (*this)[low].end(), (*this)[high].begin());
    layers_under_ = 0;
  }

  void forget_deck() {
    shuffle();
    clear((*this)[top()]);
  }

  /// Gives the pool to a row that must hold all of it, or drops it if no row holds any.
  void settle_pool() {
    const int pooled = cards_in((*this)[pool]);
    int unseen = 0;
    for (std::size_t row = first_pile; pooled != 0 && row < rows(); ++row) {
      unseen += (*this)[row].back();
      if ((*this)[row].back() != pooled) continue;
      (*this)[row].back() = 0;
      return transfer_all((*this)[pool], (*this)[row]);
    }
    if (unseen == 0) clear((*this)[pool]);
  }

  integer weight = 1; ///< Against the other worlds that the player cannot rule out.

private:
  void keep_layers(std::size_t layers) {
    layers_ = layers;
    cells_.resize(rows() * width_);
  }

  std::size_t width_, piles_;
  std::size_t layers_ = 1, layers_under_ = 0;
  std::vector<cell> cells_;
};

} // namespace exodds::deck::detail
