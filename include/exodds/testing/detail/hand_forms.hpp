#pragma once

// Calls a game's own function with hands in whichever form it takes: item by item, or each hand as one
// object. The objects are copies that it may change, as code that sorts a hand in place does.

#include <array>
#include <concepts>
#include <cstddef>
#include <tuple>
#include <utility>

namespace exodds::testing::detail {

template <class Form, class Item, std::size_t Size>
Form in_form(std::array<Item, Size>& hand) {
  if constexpr (std::same_as<Form, Item*>)
    return hand.data();
  else if constexpr (requires { Form::in_order(hand); })
    return Form::in_order(hand);
  else
    return std::apply([](auto... items) { return Form{items...}; }, hand);
}

template <class Each, std::size_t>
using repeated = Each;

template <class Function, class Each, std::size_t... Index>
constexpr bool takes_each(std::index_sequence<Index...> /*count*/) {
  return std::invocable<Function&, repeated<Each, Index>&...>;
}

template <class Function, class Each, std::size_t Count>
concept takes = takes_each<Function, Each>(std::make_index_sequence<Count>{});

/// A hand of `Size` items, which may also be passed as the first of `Forms` that fits.
template <class Item, std::size_t Size, class... Forms>
struct hand_forms {
  using hand = std::array<Item, Size>;

  template <class Function, std::size_t Hands>
  static constexpr bool fit() {
    if constexpr (takes<Function, Item, Size * Hands>)
      return true;
    else
      return fit_whole<Function, Hands, Forms...>();
  }

  template <class Function, std::same_as<hand>... Hands>
  static auto call(Function& function, Hands... hands) {
    if constexpr (takes<Function, Item, Size * sizeof...(Hands)>) {
      auto items = std::tuple_cat(hands...);
      return std::apply(function, items);
    } else {
      return call_whole<Forms...>(function, hands...);
    }
  }

private:
  // One at a time, since to ask about a form compiles the body of a generic lambda with it.
  template <class Function, std::size_t Hands, class Form, class... Others>
  static constexpr bool fit_whole() {
    if constexpr (takes<Function, Form, Hands>)
      return true;
    else if constexpr (sizeof...(Others) != 0)
      return fit_whole<Function, Hands, Others...>();
    else
      return false;
  }

  template <class Form, class... Others, class Function, class... Hands>
  static auto call_whole(Function& function, Hands&... hands) {
    if constexpr (takes<Function, Form, sizeof...(Hands)>) {
      std::array<Form, sizeof...(Hands)> forms{in_form<Form>(hands)...};
      return std::apply(function, forms);
    } else {
      return call_whole<Others...>(function, hands...);
    }
  }
};

} // namespace exodds::testing::detail
