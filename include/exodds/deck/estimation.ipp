#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/machine/step_game.hpp>
#include <exodds/deck/detail/tree/whole_turns.hpp>
#include <exodds/deck/estimation.hpp>
#include <exodds/play/detail/estimate/estimates_of.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace exodds::deck {

namespace detail {

inline std::shared_ptr<estimator> practise(const play_request& request, const list_counts& decks,
                                           const sampling& setup, const budget& limits) {
  if (const whole_turns* turns = turns_in(request.played))
    return turns->practise(request, decks, setup, limits);
  const auto& [cards, played, asked] = request;
  const work_meter meter = estimate_meter(setup, cards.size(), limits);
  estimate_task task{decks, setup, has_choice(played)};
  const goal& scored = task.has_choices ? goal_of(asked) : asked.asked;
  // A given condition is no part of the program, so it may tell apart cards that the program does not.
  compiler compiled(
      cards, played,
      asked.given ? all_cards(cards) : kinds_in(compile_by_name(cards, played, scored, meter), meter), meter);
  if (asked.given) {
    task.given = compiled.test_of(*asked.given);
    task.given_text = to_string(*asked.given);
  }
  return estimator_for<step_game>(std::move(compiled).finish(scored), std::move(task), meter);
}

EXODDS_INLINE deck_estimates practise_on(const scenario& played, const list_counts& decks,
                                         const question& asked, const sampling& setup, const budget& limits) {
  if (decks.empty()) throw bad_input("there is no deck to play");
  for (const std::vector<int>& counts : decks)
    (void)played.with_counts(counts); // refuses one too small to deal
  const auto fullest = std::make_shared<const scenario>(played.covering(decks).for_question(asked));
  const auto games = practise({fullest->cards(), fullest->nodes(), asked}, decks, setup, limits);
  return [fullest, games](const list_counts& lists, const game_report& report) {
    return games->compare(lists, report);
  };
}

} // namespace detail

EXODDS_INLINE play_guide<estimate> estimate_how_to_play(const scenario& dealt, const question& asked,
                                                        std::size_t decisions, const sampling& setup,
                                                        const budget& limits) {
  const scenario played = dealt.for_question(asked);
  const detail::play_request request{played.cards(), played.nodes(), asked};
  if (const detail::whole_turns* turns = detail::turns_in(played.nodes()))
    return turns->guide(request, decisions, setup, limits);
  return detail::guide_to<detail::step_game>(
      *detail::practise(request, {played.cards().counts()}, setup, limits), decisions,
      played.cards().cards());
}

EXODDS_INLINE estimate estimate_of(const scenario& dealt, const question& asked, const sampling& setup,
                                   const budget& limits) {
  return estimate_each(dealt, {dealt.cards().counts()}, asked, setup, limits).front().value;
}

EXODDS_INLINE std::vector<compared_estimate>
estimate_each(const scenario& played, const std::vector<std::vector<int>>& decks, const question& asked,
              const sampling& setup, const budget& limits, const std::function<void(std::uint64_t)>& report) {
  return detail::practise_on(played, decks, asked, setup, limits)(decks, report);
}

} // namespace exodds::deck
