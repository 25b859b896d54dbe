#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/estimate/estimated_guide.hpp>
#include <exodds/deck/detail/estimate/narrator.hpp>
#include <exodds/deck/estimation.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE play_guide<estimate> estimate_how_to_play(const scenario& dealt, const question& asked,
                                                        std::size_t decisions, const sampling& setup,
                                                        const budget& limits) {
  const scenario played = dealt.for_question(asked);
  const detail::estimator games(played.cards(), played.nodes(), asked, setup, limits);
  play_guide<estimate> guide{games.value(),
                             detail::estimated_guide(games, played.cards()).likeliest(decisions)};
  if (played.has_choices()) guide.samples = detail::narrator(games, played.cards()).first_successes();
  return guide;
}

EXODDS_INLINE estimate estimate_of(const scenario& dealt, const question& asked, const sampling& setup,
                                   const budget& limits) {
  const scenario played = dealt.for_question(asked);
  return detail::estimator(played.cards(), played.nodes(), asked, setup, limits).value();
}

EXODDS_INLINE std::vector<compared_estimate>
estimate_each(const scenario& played, const std::vector<std::vector<int>>& decks, const question& asked,
              const sampling& setup, const budget& limits, const std::function<void(std::uint64_t)>& report) {
  if (decks.empty()) throw bad_input("there is no deck to play");
  for (const std::vector<int>& counts : decks)
    (void)played.with_counts(counts); // refuses one too small to deal
  const scenario fullest = played.covering(decks).for_question(asked);
  return detail::estimator(fullest.cards(), fullest.nodes(), asked, setup, limits, decks).compare(report);
}

} // namespace exodds::deck
