#pragma once

#include <exodds/deck/detail/machine/declarations.hpp>
#include <exodds/deck/detail/tree/groups_named.hpp>
#include <exodds/turns/detail/known_cards.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

/// A user's steps, sorted by the cards that they are for.
class own_lines {
public:
  /// Whether a name stands for a number that the game keeps, and so for no group.
  using gauge_test = bool (*)(const decklist&, const std::string&);

  own_lines(known_cards& cards, const steps& own, gauge_test is_gauge)
      : of_card(cards.deck().cards().size()), cards_(&cards), is_gauge_(is_gauge) {
    for (const step& one : own) in_context(one.node()->place, [&] { add(one); });
  }

  /// Defines the groups that some steps name.
  void provide(const step_list& lines, bool is_built_in) const {
    for (const std::string& group : groups_named(lines))
      if (!is_gauge_(cards_->deck(), group)) cards_->provide(group, is_built_in);
  }

  std::vector<step_list> of_card;
  step_list of_no_card;
  steps afterwards; ///< Those that declare nothing.

private:
  void add(const step& line) {
    const step_form& form = line.node()->form;
    const auto* declared = std::get_if<declaration_step>(&form);
    const auto* attack = std::get_if<attack_step>(&form);
    const auto* rule = std::get_if<rule_step>(&form);
    if (std::holds_alternative<play_step>(form)) return;
    provide({line.node()}, false);
    if (declared == nullptr && attack == nullptr && rule == nullptr) return afterwards.push_back(line);
    const std::string& name = declared != nullptr ? declared->name
                              : attack != nullptr ? attack->card
                                                  : rule->card;
    const bool is_action = declared != nullptr && !declared->moves_card;
    if (!is_action) cards_->provide(name, false);
    if (!is_action) cards_->require(name);
    const card_order named =
        is_action && !is_card_name(cards_->deck(), name) ? cards_->printings_of(name) : cards_->members(name);
    if (is_action && named.empty()) of_no_card.push_back(line.node());
    const auto is_plain_card = [](const step_ptr& one) {
      const auto* other = std::get_if<declaration_step>(&one->form);
      return other != nullptr && other->is_card && !other->needs_field();
    };
    for (const std::size_t card : named) {
      if (is_plain_card(line.node()) &&
          std::any_of(of_card[card].begin(), of_card[card].end(), is_plain_card))
        refuse_declared_twice(cards_->name(card));
      of_card[card].push_back(line.node());
    }
  }

  known_cards* cards_;
  gauge_test is_gauge_;
};

} // namespace exodds::deck::detail
