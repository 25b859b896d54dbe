#pragma once

// What goes under after a mulligan is the player's choice, once the groups that they named are used up. A
// choice costs the distribution of a count, `given`, and time, so it is offered only where a question can see
// it.

#include <exodds/deck/choices.hpp>
#include <exodds/deck/detail/tree/groups_named.hpp>
#include <exodds/deck/detail/tree/resolver.hpp>
#include <exodds/deck/detail/tree/rewritten.hpp>
#include <exodds/deck/detail/tree/whole_turns.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

/// Whether a hand of seven can hold more of the other cards than it keeps, and `groups` tell those apart.
inline bool choice_matters(const decklist& cards, const move_step& form,
                           const std::vector<std::string>& groups) {
  const card_order named = resolver(cards).in_order(form.wanted.groups);
  card_order rest = all_cards(cards);
  std::erase_if(rest, [&](std::size_t card) {
    return cards.cards()[card].copies == 0 || std::find(named.begin(), named.end(), card) != named.end();
  });
  int copies = 0;
  for (const std::size_t card : rest) copies += cards.cards()[card].copies;
  return copies > 7 - form.cards && std::any_of(groups.begin(), groups.end(), [&](const std::string& group) {
           const card_order members = cards.members(group);
           const auto is_member = [&](std::size_t card) {
             return std::find(members.begin(), members.end(), card) != members.end();
           };
           return std::any_of(rest.begin(), rest.end(), is_member) &&
                  !std::all_of(rest.begin(), rest.end(), is_member);
         });
}

inline step as_open_choice(const move_step& form) {
  if (form.wanted.groups.empty()) return choose_exactly(form.cards, "any", form.path);
  condition has_named = has(form.wanted.groups.front());
  for (std::size_t i = 1; i < form.wanted.groups.size(); ++i)
    has_named = has_named || has(form.wanted.groups[i]);
  return repeat(form.cards, {when(has_named, {move_preferred(1, {form.wanted.groups}, form.path)},
                                  {choose_exactly(1, "any", form.path)})});
}

/// The steps with each open move that matters as a choice, or nothing if none does.
inline std::optional<step_list> with_open_moves_chosen(const decklist& cards, step_list played,
                                                       const std::vector<count>& asked) {
  bool is_changed = false;
  for (auto one = played.begin(); one != played.end(); ++one) {
    bool is_open = false;
    for_each_step({*one}, [&]<class Form>(const Form& form, const step_node& /*node*/) {
      if constexpr (std::same_as<Form, move_step>) is_open = is_open || form.is_rest_open;
    });
    if (!is_open) continue;
    std::vector<std::string> groups = groups_named(step_list(one + 1, played.end()));
    for (const count& counted : asked) groups.push_back(counted.group);
    const bool has_turns = turns_in(played) != nullptr; // which can tell any two cards apart
    const auto choose_if_it_matters = [&](const step_form& form) -> std::optional<steps> {
      const auto* moving = std::get_if<move_step>(&form);
      if (moving == nullptr || !moving->is_rest_open ||
          !(has_turns || choice_matters(cards, *moving, groups)))
        return std::nullopt;
      is_changed = true;
      return steps{as_open_choice(*moving)};
    };
    *one = rewritten({*one}, choose_if_it_matters).front().node();
  }
  return is_changed ? std::optional(played) : std::nullopt;
}

} // namespace exodds::deck::detail
