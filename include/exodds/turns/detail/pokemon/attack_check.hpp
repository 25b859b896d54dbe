#pragma once

// Refuses a `can attack` that names no attack, or that can never hold.

#include <exodds/turns/detail/pokemon/entries.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace exodds::deck::detail::ptcg {

class attack_check {
public:
  attack_check(const known_cards& cards, const game_plan& plan, const std::vector<card_lines>& lines)
      : cards_(&cards), plan_(&plan), lines_(&lines) {}

  /// Each printing of the attacker must have its attacks known, and one must have this attack.
  void require_known(const attack_condition& asked) const {
    std::vector<std::string> names, unknown;
    for (const std::size_t card : cards_->members(asked.counted.group)) {
      const std::size_t before = names.size();
      plan_->cards[card].for_each<attack_step>(
          [&](const attack_step& form, const step_node& /*node*/) { names.push_back(form.name); });
      const bool may_be_pokemon = plan_->cards[card].is_pokemon() ||
                                  (!cards_->facts(card).is_complete && !cards_->is(card, "trainer"));
      if (names.size() == before && may_be_pokemon && !cards_->is(card, "trainer"))
        unknown.push_back(cards_->name(card));
    }
    if (!unknown.empty()) throw missing_attacks(unknown);
    const auto is_it = [&](const std::string& name) { return as_word(name) == as_word(asked.attack); };
    if (!asked.attack.empty() && !names.empty() && std::none_of(names.begin(), names.end(), is_it))
      throw bad_input(concat(unknown_name("attack of " + asked.counted.group, asked.attack, names).what(),
                             "; only an attack that is printed on it can be asked for"));
  }

  /// Nothing, if it may be able to on some turn.
  [[nodiscard]] std::optional<std::string> why_never(const attack_condition& asked) const {
    std::string why = quote(asked.counted.group) + " has no attack of its own";
    bool is_possible = false;
    for (const std::size_t card : cards_->members(asked.counted.group)) {
      if (!plan_->cards[card].is_pokemon()) continue;
      for_each_asked(card, asked, [&](const attack_step& form) {
        const std::optional<std::string> obstacle = obstacle_to(card, form);
        is_possible = is_possible || !obstacle;
        why = obstacle.value_or(why);
      });
    }
    return is_possible ? std::nullopt : std::optional(why);
  }

  [[nodiscard]] bool is_allowed_on_last_turn(const attack_condition& asked) const {
    bool is_allowed = false;
    for (const std::size_t card : cards_->members(asked.counted.group))
      for_each_asked(card, asked, [&](const attack_step& form) {
        is_allowed =
            is_allowed || is_limit_unread(card, form) ||
            (plan_->turns > 0 &&
             foregone(cards_->deck(), *plan_).allows(form.test, plan_->turns, !plan_->may_attack_early));
      });
    return is_allowed;
  }

private:
  template <class Visit>
  void for_each_asked(std::size_t card, const attack_condition& asked, const Visit& visit) const {
    plan_->cards[card].for_each<attack_step>([&](const attack_step& form, const step_node& /*node*/) {
      if (asked.attack.empty() || as_word(form.name) == as_word(asked.attack)) visit(form);
    });
  }

  [[nodiscard]] std::optional<std::string> obstacle_to(std::size_t card, const attack_step& form) const {
    const foregone sure(cards_->deck(), *plan_);
    if (is_limit_unread(card, form)) return std::nullopt;
    bool is_forbidden = sure.result(form.test) == false;
    plan_->cards[card].for_each<rule_step>([&](const rule_step& rule, const step_node& /*node*/) {
      is_forbidden =
          is_forbidden || (rule.what == rule_step::change::cannot_attack && write_whom(rule.whom) == "this" &&
                           sure.result(rule.test) == true && !has_rule(rule_step::change::no_abilities));
    });
    if (is_forbidden)
      return concat("the text of ", quote(cards_->name(card)), " does not allow ", quote(form.name),
                    " in a game like this, in which the opponent does nothing");
    if (can_ever_pay(energy_cost(form.cost))) return std::nullopt;
    return concat("the list's Energy cannot pay ", form.cost, " for ", quote(form.name));
  }

  [[nodiscard]] bool is_limit_unread(std::size_t card, const attack_step& form) const {
    const std::vector<unread_part>& all = (*lines_)[card].unread;
    return std::any_of(all.begin(), all.end(), [&](const unread_part& part) {
      return part.what == unread_part::kind::attack_limit && part.why.starts_with(form.name + ':');
    });
  }

  [[nodiscard]] bool has_rule(rule_step::change what) const {
    return std::any_of(plan_->cards.begin(), plan_->cards.end(),
                       [&](const listed_card& one) { return one.has_rule(what); });
  }

  /// With all of the list's Energy attached, each at its best.
  [[nodiscard]] bool can_ever_pay(const energy_cost& cost) const {
    std::vector<energy> all;
    for (const std::size_t card : cards_->members("any")) {
      const listed_card& listed = plan_->cards[card];
      if (!(*lines_)[card].unread.empty() && (*lines_)[card].unread.front().what != unread_part::kind::attack)
        return true;
      energy best{listed.printed.types,
                  listed.printed.is == role::energy && listed.printed.types != 0 ? 1 : 0};
      listed.for_each<rule_step>([&](const rule_step& rule, const step_node& /*node*/) {
        if (rule.what == rule_step::change::provides)
          best = {static_cast<type_set>(best.types | types_in(rule.word)),
                  (std::max)(best.units, rule.amount)};
      });
      all.push_back({best.types, best.units * cards_->deck().cards()[card].copies *
                                     (has_rule(rule_step::change::doubles) ? 2 : 1)});
    }
    return has_rule(rule_step::change::attack_any_less) ||
           cost.shortfall(all, has_rule(rule_step::change::attack_less) ? -cost.size() : 0) == 0;
  }

  const known_cards* cards_;
  const game_plan* plan_;
  const std::vector<card_lines>* lines_;
};

} // namespace exodds::deck::detail::ptcg
