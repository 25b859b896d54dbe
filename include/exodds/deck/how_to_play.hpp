#pragma once

// Best play with its moves, and estimates for questions that are too large to answer exactly.

#include <exodds/deck/detail/best_play/exact_guide.hpp>
#include <exodds/deck/detail/estimate/estimated_guide.hpp>
#include <exodds/deck/detail/estimate/narrator.hpp>
#include <exodds/deck/estimate.hpp>
#include <exodds/deck/play_guide.hpp>
#include <exodds/deck/question.hpp>
#include <exodds/deck/scenario.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace exodds::deck {

/// The exact value of best play, and each move's for that many of the likeliest first decisions.
inline play_guide<rational> how_to_play(const scenario& dealt, const question& asked,
                                        std::size_t decisions = 10, const budget& limits = {}) {
  const scenario played = dealt.for_question(asked);
  if (!played.has_choices())
    throw bad_input("these steps leave the player no choice, so there is no play to advise");
  detail::best_play_engine engine(played.cards(), played.nodes(), detail::goal_of(asked), limits);
  return engine.with_proof([&]() -> play_guide<rational> {
    return {engine.value(), detail::exact_guide(engine, played.cards()).likeliest(decisions)};
  });
}

/// The same from games that are played out by a plan, which sees only what a player would.
inline play_guide<estimate> estimate_how_to_play(const scenario& dealt, const question& asked,
                                                 std::size_t decisions = 10, const sampling& setup = {},
                                                 const budget& limits = {}) {
  const scenario played = dealt.for_question(asked);
  const detail::estimator games(played.cards(), played.nodes(), asked, setup, limits);
  play_guide<estimate> guide{games.value(),
                             detail::estimated_guide(games, played.cards()).likeliest(decisions)};
  if (played.has_choices()) guide.samples = detail::narrator(games, played.cards()).first_successes();
  return guide;
}

/// The chance of a condition, or the mean of a count, from games that are played out. With choices it is a
/// floor for best play, up to sampling error.
inline estimate estimate_of(const scenario& dealt, const question& asked, const sampling& setup = {},
                            const budget& limits = {}) {
  const scenario played = dealt.for_question(asked);
  return detail::estimator(played.cards(), played.nodes(), asked, setup, limits).value();
}

/// The same for several decks, each given by its `decklist::counts`. They are played by one plan on the same
/// shuffles, so a small difference shows. `report` is told now and then how many shuffles are done.
inline std::vector<compared_estimate>
estimate_each(const scenario& played, const std::vector<std::vector<int>>& decks, const question& asked,
              const sampling& setup = {}, const budget& limits = {},
              const std::function<void(std::uint64_t)>& report = nullptr) {
  if (decks.empty()) throw bad_input("there is no deck to play");
  for (const std::vector<int>& counts : decks)
    (void)played.with_counts(counts); // refuses one too small to deal
  const scenario fullest = played.covering(decks).for_question(asked);
  return detail::estimator(fullest.cards(), fullest.nodes(), asked, setup, limits, decks).compare(report);
}

} // namespace exodds::deck
