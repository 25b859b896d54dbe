#pragma once

#include <exodds/play/detail/game.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <variant>

namespace exodds::deck::detail {

/// What a player remembers of the deck.
struct deck_memory {
  static constexpr std::size_t unknown = SIZE_MAX, tops_remembered = 3;

  std::array<std::size_t, tops_remembered> top{unknown, unknown, unknown}; ///< Kinds, uppermost first.
  bool knows_deck = false;

  friend bool operator==(const deck_memory&, const deck_memory&) = default;

  void put(table& cards, std::size_t from, std::size_t to) {
    if (to == deck_row) shuffle(cards);
    for (std::size_t kind = 0; to == top_row && kind < cards.blocks(); ++kind) {
      if (cards[from][kind] == 0) continue;
      std::shift_right(top.begin(), top.end(), 1);
      top.front() = kind;
    }
    if (to == deck_row || to == top_row || to == under_row)
      transfer_all(cards[from], cards[to == under_row ? under_row : deck_row]);
    else
      clear(cards[from]);
  }

  void shuffle(table& cards) {
    top.fill(unknown);
    transfer_all(cards[under_row], cards[deck_row]);
  }
};

/// What a player can see of one game. It is all that a plan is given, so a plan cannot peek.
///
/// The deck's row holds the cards that may be in it, which includes the face-down ones until a search. The
/// row under it holds those known to be there. Face-down rows are empty.
template <playable Game>
struct view {
  Game game;
  deck_memory memory = {};

  friend bool operator==(const view&, const view&) = default;

  /// Like `advance`, but also goes through each search of the deck, as if it held all that it may. It lists
  /// only enough moves to show that there is a choice.
  std::uint64_t look_ahead(move_list& moves) {
    for (std::uint64_t ran = 0;; game.pass_chance(true)) {
      ran += advance(game, memory, moves, 2);
      end_if_won(game, moves);
      if (!moves.empty() || game.is_over()) return ran;
      const chance_op due = game.chance();
      const auto* search = std::get_if<const search_op*>(&due);
      if (search == nullptr || (*search)->from != deck_row) return ran;
      memory.shuffle(game.cards);
      transfer_all(game.cards[deck_row], game.cards[(*search)->to]);
    }
  }
};

} // namespace exodds::deck::detail
