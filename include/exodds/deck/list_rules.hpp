#pragma once

// Whether a list, as it was read, is a deck of its game. A wrong size is often the only sign of a misread.

#include <exodds/deck/card_facts.hpp>
#include <exodds/deck/list_reader.hpp>
#include <exodds/deck/missing_fact.hpp>

#include <optional>
#include <string>
#include <vector>

namespace exodds::deck {

/// The deck has not the size that its game, or its own list, asks for.
class wrong_size : public bad_input {
public:
  wrong_size(int size, const std::string& but)
      : bad_input(text::concat("the deck has ", size, " cards, but ", but)), size_(size) {}

  [[nodiscard]] int size() const { return size_; }

private:
  int size_;
};

std::vector<card> commanders_of(const list_contents& list);

/// The list as Commander, with these commanders in place of any that it named. A list of 99 need not hold
/// them.
list_contents with_commanders(list_contents list, const std::vector<std::string>& names);

/// The game of the first list that shows one, or else an empty name.
std::string game_shown(const std::vector<list_contents>& lists);

/// The first card of a Commander list of 100 that names none, if the facts show it to be the commander: no
/// other could be one, or it is out of order.
std::optional<std::string> commander_by_facts(const list_contents& list,
                                              const std::vector<card_facts>& facts);

/// Throws `missing_commander` if it is a Commander list of 100 that names none.
void require_commander(const list_contents& list);

/// Throws `wrong_size` unless the list is a deck of its `game`. `size` is the deck's after any changes.
void require_whole_deck(const list_contents& list, int size);

/// A warning if the main deck's size is unlikely for its game.
std::optional<std::string> size_warning(const list_contents& list);

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/list_rules.ipp>
#endif
