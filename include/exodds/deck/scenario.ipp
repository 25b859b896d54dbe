#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/exact/exact_answer.hpp>
#include <exodds/deck/detail/machine/declarations.hpp>
#include <exodds/deck/detail/machine/solve_steps.hpp>
#include <exodds/deck/detail/tree/open_moves.hpp>
#include <exodds/deck/detail/tree/slips.hpp>
#include <exodds/deck/scenario.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE scenario::scenario(decklist cards, const steps& played) : deck_(std::move(cards)) {
  if (deck_.size() == 0) throw bad_input("the deck has no cards");
  append(played);
}

EXODDS_INLINE scenario scenario::from_known(const decklist& cards, const known_zones& zones) {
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

EXODDS_INLINE scenario scenario::then(const steps& more) const {
  scenario longer = *this;
  longer.append(more);
  return longer;
}

EXODDS_INLINE scenario scenario::then(const step& next) const { return then(steps{next}); }

EXODDS_INLINE scenario scenario::with_counts(const std::vector<int>& counts) const {
  return of(deck_.with_counts(counts), steps_);
}

EXODDS_INLINE scenario scenario::covering(const std::vector<std::vector<int>>& decks) const {
  return of(deck_.covering(decks), steps_);
}

EXODDS_INLINE scenario scenario::for_question(const question& asked) const {
  return changed_for(asked).value_or(*this);
}

EXODDS_INLINE bool scenario::has_choices() const { return detail::has_choice(steps_); }

EXODDS_INLINE rational scenario::chance(const condition& asked, const std::optional<condition>& given,
                                        const budget& limits) const {
  return holds(asked, given, limits).probability(true);
}

EXODDS_INLINE distribution<bool>
scenario::holds(const condition& asked, const std::optional<condition>& given, const budget& limits) const {
  if (const auto chosen = changed_for({asked, given})) return chosen->holds(asked, given, limits);
  if (has_choices()) return coin(best_value({asked, given}, limits));
  return detail::exactly_holds(deck_, steps_, asked, given, limits);
}

EXODDS_INLINE distribution<int> scenario::counts(const count& asked, const std::optional<condition>& given,
                                                 const budget& limits) const {
  if (has_choices())
    throw bad_input(
        "plays with the best mean can differ in their distribution, so with choices ask for the mean");
  if (changed_for({asked, given})) throw open_bottom("only the mean of a count has a best choice");
  return detail::exact_counts(deck_, steps_, asked, given, limits);
}

EXODDS_INLINE rational scenario::mean(const count& asked, const std::optional<condition>& given,
                                      const budget& limits) const {
  if (const auto chosen = changed_for({asked, given})) return chosen->mean(asked, given, limits);
  return has_choices() ? best_value({asked, given}, limits) : exodds::mean(counts(asked, given, limits));
}

EXODDS_INLINE scenario scenario::of(decklist cards, const detail::step_list& nodes) {
  scenario made(std::move(cards));
  made.steps_ = nodes;
  made.append({});
  return made;
}

EXODDS_INLINE std::optional<scenario> scenario::changed_for(const question& asked) const {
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

EXODDS_INLINE void scenario::append(const steps& more) {
  for (const step& one : more) steps_.push_back(one.node());
  detail::require_range("the number of steps", detail::length_of(steps_), 0, detail::most_steps);
  detail::declaration_check(deck_).require_sound(steps_);
  // Compiling refuses an unknown name now, not at the first question.
  if (const detail::whole_turns* turns = detail::turns_in(steps_)) {
    turns->require_sound(deck_, steps_);
  } else if (has_choices()) {
    (void)detail::compiler(deck_, steps_, detail::all_cards(deck_), work_meter({}, "reading the steps"));
  } else {
    detail::require_known_names(deck_, steps_);
  }
}

EXODDS_INLINE rational scenario::best_value(const question& asked, const budget& limits) const {
  return detail::solve_steps({deck_, steps_, asked}, 0, limits).value;
}

} // namespace exodds::deck
