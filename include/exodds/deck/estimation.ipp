#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/machine/step_game.hpp>
#include <exodds/deck/detail/tree/whole_turns.hpp>
#include <exodds/deck/estimation.hpp>
#include <exodds/play/detail/estimate/narrator.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace exodds::deck {

namespace detail {

/// Returns `use(estimator)`, for steps that are a game by themselves.
template <class Use>
auto with_estimator(const play_request& request, const std::vector<std::vector<int>>& decks,
                    const sampling& setup, const budget& limits, const Use& use) {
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
  const program rules = std::move(compiled).finish(scored);
  return use(estimator<step_game>(step_game(rules), task, meter));
}

inline std::vector<compared_estimate> estimate_decks(const play_request& request,
                                                     const std::vector<std::vector<int>>& decks,
                                                     const sampling& setup, const budget& limits,
                                                     const game_report& report) {
  if (const whole_turns* turns = turns_in(request.played))
    return turns->compare(request, decks, setup, limits, report);
  return with_estimator(request, decks, setup, limits,
                        [&](const auto& games) { return games.compare(report); });
}

} // namespace detail

EXODDS_INLINE play_guide<estimate> estimate_how_to_play(const scenario& dealt, const question& asked,
                                                        std::size_t decisions, const sampling& setup,
                                                        const budget& limits) {
  const scenario played = dealt.for_question(asked);
  const detail::play_request request{played.cards(), played.nodes(), asked};
  if (const detail::whole_turns* turns = detail::turns_in(played.nodes()))
    return turns->guide(request, decisions, setup, limits);
  return detail::with_estimator(request, {played.cards().counts()}, setup, limits,
                                [&](const auto& games) { return detail::guide_to(games, decisions); });
}

EXODDS_INLINE estimate estimate_of(const scenario& dealt, const question& asked, const sampling& setup,
                                   const budget& limits) {
  const scenario played = dealt.for_question(asked);
  return detail::estimate_decks({played.cards(), played.nodes(), asked}, {played.cards().counts()}, setup,
                                limits, nullptr)
      .front()
      .value;
}

EXODDS_INLINE std::vector<compared_estimate>
estimate_each(const scenario& played, const std::vector<std::vector<int>>& decks, const question& asked,
              const sampling& setup, const budget& limits, const std::function<void(std::uint64_t)>& report) {
  if (decks.empty()) throw bad_input("there is no deck to play");
  for (const std::vector<int>& counts : decks)
    (void)played.with_counts(counts); // refuses one too small to deal
  const scenario fullest = played.covering(decks).for_question(asked);
  return detail::estimate_decks({fullest.cards(), fullest.nodes(), asked}, decks, setup, limits, report);
}

} // namespace exodds::deck
