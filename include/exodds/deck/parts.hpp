#pragma once

// What conditions and steps are made from.

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/detail/language/spelling.hpp>

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace exodds::deck {

/// The number of a group's cards in a zone. Compare it with a number to get a condition.
struct count {
  std::string group;
  std::string zone = "hand";
};

inline std::string to_string(const count& counted) {
  if (counted.zone == "cast") return "cast " + detail::spell(counted.group);
  return detail::spell(counted.group) + detail::write_zone(counted.zone);
}
EXODDS_PRINTS_AS_STRING(count)

/// As a destination, the top of the deck, with no shuffle. The text "top of deck" would name a plain pile.
inline constexpr const char* top_of_deck = "<top of deck>";

struct route {
  std::string from;
  std::string to;
  EXODDS_PRINTS_FIELDS(route, from, to)
};

/// Which cards a move takes: those of each group in turn, in the group's order, and then perhaps any.
struct preference {
  std::vector<std::string> groups;
  bool then_at_random = false;
  EXODDS_PRINTS_FIELDS(preference, groups, then_at_random)
};

/// Given how many of each group lie in the zone, returns how many of each to move.
using move_policy = std::function<std::vector<int>(std::span<const int>)>;

} // namespace exodds::deck
