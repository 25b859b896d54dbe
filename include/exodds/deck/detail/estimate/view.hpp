#pragma once

#include <exodds/deck/detail/machine/moves.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <variant>

namespace exodds::deck::detail {

/// Skips the rest of a game that the player has won by stopping.
inline void end_if_won(const program& rules, table& now, move_list& moves) {
  if (!rules.wins_by_stopping(now)) return;
  now.next = rules.code.size() - 1;
  moves.clear();
}

/// What a player can see of one game. It is all that a plan is given, so a plan cannot peek.
///
/// The deck's row holds the cards that may be in it, which includes the face-down ones until a search. The
/// row under it holds those known to be there. Face-down rows are empty.
struct view {
  static constexpr std::size_t unknown = SIZE_MAX, tops_remembered = 3;

  table cards;
  std::array<std::size_t, tops_remembered> top{unknown, unknown, unknown}; ///< Kinds, uppermost first.
  bool knows_deck = false;

  friend bool operator==(const view&, const view&) = default;

  void put(std::size_t from, std::size_t to) {
    if (to == deck_row) shuffle();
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

  void shuffle() {
    top.fill(unknown);
    transfer_all(cards[under_row], cards[deck_row]);
  }

  /// Like `advance`, but also goes through each search of the deck, as if it held all that it may. It lists
  /// only enough moves to show that there is a choice.
  std::uint64_t look_ahead(const program& rules, move_list& moves) {
    for (std::uint64_t ran = 0;; ++cards.next) {
      ran += advance(rules, *this, moves, 2);
      end_if_won(rules, cards, moves);
      const auto* search = std::get_if<search_op>(&rules.code[cards.next]);
      if (search == nullptr || search->from != deck_row) return ran;
      shuffle();
      transfer_all(cards[deck_row], cards[search->to]);
    }
  }
};

} // namespace exodds::deck::detail
