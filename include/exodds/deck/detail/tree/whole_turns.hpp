#pragma once

#include <exodds/core/budget.hpp>
#include <exodds/deck/decklist.hpp>
#include <exodds/deck/detail/tree/step_node.hpp>
#include <exodds/deck/question.hpp>
#include <exodds/play/play_guide.hpp>

#include <cstddef>
#include <memory>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

class estimator;

/// Steps with a question, for one deck.
struct play_request {
  const decklist& cards;
  const step_list& played;
  const question& asked;
};

/// How a scenario hands its questions to a game whose rules are code, without knowing the game. The request's
/// steps hold the `turns_step`.
class whole_turns {
public:
  virtual ~whole_turns() = default;

  /// Refuses what its steps cannot mean.
  virtual void require_sound(const decklist& cards, const step_list& played) const = 0;

  [[nodiscard]] virtual play_guide<rational> solve(const play_request& request, std::size_t decisions,
                                                   const budget& limits) const = 0;

  [[nodiscard]] virtual play_guide<estimate> guide(const play_request& request, std::size_t decisions,
                                                   const sampling& setup, const budget& limits) const = 0;

  /// The request must outlive what it returns.
  [[nodiscard]] virtual std::shared_ptr<estimator> practise(const play_request& request,
                                                            const std::vector<std::vector<int>>& decks,
                                                            const sampling& setup,
                                                            const budget& limits) const = 0;
};

/// Null, if the steps are a game by themselves.
inline const whole_turns* turns_in(const step_list& played) {
  for (const step_ptr& one : played)
    if (const auto* turns = std::get_if<turns_step>(&one->form)) return turns->rules.get();
  return nullptr;
}

} // namespace exodds::deck::detail
