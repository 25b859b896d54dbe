#pragma once

#include <exodds/core/compose.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/core/statistics.hpp>
#include <exodds/deck/choices.hpp>
#include <exodds/deck/decklist.hpp>
#include <exodds/deck/question.hpp>
#include <exodds/deck/step.hpp>
#include <exodds/play/needs_estimate.hpp>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

/// What goes under after a mulligan changes the answer, but no choice of it is best for this question.
class open_bottom : public bad_input {
public:
  explicit open_bottom(const std::string& why)
      : bad_input("the answer depends on which cards go under after a mulligan, and " + why) {}
};

/// Each zone, with the cards that are known to be in it.
using known_zones = std::vector<std::pair<std::string, std::vector<card>>>;

/// A shuffled deck and what happens to it. Never changed: `then` returns a longer scenario. If its steps
/// leave choices to the player, each answer is for the play that is best for that question.
class scenario {
public:
  /// Throws `bad_input` for an unknown name, or a pile that is read before any step fills it.
  explicit scenario(decklist cards, const steps& played = {});

  /// Starts in mid-game: these cards are known to be in those zones, and the rest are the shuffled deck.
  static scenario from_known(const decklist& cards, const known_zones& zones);

  [[nodiscard]] scenario then(const steps& more) const;

  [[nodiscard]] scenario then(const step& next) const;

  [[nodiscard]] const decklist& cards() const { return deck_; }

  /// The same steps, with other numbers of copies: one for each of `cards().cards()`.
  [[nodiscard]] scenario with_counts(const std::vector<int>& counts) const;

  /// The same for `decklist::covering`.
  [[nodiscard]] scenario covering(const std::vector<std::vector<int>>& decks) const;

  /// As it is played for that question. It has choices if what goes under after a mulligan can change the
  /// answer. Throws `open_bottom`, or `bad_input` for a step that is plainly a slip.
  [[nodiscard]] scenario for_question(const question& asked) const;

  /// For the library's own use.
  [[nodiscard]] const detail::step_list& nodes() const { return steps_; }

  [[nodiscard]] bool has_choices() const;

  /// The steps, in the step language.
  friend std::string to_string(const scenario& played) { return detail::write_steps(played.steps_); }

  /// Throws `impossible` if `given` can never hold. A scenario with choices takes no `given`.
  [[nodiscard]] rational chance(const condition& asked, const std::optional<condition>& given = std::nullopt,
                                const budget& limits = {}) const;

  /// The same as a distribution, to mix with other scenarios through `and_then` or `mixture`.
  [[nodiscard]] distribution<bool> holds(const condition& asked,
                                         const std::optional<condition>& given = std::nullopt,
                                         const budget& limits = {}) const;

  [[nodiscard]] distribution<int> counts(const count& asked,
                                         const std::optional<condition>& given = std::nullopt,
                                         const budget& limits = {}) const;

  [[nodiscard]] rational mean(const count& asked, const std::optional<condition>& given = std::nullopt,
                              const budget& limits = {}) const;

private:
  static scenario of(decklist cards, const detail::step_list& nodes);

  /// Nothing, if the steps stand as they are.
  [[nodiscard]] std::optional<scenario> changed_for(const question& asked) const;

  void append(const steps& more);

  [[nodiscard]] rational best_value(const question& asked, const budget& limits) const;

  decklist deck_;
  detail::step_list steps_;
};
EXODDS_PRINTS_AS_STRING(scenario)

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/scenario.ipp>
#endif
