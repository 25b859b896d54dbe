#pragma once

// Questions that take more than one scenario.

#include <exodds/deck/scenario.hpp>

#include <concepts>
#include <map>
#include <string>
#include <vector>

namespace exodds::deck {

/// A chance for each turn, or for each number of copies.
using curve = std::map<int, rational>;

/// Both ends count.
struct interval {
  int first, last;
};

/// `chance(turn)` for each turn.
template <evaluator<int> Chance>
curve by_turn(interval turns, Chance chance) {
  detail::require_ascending(turns.first, turns.last);
  detail::require_range("the start of a curve", turns.first, 0, detail::most_cards);
  detail::require_range("the end of a curve", turns.last, 0, detail::most_cards);
  curve made;
  for (int turn = turns.first; turn <= turns.last; ++turn) made[turn] = chance(turn);
  return made;
}

/// `chance(deck)` for each number of copies of one card, swapped for `filler`.
template <evaluator<decklist> Chance>
curve by_copies(const decklist& cards, const std::string& name, interval copies, Chance chance,
                std::string_view filler = "other") {
  (void)cards.with_copies({name, copies.last}, filler); // refuse before the work, not after it
  return by_turn(copies, [&](int count) { return chance(cards.with_copies({name, count}, filler)); });
}

/// Every point at which the curve is at least `target`. A curve may rise and fall, so they need not be a
/// tail.
inline std::vector<int> reaching(const curve& chances, const rational& target) {
  detail::require_probability("the target", target);
  std::vector<int> found;
  for (const auto& [at, chance] : chances)
    if (chance >= target) found.push_back(at);
  return found;
}

/// The chance that the first `hand_size` cards fail `keep`.
template <std::same_as<condition> Keep>
rational mulligan_rate(const decklist& cards, const Keep& keep, int hand_size = 7,
                       const budget& limits = {}) {
  return scenario(cards, {opening_hand(hand_size)}).chance(!keep, std::nullopt, limits);
}

namespace detail {

inline void find_overlaps(const decklist& cards, const condition_node& node,
                          std::vector<std::string>& found) {
  using kind = condition_node::kind;
  std::vector<count> wanted;
  for (const auto& part : node.parts) {
    find_overlaps(cards, *part, found);
    if (node.form == kind::all && part->form == kind::range && part->low > 0)
      wanted.push_back(part->counts.front());
  }
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const card_order first = cards.members(wanted[i].group);
    for (std::size_t j = i + 1; j < wanted.size() && found.size() < 10; ++j) {
      if (fold(wanted[i].zone) != fold(wanted[j].zone) || fold(wanted[i].group) == fold(wanted[j].group))
        continue;
      const card_order second = cards.members(wanted[j].group);
      const auto shared = std::find_first_of(first.begin(), first.end(), second.begin(), second.end());
      if (shared != first.end())
        found.push_back(concat(quote(cards.cards()[*shared].name), " is in both ", quote(wanted[i].group),
                               " and ", quote(wanted[j].group),
                               ", so one card can satisfy both; each(...) asks for different cards"));
    }
  }
}

} // namespace detail

/// A warning for each two groups that `and` joins although they share a card, up to ten.
inline std::vector<std::string> overlap_warnings(const decklist& cards, const condition& asked) {
  std::vector<std::string> found;
  detail::find_overlaps(cards, asked.node(), found);
  return found;
}

} // namespace exodds::deck
