#pragma once

// Says how each card of a list is played, and which of those that are not could have helped.

#include <exodds/deck/turn_setup.hpp>
#include <exodds/turns/detail/pokemon/concerns.hpp>
#include <exodds/turns/detail/pokemon/entries.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail::ptcg {

class card_report {
public:
  card_report(const known_cards& cards, const game_plan& plan, const std::vector<card_lines>& lines,
              const entries& ways, const concerns& minded)
      : cards_(&cards), plan_(&plan), lines_(&lines), ways_(&ways), minded_(&minded) {}

  [[nodiscard]] card_use use_of(std::size_t card) const {
    using kind = card_use::kind;
    const card_lines& lines = (*lines_)[card];
    const listed_card& one = plan_->cards[card];
    const foregone sure(cards_->deck(), *plan_);
    bool has_effect = false, waits = false;
    std::vector<std::string> notes = lines.simplified;
    one.for_each<declaration_step>([&](const declaration_step& form, const step_node& /*node*/) {
      (sure.result(form.test) == false ? waits : has_effect) = true;
      if (form.when == timing::often && shifts_energy(form.blocks[0]))
        notes.emplace_back("in a turn it moves no more Energy than is in play.");
    });
    one.for_each<attack_step>([&](const attack_step& form, const step_node& /*node*/) {
      has_effect = has_effect || !form.blocks[0].empty();
    });
    one.for_each<rule_step>([&](const rule_step& form, const step_node& /*node*/) {
      (sure.result(form.test) == false ? waits : has_effect) = true;
    });
    if (waits && !has_effect)
      notes.emplace_back("its condition is never met while the opponent does nothing.");
    for (const unread_part& part : lines.unread)
      if (part.what == unread_part::kind::ability) notes.push_back(part.why + '.');
    const bool is_by_rules =
        ways_->earliest_turn(card) || (one.printed.is == role::energy && !one.printed.is_barred);
    return {cards_->name(card),
            lines.is_own || lines.has_own_attacks ? kind::own
            : has_effect                          ? kind::built_in
            : is_by_rules                         ? kind::rules
                                                  : kind::blank,
            join(notes, " ")};
  }

  /// Empty, if nothing of it that could help is left out.
  [[nodiscard]] std::string why_unplayed(std::size_t card) const {
    std::vector<std::string> reasons;
    for (const unread_part& part : (*lines_)[card].unread)
      if (could_help(card, part.what)) reasons.push_back(part.why);
    if (waits_for_a_bench(card) && could_help(card, unread_part::kind::card))
      reasons.emplace_back("it needs the opponent to have Benched Pokémon, which is not assumed");
    return join(reasons, "; ");
  }

private:
  /// Unlike a Knock Out, a Bench is something that most opponents have from the start.
  [[nodiscard]] bool waits_for_a_bench(std::size_t card) const {
    bool found = false;
    plan_->cards[card].for_each<declaration_step>(
        [&](const declaration_step& form, const step_node& /*node*/) {
          if (is_idle_switch(form.blocks[0])) return;
          found = found || reads_measure(cards_->deck(), form.test, measure::opponent_bench);
        });
    return found;
  }

  /// It only switches, and the question does not ask which Pokémon is Active.
  [[nodiscard]] bool is_idle_switch(const step_list& block) const {
    const auto* deed = block.size() == 1 ? std::get_if<deed_step>(&block.front()->form) : nullptr;
    return deed != nullptr && deed->what == deed_step::verb::switch_in && minded_->attacks.empty() &&
           !minded_->zones_asked.contains("active") && !minded_->zones_asked.contains("bench");
  }

  [[nodiscard]] bool is_attacker(std::size_t card) const {
    return std::any_of(minded_->attacks.begin(), minded_->attacks.end(),
                       [&](const attack_condition& one) { return cards_->is(card, one.counted.group); });
  }

  [[nodiscard]] bool could_help(std::size_t card, unread_part::kind what) const {
    using kind = unread_part::kind;
    const int first_full_turn = plan_->goes_second ? 1 : 2;
    const listed_card& one = plan_->cards[card];
    if (what == kind::drawback) return false;
    if (what == kind::card) return plan_->turns >= (one.printed.is == role::supporter ? first_full_turn : 1);
    const int in_play =
        one.is_pokemon() && !one.printed.is_barred ? ways_->earliest_turn(card).value_or(most_steps) : 0;
    if (what == kind::attack_limit && is_attacker(card)) return true;
    if (what == kind::ability || what == kind::whole_pokemon) return (std::max)(in_play, 1) <= plan_->turns;
    const bool may_block_the_way = one.is_pokemon() && !one.printed.retreat &&
                                   minded_->zones_asked.contains("active") && in_play <= plan_->turns;
    return may_block_the_way || (std::max)(in_play, first_full_turn) <= minded_->last_attack_turn();
  }

  const known_cards* cards_;
  const game_plan* plan_;
  const std::vector<card_lines>* lines_;
  const entries* ways_;
  const concerns* minded_;
};

} // namespace exodds::deck::detail::ptcg
