#pragma once

// Turns a near miss of a fold evaluator's member into a compile error that names it.

#include <exodds/counting/detail/fold_members.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace exodds::detail {

// A member that cannot be called as it should be must not pass for one that is absent. A name is ambiguous in
// a class with two bases exactly when both declare it, whatever its kind, arguments or access.
struct member_names {
  int start, step, finish, settled, lowest_first;
};
template <class Fold>
struct name_probe : Fold, member_names {};

template <class Fold>
concept can_derive = std::is_class_v<Fold> && !std::is_final_v<Fold>;

#define EXODDS_DETAIL_DECLARES(member)                                                                       \
  template <class Fold, class State = int>                                                                   \
  concept declares_##member = (can_derive<Fold> && !requires { &name_probe<Fold>::member; }) || requires {   \
    &Fold::member;                                                                                           \
  }                                                                                                          \
  || requires(Fold fold, State state) { fold.member(state); }
EXODDS_DETAIL_DECLARES(start);
EXODDS_DETAIL_DECLARES(step);
EXODDS_DETAIL_DECLARES(finish);
EXODDS_DETAIL_DECLARES(settled);
EXODDS_DETAIL_DECLARES(lowest_first);
#undef EXODDS_DETAIL_DECLARES

/// Whether a type was written as a fold evaluator, rightly or not.
template <class Fold>
concept meant_to_fold = declares_start<Fold> || declares_step<Fold>;

template <class Fold>
concept has_constant_order = requires {
  typename std::bool_constant<Fold::lowest_first>;
  requires std::same_as < std::remove_cv_t<decltype(Fold::lowest_first)>,
  bool > ;
};

/// Says which member is wrong. `Counts` is an `int` for each hand.
template <class Fold, class Face, class... Counts>
constexpr void check_fold_members() {
  static_assert(starts<Fold, Counts...>,
                "a fold evaluator needs `State start() const`, or one that takes an int for each "
                "hand; it must be public and const");
  static_assert(!declares_lowest_first<Fold> || has_constant_order<Fold>,
                "a fold evaluator's `lowest_first` must be a public `static constexpr bool`");
  if constexpr (starts<Fold, Counts...>) {
    using state = decltype(start_state(std::declval<const Fold&>(), Counts{}...));
    static_assert(outcome<state>,
                  "a fold evaluator's state must be copyable and ordered by <, and not floating point");
    static_assert(
        requires(const Fold& fold, const state& now, const Face& face) {
          { fold.step(now, face, Counts{}...) } -> std::same_as<state>;
        },
        "a fold evaluator needs `State step(State, Face, int count...) const`: public, const, with a count "
        "for each hand, and "
        "returning the type that `start` does");
    static_assert(finishes<Fold, state> || !declares_finish<Fold, state>,
                  "a fold evaluator's `finish` must be `Result finish(State) const`: public, const, "
                  "and taking the state by value or const reference");
    static_assert(settles<Fold, state> || !declares_settled<Fold, state>,
                  "a fold evaluator's `settled` must be `bool settled(State) const`: public, const, "
                  "and taking the state by value or const reference");
    static_assert(outcome<decltype(finish_state(std::declval<const Fold&>(), std::declval<state>()))>,
                  "a fold evaluator's `finish` must return a value that is copyable and ordered by <, and "
                  "not floating point");
  }
}

template <class Fold, class Face, std::size_t... Hand>
constexpr void check_fold(std::index_sequence<Hand...> /*hands*/) {
  check_fold_members<Fold, Face, repeated<int, Hand>...>();
}

} // namespace exodds::detail
