#pragma once

// Card effects. Zones are `hand`, `deck`, `bottom` (under the deck), `top_of_deck`, and any other name as a
// plain pile.

#include <exodds/deck/condition.hpp>
#include <exodds/deck/detail/tree/step_node.hpp>

#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

/// One effect. Made by the functions below, or read by `parse_steps`.
class step {
public:
  /// For the library's own use.
  template <class Form>
  requires std::constructible_from<detail::step_form, Form>
  explicit step(Form form) : node_(detail::make_step(std::move(form))) {}
  step(const step& read, const location& place) {
    detail::step_node placed = *read.node_;
    placed.place = place;
    node_ = std::make_shared<const detail::step_node>(std::move(placed));
  }
  [[nodiscard]] const detail::step_ptr& node() const { return node_; }

  // Declaring the copies rules out a move, which would leave an empty step behind.
  step(const step&) = default;
  step& operator=(const step&) = default;

private:
  detail::step_ptr node_;
};

using steps = std::vector<step>;

namespace detail {
inline step_list nodes_of(const steps& block) {
  step_list nodes;
  nodes.reserve(block.size());
  for (const step& one : block) nodes.push_back(one.node());
  return nodes;
}
} // namespace detail

/// Takes what there is when the deck runs short.
inline step draw(int cards, std::string to = "hand") {
  if (to == top_of_deck) throw bad_input("a draw to top of deck would leave the cards where they are");
  return step(detail::draw_step{cards, {"deck", std::move(to)}});
}

/// The player does not see them, as with any draw to `prizes`.
inline step draw_face_down(int cards, std::string to) {
  if (text::fold(to) == "hand" || to == top_of_deck) throw bad_input("only a pile can be face down");
  return step(detail::draw_step{.cards = cards, .path = {"deck", std::move(to)}, .is_face_down = true});
}

/// Until the hand holds that many.
inline step draw_up_to(int cards) { return step(detail::draw_up_to_step{cards}); }

/// A draw that is an error when the whole deck is smaller.
inline step opening_hand(int cards) {
  return step(detail::draw_step{.cards = cards, .path = {"deck", "hand"}, .is_opening = true});
}

/// Shuffles and draws; while `keep` then fails, shuffles those cards back and draws again.
inline step draw_until(int cards, const condition& keep) {
  return step(detail::draw_until_step{cards, keep.node()});
}

/// Up to that many. A move from the deck is a search; one from or to the deck shuffles it.
inline step move_preferred(int cards, preference wanted, route path) {
  if (wanted.groups.empty() && !wanted.then_at_random)
    throw bad_input("a move needs a group to take, or to take at random");
  return step(detail::move_step{cards, std::move(wanted), std::move(path)});
}

inline step move(int cards, std::string group, route path) {
  return move_preferred(cards, {{std::move(group)}}, std::move(path));
}
inline step search(int cards, std::string group) { return move(cards, std::move(group), {"deck", "hand"}); }
inline step discard(int cards, std::string group) {
  return move(cards, std::move(group), {"hand", "discard"});
}

inline step move_all(route path) { return step(detail::move_all_step{std::nullopt, std::move(path)}); }
inline step move_all(std::string group, route path) {
  return step(detail::move_all_step{std::move(group), std::move(path)});
}

/// Moves as many of each group as `policy` says, all at once.
inline step move_chosen(preference among, route path, move_policy policy) {
  if (!policy || among.then_at_random)
    throw bad_input("move_chosen needs a policy to call, and cannot take at random");
  return step(detail::move_chosen_step{std::move(among), std::move(path), std::move(policy)});
}

/// Looks at the top cards, takes at most one of `group` in the group's order, and shuffles.
inline step look(int cards, std::string group) { return step(detail::look_step{cards, std::move(group)}); }

inline step shuffle() { return step(detail::shuffle_step{}); }

inline step when(const condition& test, const steps& body, const steps& otherwise = {}) {
  return step(detail::if_step{test.node(), {detail::nodes_of(body), detail::nodes_of(otherwise)}});
}

/// A coin, or any other chance.
inline step flip(const steps& heads, const steps& tails = {}, const rational& chance_of_heads = {1, 2}) {
  detail::require_probability("the chance of a flip", chance_of_heads);
  return step(detail::flip_step{chance_of_heads, {detail::nodes_of(heads), detail::nodes_of(tails)}});
}

inline step repeat(int times, const steps& body) {
  return step(detail::repeat_step{times, {detail::nodes_of(body)}});
}

/// In the step language.
inline std::string to_string(const step& one) { return one.node()->write(); }
inline std::string to_string(const steps& block) { return detail::write_steps(detail::nodes_of(block)); }

} // namespace exodds::deck
