#pragma once

#include <concepts>
#include <type_traits>

namespace exodds {

/// A value that a distribution can hold: copyable, ordered by `<`, and not floating point.
template <class T>
concept outcome = std::copyable<T> && !std::floating_point<T> && requires(const T& a, const T& b) {
  { a < b } -> std::convertible_to<bool>;
};

namespace detail {
/// `template <class = on_demand>` does for a class, or a function with no `.ipp` file, what EXODDS_LAZY does.
struct on_demand;

template <class Function, class... Arguments>
using result_of = std::remove_cvref_t<std::invoke_result_t<Function&, const Arguments&...>>;
} // namespace detail

/// A callable that turns its arguments (outcomes, or sorted hands) into an outcome.
template <class Function, class... Arguments>
concept evaluator =
    std::invocable<Function&, const Arguments&...> && outcome<detail::result_of<Function, Arguments...>>;

/// Specialise to true for a hand type whose hands come from one deck. `versus` then refuses it, because such
/// hands are not independent.
template <class Hand>
inline constexpr bool shares_a_deck = false;

/// How a contest ends for one side.
enum class verdict { lose, draw, win };

/// A callable that gives the verdict for the first of its arguments.
template <class Function, class... Arguments>
concept judge =
    evaluator<Function, Arguments...> && std::same_as<detail::result_of<Function, Arguments...>, verdict>;

} // namespace exodds
