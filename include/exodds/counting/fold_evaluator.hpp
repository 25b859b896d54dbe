#pragma once

// What a pool or a deal asks of an evaluator. A fold evaluator is any struct with these members:
//
//   State start() const;                       or start(int size...), with the size of each hand
//   State step(State, Face, int count...) const;   called for every face, highest first, counts of 0 too
//   Result finish(State) const;                optional; the default result is the state
//   bool settled(State) const;                 optional; true once later faces cannot change the result
//   static constexpr bool lowest_first = true; optional

#include <exodds/counting/detail/fold_checks.hpp>
#include <exodds/counting/detail/fold_members.hpp>

#include <cstddef>
#include <utility>

namespace exodds {

/// A callable from one ascending `std::span<const Face>` per hand to an outcome.
template <class Function, class Face, std::size_t Hands = 1>
concept hand_evaluator = detail::reads_hands<Function, Face, std::make_index_sequence<Hands>>;

/// A struct that folds one face, and its count in each hand, at a time into a small state.
template <class Fold, class Face, std::size_t Hands = 1>
concept fold_evaluator = detail::folds_hands<Fold, Face, std::make_index_sequence<Hands>>;

namespace detail {
/// What `evaluate` takes. It lets a faulty fold through, so that a `static_assert` can say what is wrong.
template <class Evaluator, class Face, std::size_t Hands>
concept evaluates = fold_evaluator<Evaluator, Face, Hands> || hand_evaluator<Evaluator, Face, Hands> ||
    meant_to_fold<Evaluator>;
} // namespace detail

} // namespace exodds
