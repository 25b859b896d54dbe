#pragma once

#include <exodds/deck/step.hpp>

#include <functional>
#include <optional>
#include <utility>
#include <variant>

namespace exodds::deck::detail {

inline void append(steps& block, const steps& more) { block.insert(block.end(), more.begin(), more.end()); }

/// What takes a step's place, or nothing to keep it.
using replacer = std::function<std::optional<steps>(const step_form&)>;

/// Replaces steps at any depth. A refusal gets the step's place.
inline steps rewritten(const step_list& block, const replacer& replace) {
  steps result;
  for (const step_ptr& one : block) {
    const auto rebuild = [&](auto form) {
      if constexpr (requires { form.blocks; })
        for (step_list& inner : form.blocks) inner = nodes_of(rewritten(inner, replace));
      return steps{step(step(std::move(form)), one->place)};
    };
    const std::optional<steps> replaced = in_context(one->place, [&] { return replace(one->form); });
    append(result, replaced ? *replaced : std::visit(rebuild, one->form));
  }
  return result;
}

} // namespace exodds::deck::detail
