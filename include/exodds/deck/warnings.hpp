#pragma once

// Questions that are answered as written, but that may not mean what was meant.

#include <exodds/deck/condition.hpp>
#include <exodds/deck/decklist.hpp>
#include <exodds/deck/detail/machine/declarations.hpp>
#include <exodds/deck/detail/tree/overlaps.hpp>
#include <exodds/deck/detail/tree/zone_use.hpp>
#include <exodds/deck/question.hpp>
#include <exodds/deck/step.hpp>

#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck {

/// A warning for each two groups that `and` joins although they share a card, up to ten.
inline std::vector<std::string> overlap_warnings(const decklist& cards, const condition& asked) {
  std::vector<std::string> found;
  detail::find_overlaps(cards, asked.node(), found);
  return found;
}

/// A warning for the pile `top`, which is not the top of the deck, for each pile that looks mistyped (it is
/// filled once, never read, and one slip from another zone's name), and for a declaration that is never
/// played.
inline std::vector<std::string> zone_warnings(const steps& played,
                                              const std::optional<question>& asked = std::nullopt) {
  detail::zone_use zones;
  zones.note(detail::nodes_of(played));
  if (asked) {
    if (const auto* counted = std::get_if<count>(&asked->asked)) zones.note(*counted);
    if (const auto* test = std::get_if<condition>(&asked->asked)) zones.note(test->node());
    if (asked->given) zones.note(asked->given->node());
  }
  const std::set<std::string> usual{"hand", "deck", "bottom", "prizes", "discard", "top"};
  std::set<std::string> known = usual;
  for (const auto& item : zones.fills) known.insert(item.first);
  std::vector<std::string> warnings;
  for (const char* pile : {"top", "top of deck"})
    if (zones.fills.contains(pile))
      warnings.push_back(
          text::quote(pile) +
          " is a plain pile, so no draw takes its cards; for the deck's top, write: to top of deck");
  if (const detail::step_node* unplayed = detail::first_unplayed(detail::nodes_of(played)))
    warnings.push_back(text::quote(unplayed->write()) + " has no effect, since no 'play' comes after it");
  for (const auto& [zone, fills] : zones.fills) {
    if (fills != 1 || zones.reads.contains(zone) || usual.contains(zone)) continue;
    for (const std::string& other : known) {
      if (!detail::is_one_slip_apart(zone, other)) continue;
      warnings.push_back(text::concat("the pile ", text::quote(zone), " is filled and never read; was ",
                                      text::quote(other), " meant?"));
      break;
    }
  }
  return warnings;
}

} // namespace exodds::deck
