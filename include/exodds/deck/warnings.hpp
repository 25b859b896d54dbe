#pragma once

// Questions and steps that may not mean what was meant.

#include <exodds/deck/condition.hpp>
#include <exodds/deck/decklist.hpp>
#include <exodds/deck/detail/tree/overlaps.hpp>
#include <exodds/deck/detail/tree/slips.hpp>
#include <exodds/deck/question.hpp>
#include <exodds/deck/step.hpp>

#include <optional>
#include <string>
#include <vector>

namespace exodds::deck {

/// A warning for each two groups that `and` joins although they share a card, up to ten.
inline std::vector<std::string> overlap_warnings(const decklist& cards, const condition& asked) {
  std::vector<std::string> found;
  detail::find_overlaps(cards, asked.node(), found);
  return found;
}

/// Each slip for which a scenario refuses these steps: a pile that nothing reads and that is named like
/// another zone, two tags that are nearly one, and a declaration that is never played.
inline std::vector<std::string> zone_warnings(const steps& played,
                                              const std::optional<question>& asked = std::nullopt) {
  const decklist no_cards(std::vector<card>{});
  const detail::slip_finder slips(no_cards, detail::nodes_of(played),
                                  asked ? detail::counts_in(*asked) : std::vector<count>(), false);
  std::vector<std::string> warnings;
  for (const bad_input& slip : slips.found()) warnings.emplace_back(slip.what());
  return warnings;
}

} // namespace exodds::deck
