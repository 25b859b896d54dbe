#pragma once

#include <exodds/deck/detail/exact/table_moves.hpp>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

struct action;
using action_list = std::vector<action>;

/// What one form of step does in the exact engine.
class effect {
public:
  virtual ~effect() = default;

  /// Turns the outlook after the step into the one before it, and fills in `self.needs`.
  virtual void look_back(action& self, outlook& ahead) const = 0;
  virtual state_table run(const action& self, table_moves& moves, state_table states) const = 0;
  [[nodiscard]] virtual bool puts_cards_in(std::size_t /*zone*/) const { return false; }
};

/// Specialised for each form of step. It resolves the names, says what the step observes, and runs it.
template <class Form>
class effect_of;

/// An effect at one place in a scenario. A repeated step has an action for each time round.
struct action {
  std::shared_ptr<const effect> does;
  std::vector<action_list> alternatives = {}; ///< Each state goes through one of them.
  partition needs = {};                       ///< What this action and those inside it tell apart.
  outlook before = {}, after = {};

  state_table run(table_moves& moves, state_table states) const {
    return states.size() == 0 ? std::move(states) : does->run(*this, moves, std::move(states));
  }
};

/// Fills in the actions' outlooks, from the one after the last. Returns the one before the first.
inline outlook look_back(action_list& actions, outlook ahead, partition& needs) {
  for (auto one = actions.rbegin(); one != actions.rend(); ++one) {
    one->after = ahead;
    one->needs = partition(needs.size());
    one->does->look_back(*one, ahead);
    one->before = ahead;
    needs = refined(needs, one->needs);
  }
  return ahead;
}

/// The most layers that can lie at one end of the deck: `bottom_row` or `top_row`.
inline std::size_t layers_at(std::size_t end, const action_list& actions) {
  std::size_t layers = 0;
  for (const action& one : actions) {
    std::size_t most = one.does->puts_cards_in(end) ? 1 : 0;
    for (const action_list& inner : one.alternatives) most = (std::max)(most, layers_at(end, inner));
    layers += most;
  }
  return layers;
}

} // namespace exodds::deck::detail
