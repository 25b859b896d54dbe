#pragma once

// Card effects. Zones are `hand`, `deck`, `bottom` (under the deck), and any other name as a plain pile.

#include <exodds/deck/condition.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

struct route {
  std::string from;
  std::string to;
};

/// Which cards a move takes: those of each group in turn, in the group's order, and then perhaps any.
struct preference {
  std::vector<std::string> groups;
  bool then_at_random = false;
};

/// Given how many of each group lie in the zone, returns how many of each to move.
using move_policy = std::function<std::vector<int>(std::span<const int>)>;

namespace detail {
struct step_node;
} // namespace detail

/// One effect. Made by the functions below, or read by `parse_steps`.
class step {
public:
  /// For the library's own use.
  explicit step(detail::step_node node);
  [[nodiscard]] const detail::step_node& node() const { return *node_; }

  // Declaring the copies rules out a move, which would leave an empty step behind.
  step(const step&) = default;
  step& operator=(const step&) = default;

private:
  std::shared_ptr<const detail::step_node> node_;
};

using steps = std::vector<step>;

namespace detail {

inline constexpr int most_steps = 2'000;

struct step_node {
  enum class kind { draw, draw_until, move, move_all, move_chosen, look, shuffle, branch, repeat };
  kind form;
  int count = 0;
  route path = {"deck", "hand"};
  preference wanted = {};
  std::optional<condition> test = std::nullopt;
  steps body = {};
  steps otherwise = {};
  move_policy policy = nullptr;
  bool is_opening = false; // the deck must have the cards
  int depth = 0;
  std::int64_t length = 1; // with repeats written out
};

} // namespace detail

inline step::step(detail::step_node node) {
  using kind = detail::step_node::kind;
  detail::require_not_negative("a step's count", node.count);
  const std::string from = detail::fold(node.path.from);
  const std::string to = detail::fold(node.path.to);
  if (from.empty() || to.empty()) throw bad_input("a zone needs a name");
  if (from == to) throw bad_input("a step moves cards from " + detail::quote(from) + " to the same zone");
  if (from == "bottom") throw bad_input("cards cannot move from 'bottom'; they are part of 'deck'");
  std::int64_t inner = 0;
  for (const steps* part : {&node.body, &node.otherwise}) {
    for (const step& one : *part) {
      node.depth = (std::max)(node.depth, one.node().depth + 1);
      inner += one.node().length;
    }
  }
  node.length = node.form == kind::repeat ? (std::max)(inner, std::int64_t{1}) * node.count : 1 + inner;
  detail::require_range("the nesting of steps", node.depth, 0, detail::deepest_nesting);
  detail::require_range("the number of steps", node.length, 0, detail::most_steps);
  node_ = std::make_shared<const detail::step_node>(std::move(node));
}

/// Takes what there is when the deck runs short.
inline step draw(int cards, std::string to = "hand") {
  return step({detail::step_node::kind::draw, cards, {"deck", std::move(to)}});
}

/// A draw that is an error when the whole deck is smaller.
inline step opening_hand(int cards) {
  return step({.form = detail::step_node::kind::draw, .count = cards, .is_opening = true});
}

/// Shuffles and draws; while `keep` then fails, shuffles those cards back and draws again.
inline step draw_until(int cards, const condition& keep) {
  return step(
      {.form = detail::step_node::kind::draw_until, .count = cards, .test = keep, .is_opening = true});
}

/// Up to that many. A move from the deck is a search; one from or to the deck shuffles it.
inline step move_preferred(int cards, preference wanted, route path) {
  if (wanted.groups.empty() && !wanted.then_at_random)
    throw bad_input("a move needs a group to take, or to take at random");
  return step({detail::step_node::kind::move, cards, std::move(path), std::move(wanted)});
}

inline step move(int cards, std::string group, route path) {
  return move_preferred(cards, {{std::move(group)}}, std::move(path));
}
inline step search(int cards, std::string group) { return move(cards, std::move(group), {"deck", "hand"}); }
inline step discard(int cards, std::string group) {
  return move(cards, std::move(group), {"hand", "discard"});
}

inline step move_all(route path) { return step({detail::step_node::kind::move_all, 0, std::move(path)}); }
inline step move_all(std::string group, route path) {
  return step({detail::step_node::kind::move_all, 0, std::move(path), {{std::move(group)}}});
}

/// Moves as many of each group as `policy` says, all at once.
inline step move_chosen(preference among, route path, move_policy policy) {
  if (!policy || among.then_at_random)
    throw bad_input("move_chosen needs a policy to call, and cannot take at random");
  return step({.form = detail::step_node::kind::move_chosen,
               .path = std::move(path),
               .wanted = std::move(among),
               .policy = std::move(policy)});
}

/// Looks at the top cards, takes at most one of `group` in the group's order, and shuffles.
inline step look(int cards, std::string group) {
  return step({.form = detail::step_node::kind::look, .count = cards, .wanted = {{std::move(group)}}});
}

inline step shuffle() { return step({detail::step_node::kind::shuffle}); }

inline step when(const condition& test, steps body, steps otherwise = {}) {
  return step({.form = detail::step_node::kind::branch,
               .test = test,
               .body = std::move(body),
               .otherwise = std::move(otherwise)});
}

inline step repeat(int times, steps body) {
  return step({.form = detail::step_node::kind::repeat, .count = times, .body = std::move(body)});
}

inline std::string to_string(const steps& shown);

/// In the step language.
inline std::string to_string(const step& shown) {
  using kind = detail::step_node::kind;
  using detail::concat;
  const detail::step_node& node = shown.node();
  std::vector<std::string> names;
  for (const std::string& group : node.wanted.groups) names.push_back(detail::spell(group));
  if (node.wanted.then_at_random) names.emplace_back("random");
  const std::string wanted = detail::join(names, ", ");
  const std::string to = " to " + detail::spell(node.path.to);
  const std::string path = " from " + detail::spell(node.path.from) + to;
  const auto block = [](const steps& inner) { return concat(" { ", to_string(inner), " }"); };
  switch (node.form) {
  case kind::draw: return concat("draw ", node.count, to == " to hand" ? "" : to);
  case kind::draw_until: return concat("draw ", node.count, " until ", node.test);
  case kind::move: return concat("move ", node.count, ' ', wanted, path);
  case kind::move_all: return concat("move all", wanted.empty() ? "" : " ", wanted, path);
  case kind::move_chosen: return concat("move <callable> ", wanted, path);
  case kind::look: return concat("look ", node.count, " take ", wanted);
  case kind::branch:
    return concat("if ", node.test, block(node.body),
                  node.otherwise.empty() ? "" : " else" + block(node.otherwise));
  case kind::repeat: return concat("repeat ", node.count, block(node.body));
  default: return "shuffle";
  }
}

inline std::string to_string(const steps& shown) { return detail::join(shown, "; "); }

} // namespace exodds::deck
