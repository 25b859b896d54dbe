#pragma once

// Steps are a tree with one struct for each form. Each writes itself in the step language. `make_step` checks
// the members that forms have in common: `cards`, `path` and `blocks`.

#include <exodds/deck/detail/tree/condition_forms.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

struct step_node;
using step_ptr = std::shared_ptr<const step_node>;
using step_list = std::vector<step_ptr>;

inline std::string write_block(const step_list& block);

inline std::string write_route(const route& path) {
  return concat(" from ", spell(path.from), " to ", spell(path.to));
}

inline std::string write_preference(const preference& wanted) {
  std::vector<std::string> names;
  for (const std::string& group : wanted.groups) names.push_back(spell(group));
  if (wanted.then_at_random) names.emplace_back("random");
  return join(names, ", ");
}

struct draw_step {
  int cards;
  route path;              ///< From the deck.
  bool is_opening = false; ///< The deck must have the cards.
  [[nodiscard]] std::string write() const {
    return concat("draw ", cards, path.to == "hand" ? "" : " to " + spell(path.to));
  }
};

struct draw_until_step {
  int cards;
  condition_ptr test;
  [[nodiscard]] std::string write() const { return concat("draw ", cards, " until ", test->write()); }
};

struct move_step {
  int cards;
  preference wanted;
  route path;
  [[nodiscard]] std::string write() const {
    return concat("move ", cards, ' ', write_preference(wanted), write_route(path));
  }
};

struct move_all_step {
  std::optional<std::string> group; ///< Or every card.
  route path;
  [[nodiscard]] std::string write() const {
    return concat("move all", group ? ' ' + spell(*group) : "", write_route(path));
  }
};

struct move_chosen_step {
  preference among;
  route path;
  move_policy policy;
  [[nodiscard]] std::string write() const {
    return concat("move <callable> ", write_preference(among), write_route(path));
  }
};

struct look_step {
  int cards;
  std::string group;
  [[nodiscard]] std::string write() const { return concat("look ", cards, " take ", spell(group)); }
};

struct shuffle_step {
  [[nodiscard]] static std::string write() { return "shuffle"; }
};

struct if_step {
  condition_ptr test;
  std::array<step_list, 2> blocks; ///< If it holds, and if not.
  [[nodiscard]] std::string write() const {
    return concat("if ", test->write(), write_block(blocks[0]),
                  blocks[1].empty() ? "" : " else" + write_block(blocks[1]));
  }
};

struct repeat_step {
  int times;
  std::array<step_list, 1> blocks;
  [[nodiscard]] std::string write() const { return concat("repeat ", times, write_block(blocks[0])); }
};

using step_form = std::variant<draw_step, draw_until_step, move_step, move_all_step, move_chosen_step,
                               look_step, shuffle_step, if_step, repeat_step>;

struct step_node {
  step_form form;
  int depth = 0;
  std::int64_t length = 1; ///< In steps, with repeats written out.

  [[nodiscard]] std::string write() const {
    return std::visit([](const auto& chosen) { return chosen.write(); }, form);
  }
};

inline std::int64_t length_of(const step_list& block) {
  std::int64_t length = 0;
  for (const step_ptr& one : block) length += one->length;
  return length;
}

inline void check_route(const route& path) {
  const std::string from = fold(path.from);
  const std::string to = fold(path.to);
  if (from.empty() || to.empty()) throw bad_input("a zone needs a name");
  if (from == to) throw bad_input("a step moves cards from " + quote(from) + " to the same zone");
  if (from == "bottom") throw bad_input("cards cannot move from 'bottom'; they are part of 'deck'");
}

/// Checks and measures the form, and refuses one that is past the limits.
template <class Form>
step_ptr make_step(Form form) {
  int depth = 0;
  std::int64_t length = 1;
  if constexpr (requires { form.cards; }) require_not_negative("a step's count", form.cards);
  if constexpr (requires { form.path; }) check_route(form.path);
  if constexpr (requires { form.blocks; }) {
    for (const step_list& block : form.blocks) {
      for (const step_ptr& inner : block) depth = (std::max)(depth, inner->depth + 1);
      length += length_of(block);
    }
  }
  if constexpr (requires { form.times; }) {
    require_not_negative("a step's count", form.times);
    length = (std::max)(length - 1, std::int64_t{1}) * form.times;
  }
  require_range("the nesting of steps", depth, 0, deepest_nesting);
  require_range("the number of steps", length, 0, most_steps);
  return std::make_shared<const step_node>(step_node{std::move(form), depth, length});
}

inline std::string write_steps(const step_list& block) {
  std::vector<std::string> texts;
  for (const step_ptr& one : block) texts.push_back(one->write());
  return join(texts, "; ");
}

inline std::string write_block(const step_list& block) { return concat(" { ", write_steps(block), " }"); }

} // namespace exodds::deck::detail
