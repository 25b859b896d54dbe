#pragma once

// Steps are a tree with one struct for each form. `make_step` checks the members that forms have in common:
// `cards`, `path` and `blocks`.

#include <exodds/deck/detail/tree/turn_forms.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

using step_form = std::variant<draw_step, draw_until_step, move_step, move_all_step, move_chosen_step,
                               look_step, shuffle_step, if_step, repeat_step, draw_up_to_step, flip_step,
                               choose_step, look_choose_step, either_step, declaration_step, play_step,
                               place_step, choose_different_step, deed_step, pick_step, times_step,
                               attack_step, rule_step, field_step, turns_step>;

struct step_node {
  step_form form;
  int depth = 0;
  std::int64_t length = 1; ///< In steps, with repeats written out.
  bool has_choice = false; ///< In it or inside it, leaving out declarations.
  location place = {};     ///< In the text that it was read from.

  [[nodiscard]] std::string write() const {
    return std::visit([](const auto& chosen) { return chosen.write(); }, form);
  }
};

inline std::int64_t length_of(const step_list& block) {
  std::int64_t length = 0;
  for (const step_ptr& one : block) length += one->length;
  return length;
}

inline bool has_choice(const step_list& block) {
  return std::any_of(block.begin(), block.end(), [](const step_ptr& one) { return one->has_choice; });
}

/// Calls `visit(form, node)` for each step, and then for those inside it.
template <class Visit>
void for_each_step(const step_list& block, const Visit& visit) {
  for (const step_ptr& one : block) {
    const auto enter = [&](const auto& form) {
      visit(form, *one);
      if constexpr (requires { form.blocks; })
        for (const step_list& inner : form.blocks) for_each_step(inner, visit);
    };
    std::visit(enter, one->form);
  }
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
  bool chooses = choice_form<Form>;
  if constexpr (requires { form.cards; }) require_not_negative("a step's count", form.cards);
  if constexpr (std::same_as<Form, declaration_step>) {
    // A card that is only shown stays where it is.
    if (fold(form.path.to) != fold(form.path.from)) check_route(form.path);
  } else if constexpr (requires { form.path; }) {
    check_route(form.path);
  }
  if constexpr (requires { form.blocks; }) {
    for (const step_list& block : form.blocks) {
      for (const step_ptr& inner : block) depth = (std::max)(depth, inner->depth + 1);
      length += length_of(block);
      chooses = chooses || (has_choice(block) && !std::same_as<Form, declaration_step>);
    }
  }
  if constexpr (requires { form.times; }) {
    require_not_negative("a step's count", form.times);
    length = (std::max)(length - 1, std::int64_t{1}) * form.times;
  }
  require_range("the nesting of steps", depth, 0, deepest_nesting);
  require_range("the number of steps", length, 0, most_steps);
  return std::make_shared<const step_node>(step_node{std::move(form), depth, length, chooses});
}

inline std::string write_steps(const step_list& block) {
  std::vector<std::string> texts;
  for (const step_ptr& one : block) texts.push_back(one->write());
  return join(texts, "; ");
}

inline std::string write_block(const step_list& block) { return concat(" { ", write_steps(block), " }"); }

} // namespace exodds::deck::detail
