#pragma once

// Card effects. Zones are `hand`, `deck`, `bottom` (under the deck), `top_of_deck`, and any other name as a
// plain pile.

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/condition.hpp>
#include <exodds/deck/detail/tree/step_node.hpp>

#include <concepts>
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
  step(const step& read, const location& place);
  [[nodiscard]] const detail::step_ptr& node() const { return node_; }

  // Declaring the copies rules out a move, which would leave an empty step behind.
  step(const step&) = default;
  step& operator=(const step&) = default;

private:
  detail::step_ptr node_;
};

using steps = std::vector<step>;

namespace detail {
step_list nodes_of(const steps& block);
} // namespace detail

/// Takes what there is when the deck runs short.
step draw(int cards, std::string to = "hand");

/// The player does not see them, as with any draw to `prizes`.
step draw_face_down(int cards, std::string to);

/// Until the hand holds that many.
step draw_up_to(int cards);

/// A draw that is an error when the whole deck is smaller.
step opening_hand(int cards);

/// Shuffles and draws; while `keep` then fails, shuffles those cards back and draws again.
step draw_until(int cards, const condition& keep);

/// Up to that many. A move from the deck is a search; one from or to the deck shuffles it.
step move_preferred(int cards, preference wanted, route path);

step move(int cards, std::string group, route path);
step search(int cards, std::string group);
step discard(int cards, std::string group);

step move_all(route path);
step move_all(std::string group, route path);

/// Moves as many of each group as `policy` says, all at once.
step move_chosen(preference among, route path, move_policy policy);

/// Looks at the top cards, takes at most one of `group` in the group's order, and shuffles.
step look(int cards, std::string group);

step shuffle();

step when(const condition& test, const steps& body, const steps& otherwise = {});

/// A coin, or any other chance.
step flip(const steps& heads, const steps& tails = {}, const rational& chance_of_heads = {1, 2});

step repeat(int times, const steps& body);

/// In the step language.
std::string to_string(const step& one);
EXODDS_PRINTS_AS_STRING(step)
std::string to_string(const steps& block);

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/step.ipp>
#endif
