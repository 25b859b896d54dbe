#pragma once

// Says why a goal cannot be met, where that shows without playing.

#include <exodds/turns/detail/known_cards.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

/// A count that must reach some number, if the question is to hold.
struct need {
  count counted;
  std::int64_t least;
  std::string text;
  const attack_condition* attack = nullptr; ///< If it is for one. It points into the question.
};

inline std::vector<need> needs_in(const condition_ptr& node) {
  std::vector<need> needs;
  if (const auto* range = std::get_if<range_condition>(&node->form); range != nullptr && range->low > 0)
    needs.push_back({range->counted, range->low, range->write()});
  if (const auto* attack = std::get_if<attack_condition>(&node->form))
    needs.push_back({attack->counted, 1, attack->write(), attack});
  if (const auto* roles = std::get_if<each_condition>(&node->form))
    for (const count& role : roles->counts) needs.push_back({role, 1, to_string(role)});
  if (const auto* joined = std::get_if<and_condition>(&node->form))
    for (const condition_ptr& part : joined->parts)
      for (const need& one : needs_in(part)) needs.push_back(one);
  return needs;
}

inline impossible never_holds(const need& wanted, const std::string& why) {
  return impossible(concat(quote(wanted.text), " can never hold: ", why));
}

/// Throws `impossible` if no number of turns would do, and warns if these are too few. `is_stuck(card, zone)`
/// says that nothing takes the card to `discard` or `played`.
template <class Rules>
void check_reachable(const known_cards& cards, const Rules& rules,
                     const std::function<bool(std::size_t, const std::string&)>& is_stuck, const need& wanted,
                     int turns, std::vector<std::string>& warnings) {
  const std::string& group = wanted.counted.group;
  const std::string zone = fold(wanted.counted.zone);
  const int copies = cards.deck().copies(group);
  if (copies < wanted.least)
    throw never_holds(wanted, concat("the list has ", copies == 0 ? "none" : concat("only ", copies)));
  const card_order members = cards.members(group);
  if ((zone == "played" || zone == "discard") &&
      std::all_of(members.begin(), members.end(), [&](std::size_t card) { return is_stuck(card, zone); }))
    throw never_holds(
        wanted,
        concat(quote(group),
               " has no effect here, so it is not played; declare one with 'card', or ask for it in hand"));
  if (zone != "board" && zone != "active" && zone != "bench") return;
  std::optional<int> earliest;
  for (const std::size_t card : members)
    if (const std::optional<int> turn = rules.earliest_turn(card))
      earliest = (std::min)(earliest.value_or(*turn), *turn);
  if (!earliest && cards.facts(members.front()).is_blank)
    throw never_holds(wanted, quote(cards.name(members.front())) +
                                  " is played as a blank; give its card data instead");
  if (!earliest) throw never_holds(wanted, rules.why_not_on_board(members.front()));
  if (*earliest > turns)
    warnings.push_back(concat("by the rules, ", quote(wanted.text), " cannot hold before turn ", *earliest));
}

} // namespace exodds::deck::detail
