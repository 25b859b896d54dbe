#pragma once

// Steps that leave a choice to the player. A scenario that has one is answered for the best play.

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/step.hpp>

#include <optional>
#include <string>
#include <vector>

namespace exodds::deck {

/// Any of them, up to that many. From the deck, it is a search.
step choose(int cards, std::string group, route path);

/// That many, or all if there are fewer.
step choose_exactly(int cards, std::string group, route path);

/// Looks at the top cards, takes up to `taken` of the group to hand, and moves the others to `rest`.
step look_and_choose(int cards, int taken, std::string group, std::string rest = "deck");

/// The player picks one block, which may be empty.
step either(const std::vector<steps>& blocks);

/// When a declared card or action may be played.
struct play_rule {
  std::string to = "discard";                      ///< Where a card goes, before its effect.
  std::string once = {};                           ///< Each `play` allows one use of each such tag.
  std::optional<condition> only_if = std::nullopt; ///< Judged after the card has left the hand.
  EXODDS_PRINTS_FIELDS(play_rule, to, once, only_if)
};

namespace detail {

step declare(bool is_card, std::string name, const steps& effect, const play_rule& rule);

} // namespace detail

/// What each card of the group does when it is played, in any later `play`.
step declare_card(std::string group, const steps& effect, const play_rule& rule = {});

/// The same with no card, such as an Ability.
step declare_action(std::string name, const steps& effect, const play_rule& rule = {});

/// The player plays declared cards and actions in any order, and stops at will.
step play();

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/choices.ipp>
#endif
