#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/step.hpp>

#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace exodds::deck {

EXODDS_INLINE step::step(const step& read, const location& place) {
  detail::step_node placed = *read.node_;
  placed.place = place;
  node_ = std::make_shared<const detail::step_node>(std::move(placed));
}

namespace detail {

EXODDS_INLINE step_list nodes_of(const steps& block) {
  step_list nodes;
  nodes.reserve(block.size());
  for (const step& one : block) nodes.push_back(one.node());
  return nodes;
}

} // namespace detail

EXODDS_INLINE step draw(int cards, std::string to) {
  if (to == top_of_deck) throw bad_input("a draw to top of deck would leave the cards where they are");
  return step(detail::draw_step{cards, {"deck", std::move(to)}});
}

EXODDS_INLINE step draw_face_down(int cards, std::string to) {
  if (text::fold(to) == "hand" || to == top_of_deck) throw bad_input("only a pile can be face down");
  return step(detail::draw_step{.cards = cards, .path = {"deck", std::move(to)}, .is_face_down = true});
}

EXODDS_INLINE step draw_up_to(int cards) { return step(detail::draw_up_to_step{cards}); }

EXODDS_INLINE step opening_hand(int cards) {
  return step(detail::draw_step{.cards = cards, .path = {"deck", "hand"}, .is_opening = true});
}

EXODDS_INLINE step draw_until(int cards, const condition& keep) {
  return step(detail::draw_until_step{cards, keep.node()});
}

EXODDS_INLINE step move_preferred(int cards, preference wanted, route path) {
  if (wanted.groups.empty() && !wanted.then_at_random)
    throw bad_input("a move needs a group to take, or to take at random");
  return step(detail::move_step{cards, std::move(wanted), std::move(path)});
}

EXODDS_INLINE step move(int cards, std::string group, route path) {
  return move_preferred(cards, {{std::move(group)}}, std::move(path));
}

EXODDS_INLINE step search(int cards, std::string group) {
  return move(cards, std::move(group), {"deck", "hand"});
}

EXODDS_INLINE step discard(int cards, std::string group) {
  return move(cards, std::move(group), {"hand", "discard"});
}

EXODDS_INLINE step move_all(route path) { return step(detail::move_all_step{std::nullopt, std::move(path)}); }

EXODDS_INLINE step move_all(std::string group, route path) {
  return step(detail::move_all_step{std::move(group), std::move(path)});
}

EXODDS_INLINE step move_chosen(preference among, route path, move_policy policy) {
  if (!policy || among.then_at_random)
    throw bad_input("move_chosen needs a policy to call, and cannot take at random");
  return step(detail::move_chosen_step{std::move(among), std::move(path), std::move(policy)});
}

EXODDS_INLINE step look(int cards, std::string group) {
  return step(detail::look_step{cards, std::move(group)});
}

EXODDS_INLINE step shuffle() { return step(detail::shuffle_step{}); }

EXODDS_INLINE step when(const condition& test, const steps& body, const steps& otherwise) {
  return step(detail::if_step{test.node(), {detail::nodes_of(body), detail::nodes_of(otherwise)}});
}

EXODDS_INLINE step flip(const steps& heads, const steps& tails, const rational& chance_of_heads) {
  detail::require_probability("the chance of a flip", chance_of_heads);
  return step(detail::flip_step{chance_of_heads, {detail::nodes_of(heads), detail::nodes_of(tails)}});
}

EXODDS_INLINE step repeat(int times, const steps& body) {
  return step(detail::repeat_step{times, {detail::nodes_of(body)}});
}

EXODDS_INLINE std::string to_string(const step& one) { return one.node()->write(); }

EXODDS_INLINE std::string to_string(const steps& block) {
  return detail::write_steps(detail::nodes_of(block));
}

} // namespace exodds::deck
