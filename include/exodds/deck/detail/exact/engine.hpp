#pragma once

// The exact answer to a question about steps that follow a fixed policy, by forward dynamic programming.
//
// A table holds every distinct position with its weight. Each step replaces the table by its successors, and
// equal positions merge. Three things keep the table small. Cards are told apart only from the step that
// first needs it, and merged after the last (`blocks.hpp`). Face-down cards stay in one pool until something
// looks at them (`position.hpp`). What no later step can observe is forgotten (`outlook.hpp`). Invariant:
// given the table, the cards that it does not tell apart are in uniformly random order. Cost: for each step,
// the positions times the ways that the step can go.

#include <exodds/core/distribution.hpp>
#include <exodds/deck/detail/exact/clauses.hpp>
#include <exodds/deck/detail/exact/effects.hpp>

#include <cstddef>
#include <optional>
#include <utility>

namespace exodds::deck::detail {

/// One question. The deck and the steps must outlive it.
class exact_engine {
public:
  /// `given` may be null.
  exact_engine(const decklist& cards, const step_list& played, condition_ptr given, const budget& limits)
      : meter_(limits, "the question",
               "name fewer cards or groups (a group counts once), or use fewer steps"),
        names_(cards), moves_(cards, meter_), actions_(compile(played, names_)), given_(std::move(given)) {
    if (given_) add_clauses(given_, true, names_, actions_);
  }
  exact_engine(const exact_engine&) = delete;
  exact_engine& operator=(const exact_engine&) = delete;

  distribution<bool> holds(const condition_ptr& asked) && {
    const bool tested = splits_when(asked);
    action_list clauses;
    add_clauses(asked, tested, names_, clauses);
    state_table states = play(plan(clauses, nothing_ahead()));
    const integer total_before = states.total();
    const integer weight_before = states.sum_of_weights();
    states = run(clauses, std::move(states));
    const integer passed = states.sum_of_weights();
    meter_.spend(gcd_work(states.total())); // for the chance that the caller will ask for
    distribution_builder<bool> results(meter_);
    results.add(tested, passed);
    results.add(!tested, weight_before * exact_quotient(states.total(), total_before) - passed);
    return results.build();
  }

  distribution<int> counts(const count& asked) && {
    const reading read = names_.read(asked);
    outlook at_end = nothing_ahead();
    partition needs = at_end.classes;
    at_end.note_reading(read, needs);
    const state_table states = moves_.reveal(moves_.split(play(at_end), needs, at_end), read, at_end);
    const block_list blocks = blocks_of(read.cards, moves_.blocks());
    distribution_builder<int> results(meter_);
    position now(states.shape());
    for (std::size_t i = 0; i < states.size(); ++i) {
      now.load(states.state(i));
      results.add(now.count(read.zone, blocks), states.weight(i));
    }
    return results.build();
  }

private:
  [[nodiscard]] outlook nothing_ahead() const { return {names_.cards().cards().size(), names_.zones()}; }

  static std::size_t count_actions(const action_list& actions) {
    std::size_t all = actions.size();
    for (const action& one : actions)
      for (const action_list& inner : one.alternatives) all += count_actions(inner);
    return all;
  }

  outlook plan(action_list& actions, const outlook& ahead) const {
    meter_.spend(cost(count_actions(actions) + 1) * (ahead.classes.size() + names_.zones() + 20) * 1000);
    partition needs(ahead.classes.size());
    return look_back(actions, ahead, needs);
  }

  state_table run(const action_list& actions, state_table states) {
    for (const action& one : actions) {
      states = moves_.split(std::move(states), one.needs, one.before);
      states = one.run(moves_, std::move(states));
      if (!one.after.sees_nothing()) states = moves_.merge(std::move(states), one.after);
    }
    return states;
  }

  /// The states after the steps in which the given condition holds.
  state_table play(const outlook& ahead) {
    plan(actions_, ahead);
    state_table states({1, names_.zones(), layers_at(bottom_row, actions_), layers_at(top_row, actions_)}, 1,
                       meter_);
    position start(states.shape());
    start[deck_row][0] = static_cast<cell>(names_.cards().size());
    states.add(start.stored(), 1);
    states = run(actions_, std::move(states));
    if (states.size() == 0) refuse_given(given_);
    return states;
  }

  work_meter meter_;
  resolver names_;
  table_moves moves_;
  action_list actions_;
  condition_ptr given_;
};

} // namespace exodds::deck::detail
