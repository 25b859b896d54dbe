#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/choices.hpp>

#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE step choose(int cards, std::string group, route path) {
  return step(detail::choose_step{cards, std::move(group), std::move(path), false});
}

EXODDS_INLINE step choose_exactly(int cards, std::string group, route path) {
  return step(detail::choose_step{cards, std::move(group), std::move(path), true});
}

EXODDS_INLINE step look_and_choose(int cards, int taken, std::string group, std::string rest) {
  detail::require_not_negative("a step's count", taken);
  if (text::fold(rest).empty()) throw bad_input("a zone needs a name");
  return step(detail::look_choose_step{cards, taken, std::move(group), std::move(rest)});
}

EXODDS_INLINE step either(const std::vector<steps>& blocks) {
  if (blocks.size() < 2) throw bad_input("either needs at least two blocks");
  detail::either_step form;
  for (const steps& block : blocks) form.blocks.push_back(detail::nodes_of(block));
  return step(std::move(form));
}

namespace detail {
EXODDS_INLINE step declare(bool is_card, std::string name, const steps& effect, const play_rule& rule) {
  return step(declaration_step{is_card,
                               std::move(name),
                               {"hand", rule.to},
                               rule.once,
                               rule.only_if ? rule.only_if->node() : nullptr,
                               {nodes_of(effect)}});
}
} // namespace detail

EXODDS_INLINE step declare_card(std::string group, const steps& effect, const play_rule& rule) {
  return detail::declare(true, std::move(group), effect, rule);
}

EXODDS_INLINE step declare_action(std::string name, const steps& effect, const play_rule& rule) {
  if (text::fold(name).empty()) throw bad_input("an action needs a name");
  if (rule.to != play_rule{}.to) throw bad_input("an action has no card to send to " + text::quote(rule.to));
  return detail::declare(false, std::move(name), effect, rule);
}

EXODDS_INLINE step play() { return step(detail::play_step{}); }

} // namespace exodds::deck
