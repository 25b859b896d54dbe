#pragma once

// How a game's own judge is called, and how its result is read.

#include <exodds/core/concepts.hpp>
#include <exodds/core/detail/concat.hpp>
#include <exodds/sutda/showdown.hpp>
#include <exodds/testing/detail/contest_faults.hpp>
#include <exodds/testing/detail/hand_forms.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::sutda::detail {

namespace audits = testing::detail;

using held_cards = std::array<card, 2>;
using pair_forms =
    audits::hand_forms<card, 2, held_cards, std::vector<card>, cards, std::pair<card, card>, card*>;
using triple_forms = audits::hand_forms<card, 3, std::array<card, 3>, std::vector<card>, cards, card*>;

/// A generic lambda is not tried with a container of three, since its body may only compile for two.
template <class Function>
concept three_cards_reader = std::invocable<Function&, card, card, card> ||
    ((!std::is_class_v<Function> || requires { &Function::operator(); }) && triple_forms::fit<Function, 1>());

/// The form of hand of which a function takes a `std::vector`, or else `void`.
template <class Function, class Form, class... Others>
auto table_form() {
  if constexpr (std::invocable<Function&, std::vector<Form>&>)
    return std::type_identity<Form>();
  else if constexpr (sizeof...(Others) != 0)
    return table_form<Function, Others...>();
  else
    return std::type_identity<void>();
}

template <class Function>
using seat_form = typename decltype(table_form<Function, held_cards, std::vector<card>, cards,
                                               std::pair<card, card>>())::type;

/// What a judge says of each seat. Nothing, if it names a seat that is not there or is not whole.
using seat_endings = std::optional<std::array<ending, 10>>;

/// A code, whether the first seat wins, how the deal ends for it, or how it ends for all.
using judge_answer = std::variant<std::int64_t, bool, ending, seat_endings>;

/// It also writes the result as the judge gave it, unless the pointer is null.
using erased_judge = std::function<judge_answer(std::span<const held_cards>, std::string*)>;

inline seat_endings endings_of(const showdown_result& result, std::size_t seats) {
  if (result.winners >> seats != 0) return std::nullopt;
  std::array<ending, 10> each{};
  for (std::size_t seat = 0; seat < seats; ++seat) each.at(seat) = result.of(seat);
  return each;
}

/// The seat that a code stands for, or `seats`.
inline std::size_t seat_of_code(std::int64_t code, std::size_t seats, const testing::conventions& style) {
  std::size_t seat = 0;
  while (seat < seats && audits::code_of_seat(style, seat) != code) ++seat;
  return seat;
}

template <class Results>
seat_endings endings_listed(const Results& results, std::size_t seats, const testing::conventions& style) {
  using item = typename Results::value_type;
  constexpr bool is_by_seat = std::same_as<item, ending> || std::same_as<item, bool>;
  if (is_by_seat && results.size() != seats) return std::nullopt;
  if constexpr (std::same_as<item, ending>) {
    std::array<ending, 10> each{};
    std::copy(results.begin(), results.end(), each.begin());
    return each;
  } else {
    unsigned winners = 0;
    std::size_t place = 0;
    for (const item one : results) {
      if constexpr (is_by_seat) {
        winners |= (one ? 1U : 0U) << place++;
      } else {
        place = seat_of_code(testing::result_code(one).value(), seats, style);
        if ((winners >> place & 1U) != 0) return std::nullopt;
        winners |= 1U << place;
      }
    }
    return endings_of({special::none, winners}, seats);
  }
}

template <class Result>
judge_answer answer_of(const Result& result, std::size_t seats, const testing::conventions& style) {
  if constexpr (std::same_as<Result, bool> || std::same_as<Result, ending>)
    return result;
  else if constexpr (std::same_as<Result, verdict>)
    return result == verdict::win ? ending::win : result == verdict::draw ? ending::draw : ending::lose;
  else if constexpr (std::same_as<Result, showdown_result>)
    return endings_of(result, seats);
  else if constexpr (iterable<Result>)
    return endings_listed(result, seats, style);
  else
    return testing::result_code(result).value();
}

} // namespace exodds::sutda::detail
