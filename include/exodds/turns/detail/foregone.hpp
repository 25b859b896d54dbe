#pragma once

#include <exodds/deck/detail/tree/turn_forms.hpp>

#include <concepts>
#include <functional>
#include <optional>
#include <variant>

namespace exodds::deck::detail {

/// The value of a count, if it is the same however the game goes.
using known_values = std::function<std::optional<int>(const count&)>;

/// Nothing, if it depends on the game. No test always holds.
inline std::optional<bool> foregone_result(const condition_ptr& test, const known_values& value_of) {
  const auto judge = [&]<class Form>(const Form& form) -> std::optional<bool> {
    if constexpr (std::same_as<Form, range_condition>) {
      const std::optional<int> known = value_of(form.counted);
      return known ? std::optional(form.low <= *known && *known <= form.high) : std::nullopt;
    } else if constexpr (std::same_as<Form, sum_condition>) {
      std::int64_t sum = 0;
      for (std::size_t i = 0; i < form.counts.size(); ++i) {
        const std::optional<int> known = value_of(form.counts[i]);
        if (!known) return std::nullopt;
        sum += std::int64_t{form.factors[i]} * *known;
      }
      return form.contains(sum);
    } else if constexpr (std::same_as<Form, not_condition>) {
      const std::optional<bool> inner = foregone_result(form.parts.front(), value_of);
      return inner ? std::optional(!*inner) : std::nullopt;
    } else if constexpr (one_of_forms<Form, and_condition, or_condition>) {
      std::optional<bool> all = std::same_as<Form, and_condition>;
      for (const condition_ptr& part : form.parts) {
        const std::optional<bool> one = foregone_result(part, value_of);
        if (one == std::same_as<Form, or_condition>) return one;
        if (!one) all.reset();
      }
      return all;
    } else {
      return std::nullopt;
    }
  };
  return test ? std::visit(judge, test->form) : true;
}

} // namespace exodds::deck::detail
