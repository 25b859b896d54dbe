#pragma once

// Calls a fold evaluator's members, and supplies the default for each optional one that it lacks.

#include <exodds/core/concepts.hpp>

#include <concepts>
#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

namespace exodds::detail {

// A struct, since clang 14 loses the pack when an alias ignores its parameter.
template <class T, std::size_t>
struct repetition {
  using type = T;
};
template <class T, std::size_t Index>
using repeated = typename repetition<T, Index>::type;

template <class Fold, class... Sizes>
concept starts_from = requires(const Fold& fold, Sizes... sizes) {
  fold.start(sizes...);
};

template <class Fold, class... Sizes>
concept starts = starts_from<Fold, Sizes...> || starts_from<Fold>;

template <class Fold, class... Sizes>
requires starts<Fold, Sizes...>
constexpr auto start_state(const Fold& fold, Sizes... sizes) {
  if constexpr (starts_from<Fold, Sizes...>)
    return fold.start(sizes...);
  else
    return fold.start();
}

template <class Fold, class State>
concept finishes = requires(const Fold& fold, const State& state) {
  fold.finish(state);
};

template <class Fold, class State>
constexpr auto finish_state(const Fold& fold, const State& state) {
  if constexpr (finishes<Fold, State>)
    return fold.finish(state);
  else
    return state;
}

template <class Fold, class State>
concept settles = requires(const Fold& fold, const State& state) {
  { fold.settled(state) } -> std::convertible_to<bool>;
};

template <class Fold, class State>
constexpr bool is_settled(const Fold& fold, const State& state) {
  if constexpr (settles<Fold, State>)
    return fold.settled(state);
  else
    return false;
}

/// One of the library's own folds, whose state a caller cannot change.
template <class Fold>
concept ready_made = Fold::is_ready_made;

template <class Fold>
concept goes_lowest_first = Fold::lowest_first;

template <class Fold, class Face, class... Counts>
concept folds = requires(const Fold& fold, const Face& face, Counts... counts) {
  { start_state(fold, counts...) } -> outcome;
  {
    fold.step(start_state(fold, counts...), face, counts...)
    } -> std::same_as<decltype(start_state(fold, counts...))>;
  { finish_state(fold, start_state(fold, counts...)) } -> outcome;
};

template <class Function, class Face, class Indices>
inline constexpr bool folds_hands = false;
template <class Function, class Face, std::size_t... I>
inline constexpr bool folds_hands<Function, Face, std::index_sequence<I...>> =
    folds<Function, Face, repeated<int, I>...>;

template <class Function, class Face, class Indices>
inline constexpr bool reads_hands = false;
template <class Function, class Face, std::size_t... I>
inline constexpr bool reads_hands<Function, Face, std::index_sequence<I...>> =
    evaluator<Function, repeated<std::span<const Face>, I>...>;

} // namespace exodds::detail
