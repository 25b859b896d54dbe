#pragma once

#include <exodds/deck/detail/language/step_parser.hpp>
#include <exodds/deck/effect_reading.hpp>

#include <algorithm>
#include <concepts>
#include <utility>
#include <variant>

namespace exodds::deck::detail {

/// Leaves out the steps that the idle parts of a text have left empty.
inline step_list without_empty_steps(const step_list& block) {
  step_list kept;
  for (const step_ptr& one : block) {
    const auto rebuild = [&]<class Form>(Form form) {
      bool is_empty = false;
      if constexpr (requires { form.cards; }) is_empty = form.cards == 0;
      if constexpr (requires { form.blocks; }) {
        for (step_list& inner : form.blocks) inner = without_empty_steps(inner);
        is_empty = !std::same_as<Form, attack_step> &&
                   std::all_of(form.blocks.begin(), form.blocks.end(),
                               [](const step_list& inner) { return inner.empty(); });
      }
      // A line that waits for the opponent stays, to say why its card is not played. So does one that gives a
      // way to play it.
      if constexpr (std::same_as<Form, declaration_step>)
        is_empty = is_empty && !(form.test && form.test->write() == "opponent-acts") &&
                   !(form.moves_card && (form.needs_field() || form.path.to.ends_with("afterwards") ||
                                         form.path.to.ends_with("set") || form.path.to == "board"));
      if (!is_empty) kept.push_back(make_step(std::move(form)));
    };
    std::visit(rebuild, one->form);
  }
  return kept;
}

inline void tidy(effect_reading& made) {
  try {
    step_parser parser(made.steps, "");
    made.steps = write_steps(without_empty_steps(nodes_of(parser.at_end(parser.read_steps()))));
  } catch (const bad_input&) {
    // Its phrases fit, but make no steps together, as when a name spans two lines.
    made = {made.ability, made.attack, made.text, "", made.text, true, true};
  }
}

} // namespace exodds::deck::detail
