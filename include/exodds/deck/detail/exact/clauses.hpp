#pragma once

// A question as a list of clauses that must all hold, so that the engine can test one at a time. It then
// tells cards apart only for the current clause, and conditions on separate groups need no joint table.

#include <exodds/deck/detail/exact/action.hpp>
#include <exodds/deck/detail/tree/condition_forms.hpp>

#include <algorithm>
#include <memory>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

/// Drops the states in which a clause fails.
class clause_effect final : public effect {
public:
  clause_effect(condition_ptr clause, const resolver& names) : test_(std::move(clause), names) {}

  void look_back(action& self, outlook& ahead) const override {
    for (const reading& read : test_.readings()) ahead.note_reading(read, self.needs);
  }

  state_table run(const action& self, table_moves& moves, state_table states) const override {
    return moves.select(std::move(states), test_, self.before);
  }

private:
  position_test test_;
};

/// Roles that share no card, directly or through other roles, can be filled apart.
inline std::vector<each_condition> independent_roles(const each_condition& whole, const resolver& names) {
  constexpr std::size_t no_part = SIZE_MAX;
  std::vector<each_condition> parts;
  std::vector<std::size_t> part_of_card(names.cards().cards().size(), no_part);
  for (const count& role : whole.counts) {
    const std::size_t joined = parts.size();
    parts.push_back({{role}});
    for (const std::size_t card : names.read(role).cards) {
      const std::size_t earlier = std::exchange(part_of_card[card], joined);
      if (earlier == no_part || earlier == joined) continue;
      for (count& other : std::exchange(parts[earlier].counts, {}))
        parts[joined].counts.push_back(std::move(other));
      std::replace(part_of_card.begin(), part_of_card.end(), earlier, joined);
    }
  }
  std::erase_if(parts, [](const each_condition& part) { return part.counts.empty(); });
  return parts;
}

/// Appends actions that keep only the states in which `test` comes out as `wanted`.
inline void add_clauses(const condition_ptr& test, bool wanted, const resolver& names, action_list& actions) {
  const auto add_parts = [&](const std::vector<condition_ptr>& parts, bool each_wanted) {
    for (const condition_ptr& part : parts) add_clauses(part, each_wanted, names, actions);
  };
  const auto add_clause = [&](condition_node clause) {
    auto node = std::make_shared<const condition_node>(std::move(clause));
    if (!wanted) node = std::make_shared<const condition_node>(condition_node{not_condition{{node}}});
    actions.push_back({std::make_shared<const clause_effect>(std::move(node), names)});
  };
  if (const auto* negation = std::get_if<not_condition>(&test->form))
    return add_parts(negation->parts, !wanted);
  if (const auto* all = std::get_if<and_condition>(&test->form); all != nullptr && wanted)
    return add_parts(all->parts, true);
  if (const auto* any = std::get_if<or_condition>(&test->form); any != nullptr && !wanted) {
    // The bare names stay together, since they are tested as one union.
    or_condition bare_names;
    for (const condition_ptr& part : any->parts) {
      const auto* range = std::get_if<range_condition>(&part->form);
      if (range != nullptr && range->is_at_least_one())
        bare_names.parts.push_back(part);
      else
        add_clauses(part, false, names, actions);
    }
    if (!bare_names.parts.empty()) add_clause({std::move(bare_names)});
    return;
  }
  const auto* roles = std::get_if<each_condition>(&test->form);
  if (roles == nullptr || !wanted) return add_clause(*test);
  for (each_condition& part : independent_roles(*roles, names)) add_clause({std::move(part)});
}

/// Which of a condition and its opposite is the list of clauses: `a or b` fails only if both fail.
inline bool splits_when(const condition_ptr& test) {
  if (const auto* negation = std::get_if<not_condition>(&test->form))
    return !splits_when(negation->parts.front());
  return !std::holds_alternative<or_condition>(test->form);
}

} // namespace exodds::deck::detail
