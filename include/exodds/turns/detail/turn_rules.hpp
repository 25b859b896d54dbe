#pragma once

// What the turn rules of Magic and Yu-Gi-Oh, which rewrite effects into plain steps, have in common.

#include <exodds/deck/question.hpp>
#include <exodds/turns/detail/chosen_effects.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

/// What a game's rules work from. Each game's class adds `begin()`, `turn(number)`, `puts_in_play(card)`,
/// `why_not_on_board(card)` and `earliest_turn(card)`.
struct turn_context {
  known_cards cards;
  chosen_effects effects;
  std::vector<count> asked = {}; ///< All that the question counts.
  bool second;
  std::vector<std::string> warnings = {};

  turn_context(const decklist& deck, const std::vector<card_facts>& facts, card_game game, const steps& own,
               bool goes_second)
      : cards(deck, facts, game), effects(cards, game, own), second(goes_second) {}
  turn_context(const turn_context&) = delete;
  turn_context& operator=(const turn_context&) = delete;

  [[nodiscard]] bool asks_about(std::size_t card, std::string_view zone) const {
    return std::any_of(asked.begin(), asked.end(), [&](const count& counted) {
      return fold(counted.zone) == zone && cards.is(card, counted.group);
    });
  }

  /// One that the rules put in play, by a group of `said`, has been described.
  void require_known_cards(const std::vector<std::string>& said) const {
    cards.require_described([&](std::size_t card) {
      return effects.has_rule(card) || std::any_of(said.begin(), said.end(), [&](const std::string& group) {
               return cards.is(card, group);
             });
    });
  }
};

/// The player plays these in any order.
inline steps phase(const steps& declarations) {
  return declarations.empty() ? steps{} : steps{step(phase_step{{nodes_of(declarations)}})};
}

/// Where an effect asks what was played this turn, cards wait in `played` until the turn ends.
inline std::string destination_in_turn(const card_rule& rule, bool keeps_played) {
  return keeps_played && rule.form.is_card && fold(rule.form.path.to) == "discard" ? "played"
                                                                                   : rule.form.path.to;
}

} // namespace exodds::deck::detail
