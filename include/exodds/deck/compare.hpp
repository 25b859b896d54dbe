#pragma once

// A question's value for a deck, or for several side by side, exactly or by estimate.

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/method.hpp>
#include <exodds/deck/rating.hpp>
#include <exodds/deck/trial.hpp>

#include <optional>
#include <vector>

namespace exodds::deck {

struct ratings {
  std::vector<rating> each;
  std::optional<sampling> sampled; ///< Nothing, if they are exact.
  EXODDS_PRINTS_FIELDS(ratings, each, sampled)
};

/// Each trial's own deck, all by one method.
ratings rate_each(const std::vector<trial>& trials, const method_setup& chosen = {},
                  const budget& limits = {});

rating rate(const trial& tried, const method_setup& chosen = {}, const budget& limits = {});

/// The trial with each of these counts, in the order of its own cards, in place of its deck's. An estimate
/// plays them on the same shuffles.
ratings compare(const trial& tried, const deck_counts& decks, const method_setup& chosen = {},
                const budget& limits = {});

/// The same for whole lists, whose cards are matched by name. They add their groups to those of the trial's
/// deck. A list with new cards must have each group that the question uses, or it throws `missing_fact`.
ratings compare(trial tried, const std::vector<decklist>& lists, const method_setup& chosen = {},
                const budget& limits = {});

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/compare.ipp>
#endif
