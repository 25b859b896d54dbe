#pragma once

// The effects that one deck is played with: the built-in ones of its cards, unless the user has others.

#include <exodds/deck/detail/language/step_parser.hpp>
#include <exodds/deck/detail/tree/groups_named.hpp>
#include <exodds/deck/detail/tree/zone_use.hpp>
#include <exodds/turns/detail/known_cards.hpp>
#include <exodds/turns/detail/rewriting.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

/// One declaration for one card, or an action that belongs to no card.
struct card_rule {
  static constexpr std::size_t no_card = SIZE_MAX;
  std::size_t card;
  declaration_step form; ///< Without its test of the turn.
  location place;
  std::optional<range_condition> turns = std::nullopt; ///< From `if turn = 1`.
  std::optional<card_effect> built_in = std::nullopt;

  [[nodiscard]] maybe_condition test() const {
    return form.test ? maybe_condition(condition(form.test)) : std::nullopt;
  }
  [[nodiscard]] bool is_for_turn(int turn) const {
    return !turns || (turns->low <= turn && turn <= turns->high);
  }
  [[nodiscard]] bool is_ever_played() const { return !turns || turns->high >= 1; }

  /// The same declaration with other parts.
  [[nodiscard]] step declared(const std::string& name, const steps& effect, const play_rule& rule) const {
    return {declare(form.is_card, name, effect, rule), place};
  }
};

class chosen_effects {
public:
  /// Steps of the user's that declare nothing are kept for after the last turn.
  chosen_effects(known_cards& cards, card_game game, const steps& own) : cards_(&cards) {
    for (const step& one : own) {
      if (std::holds_alternative<declaration_step>(one.node()->form))
        add_own(*one.node());
      else if (!std::holds_alternative<play_step>(one.node()->form))
        afterwards_.push_back(one);
    }
    const std::vector<card_rule> own_rules = rules_;
    for (const card_effect& entry : built_in_effects(game)) {
      for (const std::size_t card : cards.printings_of(entry.card)) {
        if (std::any_of(own_rules.begin(), own_rules.end(),
                        [&](const card_rule& one) { return one.card == card; }))
          continue;
        add(card,
            *step_parser(entry.text, "the built-in effect of " + entry.card).read_steps().front().node());
        rules_.back().built_in = entry;
      }
    }
  }

  [[nodiscard]] const std::vector<card_rule>& rules() const { return rules_; }
  [[nodiscard]] const steps& afterwards() const { return afterwards_; }

  [[nodiscard]] bool has_rule(std::size_t card) const {
    return std::any_of(rules_.begin(), rules_.end(), [&](const card_rule& one) { return one.card == card; });
  }

  /// Its `card` declaration, or null.
  [[nodiscard]] const card_rule* rule_of(std::size_t card) const {
    const auto found = std::find_if(rules_.begin(), rules_.end(), [&](const card_rule& one) {
      return one.card == card && one.form.is_card;
    });
    return found == rules_.end() ? nullptr : &*found;
  }

  [[nodiscard]] zone_use zones() const {
    zone_use used;
    for (const card_rule& rule : rules_)
      if (rule.is_ever_played()) used.note({make_step(rule.form)});
    return used;
  }

  void provide_groups() const {
    for (const card_rule& rule : rules_)
      if (rule.is_ever_played())
        for (const std::string& group : groups_named({make_step(rule.form)}))
          cards_->provide(group, rule.built_in.has_value());
  }

private:
  void add_own(const step_node& node) {
    const auto& form = std::get<declaration_step>(node.form);
    in_context(node.place, [&] {
      if (form.is_card) cards_->provide(form.name, false);
      if (form.is_card) cards_->require(form.name);
    });
    const card_order named = form.is_card ? cards_->members(form.name) : cards_->printings_of(form.name);
    for (const std::size_t card : named) add(card, node);
    if (!form.is_card && named.empty()) add(card_rule::no_card, node);
  }

  void add(std::size_t card, const step_node& node) {
    card_rule rule{card, std::get<declaration_step>(node.form), node.place};
    if (rule.form.when != timing::at_will) refuse_without_turns(node.write());
    if (card != card_rule::no_card) rule.form.name = cards_->name(card);
    if (rule.form.test && !cards_->deck().has_name("turn")) take_out_turn(rule);
    rules_.push_back(std::move(rule));
  }

  static void take_out_turn(card_rule& rule) {
    const condition_ptr whole = std::exchange(rule.form.test, nullptr);
    const auto* joined = std::get_if<and_condition>(&whole->form);
    for (const condition_ptr& part : joined != nullptr ? joined->parts : std::vector(1, whole)) {
      const auto* range = std::get_if<range_condition>(&part->form);
      if (range != nullptr && fold(range->counted.group) == "turn" && !rule.turns)
        rule.turns = *range;
      else
        rule.form.test = both(rule.test(), condition(part))->node();
    }
  }

  known_cards* cards_;
  std::vector<card_rule> rules_;
  steps afterwards_;
};

} // namespace exodds::deck::detail
