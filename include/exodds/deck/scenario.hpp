#pragma once

#include <exodds/core/statistics.hpp>
#include <exodds/deck/choices.hpp>
#include <exodds/deck/decklist.hpp>
#include <exodds/deck/detail/best_play/best_play.hpp>
#include <exodds/deck/detail/exact/engine.hpp>
#include <exodds/deck/detail/machine/declarations.hpp>
#include <exodds/deck/detail/tree/open_moves.hpp>
#include <exodds/deck/detail/tree/slips.hpp>
#include <exodds/deck/question.hpp>
#include <exodds/deck/step.hpp>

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

/// A shuffled deck and what happens to it. Never changed: `then` returns a longer scenario. If its steps
/// leave choices to the player, each answer is for the play that is best for that question.
class scenario {
public:
  /// Throws `bad_input` for an unknown name, or a pile that is read before any step fills it.
  explicit scenario(decklist cards, const steps& played = {}) : deck_(std::move(cards)) {
    if (deck_.size() == 0) throw bad_input("the deck has no cards");
    append(played);
  }

  /// Starts in mid-game: these cards are known to be in those zones, and the rest are the shuffled deck.
  static scenario from_known(const decklist& cards,
                             const std::vector<std::pair<std::string, std::vector<card>>>& zones) {
    steps placed;
    std::vector<card> left = cards.cards();
    for (const auto& [zone, known] : zones) {
      for (const card& entry : known) {
        placed.push_back(move(entry.copies, entry.name, {"deck", zone}));
        int wanted = entry.copies;
        for (const std::size_t position : cards.members(entry.name)) {
          const int taken = (std::min)(wanted, left[position].copies);
          left[position].copies -= taken;
          wanted -= taken;
        }
        if (wanted != 0)
          throw bad_input(detail::concat("the deck has too few of ", detail::quote(entry.name), " to put ",
                                         entry.copies, " in ", zone));
      }
    }
    return scenario(cards, placed);
  }

  [[nodiscard]] scenario then(const steps& more) const {
    scenario longer = *this;
    longer.append(more);
    return longer;
  }

  [[nodiscard]] scenario then(const step& next) const { return then(steps{next}); }

  [[nodiscard]] const decklist& cards() const { return deck_; }

  /// The same steps, with other numbers of copies: one for each of `cards().cards()`.
  [[nodiscard]] scenario with_counts(const std::vector<int>& counts) const {
    return of(deck_.with_counts(counts), steps_);
  }

  /// The same for `decklist::covering`.
  [[nodiscard]] scenario covering(const std::vector<std::vector<int>>& decks) const {
    return of(deck_.covering(decks), steps_);
  }

  /// As it is played for that question. It has choices if what goes under after a mulligan can change the
  /// answer. Throws `open_bottom`, or `bad_input` for a step that is plainly a slip.
  [[nodiscard]] scenario for_question(const question& asked) const {
    return changed_for(asked).value_or(*this);
  }

  /// For the library's own use.
  [[nodiscard]] const detail::step_list& nodes() const { return steps_; }

  [[nodiscard]] bool has_choices() const { return detail::has_choice(steps_); }

  /// The steps, in the step language.
  friend std::string to_string(const scenario& played) { return detail::write_steps(played.steps_); }

  /// Throws `impossible` if `given` can never hold. A scenario with choices takes no `given`.
  [[nodiscard]] rational chance(const condition& asked, const std::optional<condition>& given = std::nullopt,
                                const budget& limits = {}) const {
    return holds(asked, given, limits).probability(true);
  }

  /// The same as a distribution, to mix with other scenarios through `and_then` or `mixture`.
  [[nodiscard]] distribution<bool> holds(const condition& asked,
                                         const std::optional<condition>& given = std::nullopt,
                                         const budget& limits = {}) const {
    if (const auto chosen = changed_for({asked, given})) return chosen->holds(asked, given, limits);
    if (!has_choices()) return engine(given, limits).holds(asked.node());
    const rational best = best_value({asked, given}, limits);
    distribution_builder<bool> results{work_meter(limits)};
    results.add(true, best.numerator());
    results.add(false, best.denominator() - best.numerator());
    return results.build();
  }

  [[nodiscard]] distribution<int> counts(const count& asked,
                                         const std::optional<condition>& given = std::nullopt,
                                         const budget& limits = {}) const {
    if (has_choices())
      throw bad_input(
          "plays with the best mean can differ in their distribution, so with choices ask for the mean");
    if (changed_for({asked, given})) throw open_bottom("only the mean of a count has a best choice");
    return engine(given, limits).counts(asked);
  }

  [[nodiscard]] rational mean(const count& asked, const std::optional<condition>& given = std::nullopt,
                              const budget& limits = {}) const {
    if (const auto chosen = changed_for({asked, given})) return chosen->mean(asked, given, limits);
    return has_choices() ? best_value({asked, given}, limits) : exodds::mean(counts(asked, given, limits));
  }

private:
  static scenario of(decklist cards, const detail::step_list& nodes) {
    scenario made(std::move(cards));
    made.steps_ = nodes;
    made.append({});
    return made;
  }

  /// Nothing, if the steps stand as they are.
  [[nodiscard]] std::optional<scenario> changed_for(const question& asked) const {
    const std::vector<count> counted = detail::counts_in(asked);
    detail::slip_finder(deck_, steps_, counted, false).refuse_any();
    const std::optional<detail::step_list> chosen = detail::with_open_moves_chosen(deck_, steps_, counted);
    if (!chosen) return std::nullopt;
    if (has_choices()) return of(deck_, *chosen);
    if (asked.given) throw open_bottom("with 'given' no choice is best");
    try {
      return of(deck_, *chosen);
    } catch (const bad_input& problem) {
      throw open_bottom(problem.what()); // the same steps passed with no choice among them
    }
  }

  void append(const steps& more) {
    for (const step& one : more) steps_.push_back(one.node());
    detail::require_range("the number of steps", detail::length_of(steps_), 0, detail::most_steps);
    detail::declaration_check(deck_).check(steps_);
    // Compiling refuses an unknown name now, not at the first question.
    if (has_choices()) {
      (void)detail::compiler(deck_, steps_, detail::all_cards(deck_), work_meter({}, "reading the steps"));
    } else {
      detail::resolver names(deck_);
      (void)detail::compile(steps_, names);
    }
  }

  [[nodiscard]] rational best_value(const question& asked, const budget& limits) const {
    detail::best_play_engine best(deck_, steps_, detail::goal_of(asked), limits);
    return best.with_proof([&] { return best.value(); });
  }

  [[nodiscard]] detail::exact_engine engine(const std::optional<condition>& given,
                                            const budget& limits) const {
    return {deck_, steps_, given ? given->node() : nullptr, limits};
  }

  decklist deck_;
  detail::step_list steps_;
};

} // namespace exodds::deck
