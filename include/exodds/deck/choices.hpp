#pragma once

// Steps that leave a choice to the player. A scenario that has one is answered for the best play.

#include <exodds/deck/step.hpp>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

/// Any of them, up to that many. From the deck, it is a search.
inline step choose(int cards, std::string group, route path) {
  return step(detail::choose_step{cards, std::move(group), std::move(path), false});
}

/// That many, or all if there are fewer.
inline step choose_exactly(int cards, std::string group, route path) {
  return step(detail::choose_step{cards, std::move(group), std::move(path), true});
}

/// Looks at the top cards, takes up to `taken` of the group to hand, and moves the others to `rest`.
inline step look_and_choose(int cards, int taken, std::string group, std::string rest = "deck") {
  detail::require_not_negative("a step's count", taken);
  if (text::fold(rest).empty()) throw bad_input("a zone needs a name");
  return step(detail::look_choose_step{cards, taken, std::move(group), std::move(rest)});
}

/// The player picks one block, which may be empty.
inline step either(const std::vector<steps>& blocks) {
  if (blocks.size() < 2) throw bad_input("either needs at least two blocks");
  detail::either_step form;
  for (const steps& block : blocks) form.blocks.push_back(detail::nodes_of(block));
  return step(std::move(form));
}

/// When a declared card or action may be played.
struct play_rule {
  std::string to = "discard";                      ///< Where a card goes, before its effect.
  std::string once = {};                           ///< Each `play` allows one use of each such tag.
  std::optional<condition> only_if = std::nullopt; ///< Judged after the card has left the hand.
};

namespace detail {
inline step declare(bool is_card, std::string name, const steps& effect, const play_rule& rule) {
  return step(declaration_step{is_card,
                               std::move(name),
                               {"hand", rule.to},
                               rule.once,
                               rule.only_if ? rule.only_if->node() : nullptr,
                               {nodes_of(effect)}});
}
} // namespace detail

/// What each card of the group does when it is played, in any later `play`.
inline step declare_card(std::string group, const steps& effect, const play_rule& rule = {}) {
  return detail::declare(true, std::move(group), effect, rule);
}

/// The same with no card, such as an Ability.
inline step declare_action(std::string name, const steps& effect, const play_rule& rule = {}) {
  if (text::fold(name).empty()) throw bad_input("an action needs a name");
  if (rule.to != play_rule{}.to) throw bad_input("an action has no card to send to " + text::quote(rule.to));
  return detail::declare(false, std::move(name), effect, rule);
}

/// The player plays declared cards and actions in any order, and stops at will.
inline step play() { return step(detail::play_step{}); }

} // namespace exodds::deck
