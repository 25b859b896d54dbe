#pragma once

// Estimates of one sort of game.

#include <exodds/play/detail/estimate/endless_loops.hpp>
#include <exodds/play/detail/estimate/estimated_guide.hpp>
#include <exodds/play/detail/estimate/narrator.hpp>

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// It has practised. `Game(rules)` is the start of the game.
template <playable Game, class Rules>
std::shared_ptr<estimator> estimator_for(Rules compiled, estimate_task task, const work_meter& meter) {
  const auto rules = std::make_shared<const Rules>(std::move(compiled));
  const Game start(*rules);
  look_for_endless_loops(start, meter);
  return std::make_shared<estimator>(rules, std::make_unique<game_seat<Game>>(start, meter), std::move(task),
                                     meter);
}

/// The estimate for the first list, with that many of the likeliest first decisions, and sample games.
/// `listed` has the name of each card.
template <playable Game, class Cards>
play_guide<estimate> guide_to(estimator& games, std::size_t decisions, const Cards& listed) {
  std::vector<std::string> names;
  names.reserve(listed.size());
  for (const auto& one : listed) names.push_back(one.name);
  play_guide<estimate> guide = games.measure();
  guide.decisions = estimated_guide<Game>(games).likeliest(decisions);
  if (games.task().has_choices) guide.samples = first_successes<Game>(games, names);
  return guide;
}

} // namespace exodds::deck::detail
