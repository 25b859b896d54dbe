#pragma once

#include <exodds/play/detail/exact/world.hpp>
#include <exodds/play/detail/game.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// All that the player knows: the face-up cards, and the worlds that fit what was seen. There is one world
/// until seen cards are shuffled in among unseen ones. A card drawn after that may be of either sort.
template <playable Game>
class belief {
public:
  explicit belief(const Game& start) : game(start) {
    worlds.emplace_back(pile_of(game.layout().zones.size()) - world::first_pile, game.layout().copies);
  }

  /// The row of a world that holds a face-down zone.
  [[nodiscard]] std::size_t pile_of(std::size_t zone) const {
    const auto hidden = game.layout().is_hidden.begin();
    return world::first_pile + static_cast<std::size_t>(std::count(
                                   hidden + hand_row, hidden + static_cast<std::ptrdiff_t>(zone), true));
  }

  void put_in(world& hidden, std::span<const cell> moved, std::size_t to) const {
    if (to == top_row) return hidden.add_on_top(moved);
    if (to == under_row) return hidden.add_under(moved);
    if (to == deck_row) hidden.shuffle();
    hidden.add(moved, to == deck_row ? hidden.top() : pile_of(to));
  }

  void put(table& cards, std::size_t from, std::size_t to) {
    for (world& hidden : worlds) put_in(hidden, cards[from], to);
    clear(cards[from]);
  }

  /// Whether the player knows what each hidden row holds.
  [[nodiscard]] bool is_certain() const { return worlds.size() == 1 && !worlds.front().has_pool(); }

  /// Drops what can no longer matter, so that beliefs with the same future are equal.
  void forget(const relevance& ahead, bool may_merge) {
    ahead.forget(game.cards, may_merge);
    for (world& hidden : worlds) {
      if (!ahead.is_read[deck_row]) hidden.forget_deck();
      for (std::size_t zone = hand_row, pile = world::first_pile; zone < ahead.is_read.size(); ++zone) {
        if (!game.layout().is_hidden[zone]) continue;
        if (!ahead.is_read[zone]) clear(hidden[pile]);
        ++pile;
      }
      hidden.settle_pool();
      for (std::size_t row = 0; may_merge && row < hidden.rows(); ++row) ahead.merge(hidden[row]);
    }
    if (worlds.size() > 1) merge_worlds();
    if (worlds.size() == 1) worlds.front().weight = 1;
  }

  /// Bytes that are equal only for equal beliefs.
  void write_key(std::vector<std::uint8_t>& key) const {
    const table& cards = game.cards;
    key.clear();
    game.write_key(key);
    write_number(cards.next, key);
    write_number(static_cast<std::uint64_t>(cards.picked), key);
    write_number(cards.tags_used, key);
    write_cells(cards.cells(), key);
    for (const world& hidden : worlds) {
      write_number(hidden.rows(), key);
      write_number(hidden.layers_under(), key);
      write_cells(hidden.cells(), key);
      if (worlds.size() == 1) return;
      write_number((bit_length(hidden.weight) + 7) / 8, key);
      export_bits(hidden.weight, std::back_inserter(key), 8);
    }
  }

  Game game;
  std::vector<world> worlds;

private:
  void merge_worlds() {
    std::sort(worlds.begin(), worlds.end(),
              [](const world& a, const world& b) { return a.arrangement() < b.arrangement(); });
    std::size_t last = 0;
    for (std::size_t i = 1; i < worlds.size(); ++i) {
      if (worlds[i].arrangement() == worlds[last].arrangement())
        worlds[last].weight += worlds[i].weight;
      else if (++last != i)
        worlds[last] = std::move(worlds[i]);
    }
    worlds.erase(worlds.begin() + static_cast<std::ptrdiff_t>(last) + 1, worlds.end());
    integer shared = worlds.front().weight;
    for (std::size_t i = 1; i < worlds.size() && shared != 1; ++i)
      shared = common_divisor(shared, worlds[i].weight);
    for (world& hidden : worlds) hidden.weight = exact_quotient(std::move(hidden.weight), shared);
  }

  /// Most cells are empty, so each other is written with its distance from the one before. A 0 ends them.
  static void write_cells(const std::vector<cell>& cells, std::vector<std::uint8_t>& key) {
    std::uint64_t distance = 0;
    for (const cell count : cells) {
      ++distance;
      if (count == 0) continue;
      write_number(std::exchange(distance, 0), key);
      write_number(count, key);
    }
    key.push_back(0);
  }
};

} // namespace exodds::deck::detail
