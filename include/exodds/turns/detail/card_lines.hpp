#pragma once

// A card is played by its lines: the `card`, `action`, `attack` and `rule` steps that name it.

#include <exodds/deck/detail/tree/step_node.hpp>

#include <algorithm>
#include <concepts>
#include <functional>
#include <string>
#include <variant>

namespace exodds::deck::detail {

/// Calls `visit(form, node)` for each line of one form.
template <class Form, class Visit>
void for_each_line(const step_list& lines, const Visit& visit) {
  for (const step_ptr& one : lines)
    if (const auto* form = std::get_if<Form>(&one->form)) visit(*form, *one);
}

inline bool has_rule(const step_list& lines, rule_step::change what) {
  bool found = false;
  for_each_line<rule_step>(
      lines, [&](const rule_step& rule, const step_node& /*node*/) { found = found || rule.what == what; });
  return found;
}

/// Calls `visit(form)` for each part of a condition that has one form.
template <class Form>
void for_each_part(const condition_ptr& node, const std::function<void(const Form&)>& visit) {
  const auto enter = [&]<class Any>(const Any& form) {
    if constexpr (std::same_as<Any, Form>) visit(form);
    if constexpr (requires { form.parts; })
      for (const condition_ptr& part : form.parts) for_each_part(part, visit);
  };
  std::visit(enter, node->form);
}

/// The steps on each side of the `turns_step`.
struct steps_around_turns {
  step_list opening, afterwards;

  explicit steps_around_turns(const step_list& played) {
    const auto turns = std::find_if(played.begin(), played.end(), [](const step_ptr& one) {
      return std::holds_alternative<turns_step>(one->form);
    });
    opening.assign(played.begin(), turns);
    afterwards.assign(turns + 1, played.end());
  }
};

inline void extend(step_list& block, const step_list& more) {
  block.insert(block.end(), more.begin(), more.end());
}

[[noreturn]] inline void refuse_in_effect(const std::string& written) {
  throw bad_input(quote(written) + " cannot stand inside an effect, or among the steps of a turn");
}

} // namespace exodds::deck::detail
