#pragma once

// A list of Magic or Yu-Gi-Oh and its turns by name, before they are compiled for a question.

#include <exodds/turns/detail/card_lines.hpp>
#include <exodds/turns/detail/field/rule_book.hpp>
#include <exodds/turns/detail/foregone.hpp>

#include <concepts>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail::field {

/// When a card does harm that is not understood.
enum class harm { never, later, at_once, in_playing };

/// A name in the list, or else a commander, a face of a card or a token.
struct listed_card {
  card_kind printed = {}; ///< All but what speaks of kinds.
  step_list lines = {};
  std::string cost = {};
  std::size_t card = 0;  ///< The one that it is a face of, or itself.
  card_order faces = {}; ///< That have names of their own.
  std::size_t front = 0;
  std::vector<std::string> creature_types = {};
  harm harms = harm::never;
  bool is_split = false, is_commander = false, is_token = false;
  bool is_unread = false; ///< Nothing says what it does, so it is played only where the question asks for it.
};

struct game_plan {
  decklist deck; ///< With one of each name that the list lacks, after its own.
  std::vector<listed_card> cards = {};
  step_list of_no_card = {};
  std::map<int, step_list> before = {};
  int turns = 0, opponents = 1, first_stock = 0;
  colour_set identity = 0;
  bool is_magic = true, draws_first = false;

  /// Those of a group in a zone. A card's name stands for its faces too, but casting it is not casting its
  /// Adventure.
  [[nodiscard]] card_order members(const count& counted) const {
    card_order found = deck.members(counted.group);
    const bool is_cast = fold(counted.zone) == "cast";
    if (found.size() != 1 || (!is_cast && !spot_named(counted.zone)) ||
        deck.folding()(deck.cards()[found[0]].name) != deck.folding()(counted.group))
      return found;
    const listed_card& named = cards[found.front()];
    for (const std::size_t face : named.faces)
      if (!is_cast || named.is_split || face == named.front) found.push_back(face);
    return found;
  }

  /// Nothing, if it depends on the game. With no turn, it may be any.
  [[nodiscard]] std::optional<bool> result(const condition_ptr& test, bool assumes_targets,
                                           std::optional<int> turn = std::nullopt) const {
    return foregone_result(test, [&](const count& counted) -> std::optional<int> {
      const measure what = measure_of(deck, counted.group);
      if (what == measure::turn) return turn;
      if (what == measure::opponents) return opponents;
      if (what == measure::targets) return assumes_targets ? 1 : 0;
      if (what == measure::opponent_acts || (what == measure::cards && deck.members(counted.group).empty()))
        return 0;
      return std::nullopt;
    });
  }

  /// Calls `visit(form)` for each step that can run, at any depth.
  template <class Visit>
  void for_each_live_step(const step_list& block, const Visit& visit) const {
    for (const step_ptr& one : block) {
      const auto enter = [&]<class Form>(const Form& form) {
        visit(form);
        if constexpr (std::same_as<Form, if_step>) {
          for (const bool holds : {true, false})
            if (result(form.test, false) != !holds)
              this->for_each_live_step(form.blocks[holds ? 0 : 1], visit);
        } else if constexpr (requires { form.blocks; }) {
          for (const step_list& inner : form.blocks) this->for_each_live_step(inner, visit);
        }
      };
      std::visit(enter, one->form);
    }
  }
};

inline int tributes_for(int level) { return level >= 7 ? 2 : level >= 5 ? 1 : 0; }

/// Whether its card must be in play for it to be used.
inline bool is_for_the_board(const declaration_step& form) {
  return !form.moves_card && form.when < timing::discarded_by_effect;
}

/// Whether it is paid for in mana as a spell.
inline bool is_cast(const game_plan& plan, const listed_card& card, const declaration_step& form) {
  return plan.is_magic && form.is_card && card.printed.is != role::land;
}

inline price cost_of(const game_plan& plan, const listed_card& card, const declaration_step& form) {
  return price(form.cost.value_or(is_cast(plan, card, form) ? card.cost : ""));
}

} // namespace exodds::deck::detail::field
