#pragma once

// Best play with its moves, and estimates for questions that are too large to answer exactly.

#include <exodds/deck/detail/estimate/estimator.hpp>
#include <exodds/deck/estimate.hpp>
#include <exodds/deck/play_guide.hpp>
#include <exodds/deck/question.hpp>
#include <exodds/deck/scenario.hpp>

#include <cstddef>

namespace exodds::deck {

/// The exact value of best play, and each move's for that many of the likeliest first decisions.
inline play_guide<rational> how_to_play(const scenario& played, const question& asked,
                                        std::size_t decisions = 10, const budget& limits = {}) {
  if (!played.has_choices())
    throw bad_input("these steps leave the player no choice, so there is no play to advise");
  return detail::best_play_engine(played.cards(), played.nodes(), detail::goal_of(asked), limits)
      .solve(decisions);
}

/// The same from games that are played out by a plan, which sees only what a player would.
inline play_guide<estimate> estimate_how_to_play(const scenario& played, const question& asked,
                                                 std::size_t decisions = 10, const sampling& setup = {},
                                                 const budget& limits = {}) {
  return detail::estimator(played.cards(), played.nodes(), asked, setup, limits).solve(decisions);
}

/// The chance of a condition, or the mean of a count, from games that are played out. With choices it is a
/// floor for best play, up to sampling error.
inline estimate simulate(const scenario& played, const question& asked, const sampling& setup = {},
                         const budget& limits = {}) {
  return estimate_how_to_play(played, asked, 0, setup, limits).value;
}

} // namespace exodds::deck
