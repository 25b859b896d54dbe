#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/tree/overlaps.hpp>
#include <exodds/deck/detail/tree/slips.hpp>
#include <exodds/deck/warnings.hpp>

#include <optional>
#include <string>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE std::vector<std::string> overlap_warnings(const decklist& cards, const condition& asked) {
  std::vector<std::string> found;
  detail::find_overlaps(cards, asked.node(), found);
  return found;
}

EXODDS_INLINE std::vector<std::string> zone_warnings(const steps& played,
                                                     const std::optional<question>& asked) {
  const decklist no_cards(std::vector<card>{});
  const detail::slip_finder slips(no_cards, detail::nodes_of(played),
                                  asked ? detail::counts_in(*asked) : std::vector<count>(), false);
  std::vector<std::string> warnings;
  for (const bad_input& slip : slips.found()) warnings.emplace_back(slip.what());
  return warnings;
}

} // namespace exodds::deck
