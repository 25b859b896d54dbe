#pragma once

// Says why a goal cannot be met, where that shows without playing.

#include <exodds/turns/detail/turn_rules.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

/// The counts that must all reach some number, if the condition is to hold.
inline std::vector<range_condition> needs_in(const condition_ptr& node) {
  std::vector<range_condition> needs;
  if (const auto* range = std::get_if<range_condition>(&node->form); range != nullptr && range->low > 0)
    needs.push_back(*range);
  if (const auto* roles = std::get_if<each_condition>(&node->form))
    for (const count& role : roles->counts) needs.push_back({role, 1, range_condition::no_bound});
  if (const auto* joined = std::get_if<and_condition>(&node->form))
    for (const condition_ptr& part : joined->parts)
      for (const range_condition& need : needs_in(part)) needs.push_back(need);
  return needs;
}

/// Throws `impossible` if no number of turns would do, and warns if these are too few.
template <class Rules>
void check_reachable(turn_context& context, const Rules& rules, const range_condition& need, int turns) {
  const auto& [group, zone] = need.counted;
  const auto never = [&](const std::string& why) {
    return impossible(concat(quote(need.write()), " can never hold: ", why));
  };
  const int copies = context.cards.deck().copies(group);
  if (copies < need.low) throw never(concat("the list has ", copies == 0 ? "none" : concat("only ", copies)));
  const card_order members = context.cards.members(group);
  const auto is_blank = [&](std::size_t card) {
    return !context.effects.has_rule(card) && !rules.puts_in_play(card);
  };
  const bool is_only_by_play = fold(zone) == "played" || (fold(zone) == "discard" &&
                                                          !context.effects.zones().fills.contains("discard"));
  if (is_only_by_play && std::all_of(members.begin(), members.end(), is_blank))
    throw never(
        concat(quote(group),
               " has no effect here, so it is not played; declare one with 'card', or ask for it in hand"));
  if (fold(zone) != "board" && fold(zone) != "active") return;
  std::optional<int> earliest;
  for (const std::size_t card : members)
    if (const std::optional<int> turn = rules.earliest_turn(card))
      earliest = (std::min)(earliest.value_or(*turn), *turn);
  if (!earliest && context.cards.facts(members.front()).is_blank)
    throw never(quote(context.cards.name(members.front())) +
                " is played as a blank; give its card data instead");
  if (!earliest) throw never(rules.why_not_on_board(members.front()));
  if (*earliest > turns)
    context.warnings.push_back(
        concat("by the rules, ", quote(need.write()), " cannot hold before turn ", *earliest));
}

} // namespace exodds::deck::detail
