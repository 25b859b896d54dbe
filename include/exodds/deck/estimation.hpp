#pragma once

// Estimates, for questions that are too large to answer exactly.

#include <exodds/deck/question.hpp>
#include <exodds/deck/scenario.hpp>
#include <exodds/play/estimate.hpp>
#include <exodds/play/play_guide.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace exodds::deck {

/// `how_to_play` from games that are played out by a plan, which sees only what a player would.
play_guide<estimate> estimate_how_to_play(const scenario& dealt, const question& asked,
                                          std::size_t decisions = 10, const sampling& setup = {},
                                          const budget& limits = {});

/// The chance of a condition, or the mean of a count, from games that are played out. With choices it is a
/// floor for best play, up to sampling error.
estimate estimate_of(const scenario& dealt, const question& asked, const sampling& setup = {},
                     const budget& limits = {});

/// The same for several decks, each given by its `decklist::counts`. They are played by the same plans on the
/// same shuffles, so a small difference shows. `report` is told now and then how many shuffles are done.
std::vector<compared_estimate> estimate_each(const scenario& played,
                                             const std::vector<std::vector<int>>& decks,
                                             const question& asked, const sampling& setup = {},
                                             const budget& limits = {},
                                             const std::function<void(std::uint64_t)>& report = nullptr);

namespace detail {

/// `estimate_each` for any decks that have no more of a card than one of those that were practised on.
using deck_estimates = std::function<std::vector<compared_estimate>(
    const std::vector<std::vector<int>>&, const std::function<void(std::uint64_t)>&)>;
deck_estimates practise_on(const scenario& played, const std::vector<std::vector<int>>& decks,
                           const question& asked, const sampling& setup, const budget& limits);

} // namespace detail

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/estimation.ipp>
#endif
