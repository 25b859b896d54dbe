#pragma once

#include <exodds/deck/turn_setup.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace exodds::deck::detail {

/// The part of an opening hand that the user has named.
struct known_hand {
  steps placing;
  std::vector<int> copies; ///< Of each name.
  int room;                ///< For cards at random.

  /// Throws `bad_input` unless the deck can give it.
  known_hand(const decklist& cards, const turn_setup& setup, int size)
      : copies(cards.cards().size()), room(size) {
    if (setup.opening)
      throw bad_input("a known hand is the opening, so it cannot go with another, or with a mulligan");
    for (const auto& [name, wanted] : setup.hand) {
      require_range("the copies of a card in the hand", wanted, 0, most_cards);
      int missing = wanted;
      for (const std::size_t card : cards.members(name)) {
        const int taken = (std::min)(missing, cards.cards()[card].copies - copies[card]);
        copies[card] += taken;
        missing -= taken;
      }
      if (missing != 0)
        throw bad_input(concat("the hand is to hold ", wanted, " of ", quote(name),
                               ", but the list has only ", wanted - missing, " to give"));
      placing.push_back(move(wanted, name, {"deck", "hand"}));
      room -= wanted;
    }
    if (room < 0)
      throw bad_input(concat("an opening hand has ", size, " cards, but ", size - room, " are named"));
  }
};

} // namespace exodds::deck::detail
