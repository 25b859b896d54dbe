#pragma once

#include <exodds/core/errors.hpp>

#include <concepts>
#include <string>
#include <string_view>
#include <utility>

namespace exodds::text {

/// Runs `work`, and adds `place` to any `bad_input` or `too_large` that it throws. The place is a name, a
/// `location`, or a callable that gives one of those only when it is needed.
template <class Place, std::invocable Work>
requires std::invocable<const Place&> || std::same_as<Place, location> ||
    std::convertible_to<const Place&, std::string_view>
decltype(auto) in_context(const Place& place, Work&& work) {
  const auto add_place = [&](error& problem) {
    const auto add = [&](const auto& known) {
      if constexpr (std::convertible_to<decltype(known), std::string_view>)
        problem.locate({std::string(known)});
      else
        problem.locate(known);
    };
    if constexpr (std::invocable<const Place&>)
      add(place());
    else
      add(place);
  };
  try {
    return std::forward<Work>(work)();
  } catch (bad_input& problem) {
    add_place(problem);
    throw;
  } catch (too_large& problem) {
    add_place(problem);
    throw;
  }
}

/// `problem` with its place added: `throw located({.line = 3}, bad_input("..."))`.
template <std::derived_from<error> Error>
Error located(const location& place, Error problem) {
  problem.locate(place);
  return problem;
}

} // namespace exodds::text
