#pragma once

// The best policy of a finite decision problem, by backward induction.
//
// A depth-first search, on a stack of its own so that long games cannot overflow the call stack, values each
// state after all of its successors. Invariant: a state that is in `values` without a value is on the current
// path, so meeting it again is a cycle. Cost: one operation on fractions for each transition.

#include <exodds/core/distribution.hpp>

#include <concepts>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace exodds {

/// One thing that a player may do: it pays `reward`, then play goes on from `next`, or ends without one.
template <std::copyable Action, outcome State>
struct choice {
  using action_type = Action;
  Action action;
  rational reward = 0;
  std::optional<distribution<State>> next = std::nullopt;
};

template <std::copyable Action>
struct decision {
  Action action;
  rational value; ///< The expected reward from here on.
};

template <std::copyable Action, outcome State>
struct best_policy {
  rational value;
  std::map<State, decision<Action>> decisions; ///< For every state that can be reached and has a choice.
};

namespace detail {
template <class Choices, class State>
using action_of = typename result_of<Choices, State>::value_type::action_type;
} // namespace detail

/// A callable from a state to the `std::vector` of its choices. With none, play ends there and pays nothing.
template <class Choices, class State>
concept choice_list = std::same_as<detail::result_of<Choices, State>,
                                   std::vector<choice<detail::action_of<Choices, State>, State>>>;

/// The policy with the greatest expected total reward, by backward induction. Of equal choices the first
/// wins. Throws `impossible` if play can return to a state.
template <outcome State, choice_list<State> Choices>
auto best_play(const State& start, Choices choices, const budget& limits = {}) {
  using action = detail::action_of<Choices, State>;
  struct visit {
    State state;
    std::optional<std::vector<choice<action, State>>> options = std::nullopt;
  };
  const work_meter meter(limits, "the decision problem");
  std::map<State, std::optional<rational>> values; // nothing while a state's successors are being solved
  best_policy<action, State> policy;

  const auto value_of = [&](const choice<action, State>& option) {
    if (!option.next) return option.reward;
    integer sum;
    integer scale = 1;
    for (const auto& [state, weight] : *option.next) {
      const rational& value = *values.at(state);
      const integer wider = detail::common_multiple(scale, value.denominator());
      sum = sum * detail::exact_quotient(wider, scale) +
            weight * value.numerator() * detail::exact_quotient(wider, value.denominator());
      scale = wider;
      meter.spend(400 + 8 * detail::limb_count(scale) * detail::limb_count(scale));
    }
    return option.reward + rational(sum, scale * option.next->total());
  };

  std::vector<visit> stack{{start}};
  while (!stack.empty()) {
    const State state = stack.back().state;
    if (stack.back().options) {
      std::optional<decision<action>> best;
      for (const auto& option : *stack.back().options) {
        rational value = value_of(option);
        if (!best || value > best->value) best = {option.action, std::move(value)};
      }
      values[state] = best ? best->value : 0;
      if (best) policy.decisions.emplace(state, *best);
      stack.pop_back();
    } else if (!values.try_emplace(state).second) {
      stack.pop_back();
    } else {
      auto options = std::invoke(choices, state);
      const std::size_t place = stack.size() - 1;
      for (const auto& option : options) {
        if (!option.next) continue;
        for (const State& successor : option.next->outcomes()) {
          const auto known = values.find(successor);
          if (known == values.end())
            stack.push_back({successor});
          else if (!known->second)
            throw impossible(
                detail::concat("play can return to the state ", successor, ", so it may never end"));
        }
      }
      stack[place].options = std::move(options);
      meter.store(values.size() + stack.size(), 3 * sizeof(State) + 600);
    }
  }
  policy.value = *values.at(start);
  return policy;
}

} // namespace exodds
