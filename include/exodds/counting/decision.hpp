#pragma once

// The best policy of a finite decision problem.
//
// A depth-first search, on a stack of its own so that long games cannot overflow the call stack, values each
// state after all of its successors. States that can lead to one another, found by Tarjan's algorithm, are
// valued together by `policy_iteration.hpp`. Invariant: a state that has been met and has no value is on the
// current path, or in a loop with one that is. Cost: with no loops, one operation on fractions for each
// transition.

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/distribution.hpp>
#include <exodds/counting/detail/policy_iteration.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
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
  EXODDS_PRINTS_FIELDS(choice, action, reward, next)
};

template <std::copyable Action>
struct decision {
  Action action;
  rational value; ///< The expected reward from here on.
  EXODDS_PRINTS_FIELDS(decision, action, value)
};

template <std::copyable Action, outcome State>
struct best_policy {
  rational value;
  std::map<State, decision<Action>> decisions; ///< For every state that can be reached and has a choice.
  EXODDS_PRINTS_FIELDS(best_policy, value, decisions)
};

namespace detail {
template <class Choices, class State>
using action_of = typename result_of<Choices, State>::value_type::action_type;
} // namespace detail

/// A callable from a state to the `std::vector` of its choices. With none, play ends there and pays nothing.
template <class Choices, class State>
concept choice_list = std::same_as<detail::result_of<Choices, State>,
                                   std::vector<choice<detail::action_of<Choices, State>, State>>>;

namespace detail {

template <class Action, class State>
class decision_search {
public:
  explicit decision_search(const budget& limits) : meter_(limits, "the decision problem") {}

  template <class Choices>
  best_policy<Action, State> run(const State& start, Choices& choices) && {
    std::vector<visit> stack{{&*nodes_.try_emplace(start).first}};
    while (!stack.empty()) {
      entry& current = *stack.back().at;
      if (stack.back().number != 0) {
        finish(std::move(stack.back()));
        stack.pop_back();
      } else if (current.second.low_link != 0) {
        stack.pop_back();
      } else {
        const std::size_t place = stack.size() - 1;
        stack[place].number = current.second.low_link = ++met_;
        std::vector<choice<Action, State>> options = std::invoke(choices, current.first);
        for_each_successor(options, [&](entry& next) {
          if (next.second.low_link == 0) stack.push_back({&next});
        });
        meter_.spend(cost(options.size()) * 1500);
        stack[place].options = std::move(options);
        meter_.store(met_ + stack.size(), 3 * sizeof(State) + 600);
      }
    }
    policy_.value = *nodes_.at(start).value;
    return std::move(policy_);
  }

private:
  struct node {
    std::optional<rational> value = std::nullopt;
    std::size_t low_link = 0; // the first met that it can lead back to; 0 until it is met
    std::size_t place = 0;    // in its loop
  };
  using entry = std::pair<const State, node>;

  struct visit {
    entry* at;
    std::size_t number = 0; // in the order met
    std::vector<choice<Action, State>> options = {};
  };

  template <class Visit>
  void for_each_successor(const std::vector<choice<Action, State>>& options, Visit see) {
    for (const auto& option : options)
      for (std::size_t i = 0; option.next && i < option.next->size(); ++i)
        see(*nodes_.try_emplace(option.next->outcomes()[i]).first);
  }

  /// Its shares are of the states that have no value yet.
  linear_value value_of(const choice<Action, State>& option) {
    linear_value found{option.reward};
    if (!option.next) return found;
    integer sum;
    integer scale = 1;
    for (const auto& [state, weight] : *option.next) {
      const node& next = nodes_.at(state);
      meter_.spend(400 + 8 * limb_count(scale) * limb_count(scale));
      if (!next.value) {
        found.shares[next.place] += rational(weight, option.next->total());
        continue;
      }
      const integer wider = common_multiple(scale, next.value->denominator());
      sum = sum * exact_quotient(wider, scale) +
            weight * next.value->numerator() * exact_quotient(wider, next.value->denominator());
      scale = wider;
    }
    found.constant += rational(sum, scale * option.next->total());
    return found;
  }

  void decide(const visit& state, std::size_t pick, rational value) {
    if (!state.options.empty())
      policy_.decisions.emplace(state.at->first, decision<Action>{state.options[pick].action, value});
    state.at->second.value = std::move(value);
  }

  void finish(visit state) {
    std::size_t best = 0;
    rational highest;
    for (std::size_t i = 0; i < state.options.size(); ++i) {
      linear_value found = value_of(state.options[i]);
      if (!found.shares.empty()) return join_loop(std::move(state));
      if (i != 0 && found.constant <= highest) continue;
      best = i;
      highest = std::move(found.constant);
    }
    decide(state, best, std::move(highest));
  }

  void join_loop(visit state) {
    std::size_t& low_link = state.at->second.low_link;
    for_each_successor(state.options, [&](const entry& next) {
      if (!next.second.value) low_link = (std::min)(low_link, next.second.low_link);
    });
    for (const auto& option : state.options)
      open_bytes_ = open_bytes_ + cost(option.next ? option.next->size() : 0) * (sizeof(State) + 150);
    meter_.allocate(open_bytes_);
    const std::size_t number = open_.emplace_back(std::move(state)).number;
    if (low_link != number) return;
    const auto first = std::find_if(open_.rbegin(), open_.rend(), [&](const visit& one) {
                         return one.number < number;
                       }).base();
    solve(std::span(first, open_.end()));
    open_.erase(first, open_.end());
    if (open_.empty()) open_bytes_ = 0;
  }

  void solve(std::span<const visit> loop) {
    for (std::size_t place = 0; place < loop.size(); ++place) loop[place].at->second.place = place;
    std::vector<std::vector<linear_value>> choices(loop.size());
    for (std::size_t place = 0; place < loop.size(); ++place)
      for (const auto& option : loop[place].options) choices[place].push_back(value_of(option));
    policy_iteration solver(std::move(choices), meter_);
    const State& named = loop.back().at->first;
    if (!solver.find_way_out())
      throw impossible(
          concat("play can return to the state ", named, " and has no way out, so it may never end"));
    if (!solver.improve())
      throw impossible(concat("play from the state ", named, " can gain without limit, so it may never end"));
    for (std::size_t place = 0; place < loop.size(); ++place)
      decide(loop[place], solver.pick(place), solver.value(place));
  }

  work_meter meter_;
  std::map<State, node> nodes_;
  std::vector<visit> open_; // searched, but in a loop that is not yet whole
  cost open_bytes_ = 0;
  std::size_t met_ = 0;
  best_policy<Action, State> policy_;
};

} // namespace detail

/// The policy with the greatest expected total reward, of those that are sure to end. Play may return to a
/// state; where it cannot, the first of equal choices wins. Throws `impossible` if it can reach a state from
/// which it cannot end, or can gain without limit.
template <outcome State, choice_list<State> Choices>
auto best_play(const State& start, Choices choices, const budget& limits = {}) {
  return detail::decision_search<detail::action_of<Choices, State>, State>(limits).run(start, choices);
}

} // namespace exodds
