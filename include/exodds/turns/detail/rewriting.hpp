#pragma once

// Small tools with which the turn rules rewrite effects.

#include <exodds/deck/choices.hpp>
#include <exodds/deck/detail/tree/rewritten.hpp>

#include <concepts>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

inline step mark(int change, std::string group, route path) {
  return step(mark_step{change, std::move(group), std::move(path)});
}

using maybe_condition = std::optional<condition>;

inline maybe_condition both(const maybe_condition& a, const maybe_condition& b) {
  return a && b ? *a && *b : a ? a : b;
}

/// Where a step sends cards, or nothing.
inline std::string destination_of(const step_form& any_form) {
  const auto find = [](const auto& form) -> std::string {
    if constexpr (requires { form.path; })
      return fold(form.path.to);
    else if constexpr (requires { form.rest; })
      return fold(form.rest);
    else
      return "";
  };
  return std::visit(find, any_form);
}

/// A step that puts cards in play, as the choice that it is with the best play.
inline choose_step as_choice(const step_form& form) {
  if (const auto* choosing = std::get_if<choose_step>(&form)) return *choosing;
  const auto* moving = std::get_if<move_step>(&form);
  if (moving == nullptr || moving->wanted.groups.size() != 1 || moving->wanted.then_at_random)
    throw bad_input("only 'choose', or 'move' with a number and one group, can put cards on the board");
  return {moving->cards, moving->wanted.groups.front(), moving->path, true};
}

} // namespace exodds::deck::detail
