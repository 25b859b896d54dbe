#pragma once

// The exact distribution of code that rolls its own dice.

#include <exodds/testing/chooser.hpp>
#include <exodds/testing/detail/explorer.hpp>
#include <exodds/testing/shuffled_deck.hpp>

#include <cstddef>
#include <optional>

namespace exodds::testing {

/// The distribution of what `function` returns. Throws `too_large` if a run makes over 1,000 choices.
template <random_function Function>
distribution<detail::played<Function>> explore(Function function, const budget& limits = {}) {
  const work_meter meter(limits, "running every branch", "wrap parts of it in merge");
  return detail::explorer::run(function, detail::most_choices, true, meter)
      .transform([](const auto& result) { return *result; }, meter);
}

/// For loops that may not end: a run that needs more than `choices` choices counts as `std::nullopt`.
template <random_function Function>
distribution<std::optional<detail::played<Function>>> explore_within(int choices, Function function,
                                                                     const budget& limits = {}) {
  detail::require_not_negative("the number of choices", choices);
  const work_meter meter(limits, "running every branch", "wrap parts of it in merge");
  return detail::explorer::run(function, static_cast<std::size_t>(choices), false, meter);
}

} // namespace exodds::testing
