#pragma once

// What one question can depend on, so that a move that cannot help it is not offered.
//
// It reads the question and every step that may run. Each answer errs towards "it matters", so leaving a move
// out never changes the value of best play.

#include <exodds/deck/detail/machine/compiler.hpp>
#include <exodds/turns/detail/pokemon/game_plan.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail::ptcg {

class concerns {
public:
  /// `outside` are the steps after the opening that belong to no card.
  concerns(const decklist& cards, const game_plan& plan, const step_list& outside, const goal& asked)
      : is_counted_in_play(plan.cards.size()), has_effect(plan.cards.size()), cards_(&cards), plan_(&plan) {
    if (const auto* test = std::get_if<condition>(&asked)) {
      for_each_part<attack_condition>(test->node(),
                                      [&](const attack_condition& one) { attacks.push_back(one); });
      note(test->node());
    }
    const std::vector<count> counted = counts_in({asked});
    for (const count& one : counted) {
      note(one);
      zones_asked.insert(fold(one.zone));
      // A card that is played for no effect is one fewer in the deck after a shuffle, and may be one more in
      // a pile.
      minds_hand = minds_hand || (!spot_named(one.zone) && fold(one.zone) != "hand");
    }
    asks_only_for_attacks = !attacks.empty() && counted.size() == attacks.size();
    note(outside);
    for (std::size_t card = 0; card < plan.cards.size(); ++card)
      if (cards.cards()[card].copies != 0) has_effect[card] = note(plan.cards[card]);
    note(plan.no_card);
    const auto can_retreat = [](const listed_card& one) { return one.printed.retreat > 0; };
    minds_places =
        minds_places || (reads_discard_ && std::any_of(plan.cards.begin(), plan.cards.end(), can_retreat));
    for (const listed_card& card : minds_places ? plan.cards : std::vector<listed_card>())
      note_conditions_of_costs(card);
  }

  /// The last turn on which an attack can still change the answer.
  [[nodiscard]] int last_attack_turn() const { return plan_->turns - (asks_only_for_attacks ? 1 : 0); }

  std::vector<attack_condition> attacks;
  std::set<std::string> zones_asked;
  bool asks_only_for_attacks = false;
  std::vector<bool> is_counted_in_play, has_effect; ///< For each name.
  bool minds_places = false;                        ///< Which Pokémon is Active, or which has the Energy.
  bool minds_hand = false;                          ///< It can pay to be rid of a card.
  bool minds_types = false;                         ///< Of Pokémon, beyond their groups.
  bool reads_played = false, poisons = false;

private:
  /// Returns whether any of its lines can be used.
  bool note(const listed_card& card) {
    const foregone sure(*cards_, *plan_);
    bool is_used = false;
    const auto use = [&](const condition_ptr& test, const step_list& effect) {
      is_used = true;
      if (test) note(test);
      note(effect);
    };
    card.for_each<declaration_step>([&](const declaration_step& form, const step_node& /*node*/) {
      if (!sure.ever_allows(form.test, plan_->turns, is_limited(card, form))) return;
      use(form.test, form.blocks[0]);
      minds_places = minds_places || (form.when != timing::at_will && form.when != timing::often &&
                                      form.when != timing::played);
    });
    card.for_each<attack_step>([&](const attack_step& form, const step_node& /*node*/) {
      if (form.blocks[0].empty() ||
          !sure.ever_allows(form.test, last_attack_turn(), !plan_->may_attack_early))
        return;
      use(form.test, form.blocks[0]);
      minds_places = true;
    });
    card.for_each<rule_step>([&](const rule_step& form, const step_node& /*node*/) {
      using change = rule_step::change;
      is_used = true;
      // Most rules are of costs, which matter only where something else minds the places.
      if (form.what < change::bench || form.what == change::provides || form.what == change::doubles ||
          form.what > change::no_tools)
        return;
      if (form.what == change::cannot_attack || form.what == change::cannot_retreat) return;
      use(form.test, {});
      minds_places = minds_places || form.what == change::bench ||
                     (spot_named(form.whom.zone) != spot::self && spot_named(form.whom.zone) != spot::board);
    });
    minds_places = minds_places || (card.printed.is_barred && card.may_start());
    return is_used;
  }

  void note_conditions_of_costs(const listed_card& card) {
    const auto note_test = [&](const auto& form, const step_node& /*node*/) {
      if (form.test) this->note(form.test);
    };
    card.for_each<rule_step>(note_test);
    card.for_each<attack_step>(note_test);
  }

  void note(const count& counted) {
    const std::optional<spot> where = spot_named(counted.zone);
    const std::string zone = fold(counted.zone);
    reads_discard_ = reads_discard_ || zone == "discard";
    reads_played = reads_played || zone == "played";
    minds_places =
        minds_places || (where && where != spot::board && where != spot::attached && where != spot::beneath);
    if ((where || zone == "stadium") && measure_of(*cards_, counted.group) == measure::cards)
      for (const std::size_t card : cards_->members(counted.group)) is_counted_in_play[card] = true;
  }

  void note(const condition_ptr& test) {
    const auto enter = [&]<class Form>(const Form& form) {
      if constexpr (std::same_as<Form, range_condition>)
        minds_hand = minds_hand || (form.high < range_condition::no_bound &&
                                    measure_of(*cards_, form.counted.group) == measure::cards);
      if constexpr (std::same_as<Form, sum_condition>) minds_hand = minds_hand || !form.is_monotone();
      if constexpr (one_of_forms<Form, not_condition, callable_condition>) minds_hand = true;
      if constexpr (requires { form.parts; })
        for (const condition_ptr& part : form.parts) this->note(part);
    };
    std::visit(enter, test->form);
    for_each_count(test, [&](const count& counted) { note(counted); });
  }

  void note(const route& path, bool is_forced) {
    const std::optional<board_place> place = board_place::named(fold(path.to));
    const std::string from = fold(path.from);
    reads_discard_ = reads_discard_ || from == "discard";
    reads_played = reads_played || from == "played";
    minds_places = minds_places || spot_named(from) ||
                   (place && place->where != spot::board && place->where != spot::attached);
    minds_hand = minds_hand || (is_forced && from == "hand" && fold(path.to) != "discard");
  }

  void note(const step_list& block) {
    for_each_step(block, [&]<class Form>(const Form& form, const step_node& /*node*/) {
      if constexpr (requires { form.path; }) this->note(form.path, !std::same_as<Form, choose_step>);
      if constexpr (requires { form.test; })
        if (form.test) this->note(form.test);
      if constexpr (requires { form.counted; }) this->note(form.counted);
      if constexpr (one_of_forms<Form, draw_up_to_step, draw_until_step, move_chosen_step>) minds_hand = true;
      if constexpr (std::same_as<Form, move_step>)
        minds_hand = minds_hand || form.wanted.then_at_random || form.wanted.groups.size() > 1;
      if constexpr (std::same_as<Form, choose_different_step>) minds_types = true;
      if constexpr (std::same_as<Form, pick_step>) minds_places = true;
      if constexpr (std::same_as<Form, deed_step>) {
        minds_places = minds_places || form.has_object();
        poisons = poisons || form.what == deed_step::verb::poison;
      }
      if constexpr (std::same_as<Form, place_step>) {
        this->note(route{form.from, "board"}, false);
        minds_types = minds_types || form.is_different;
        minds_places = minds_places || form.how == place_step::verb::exchange ||
                       fold(form.whom.group) != "any" || spot_named(form.whom.zone) != spot::board;
      }
    });
  }

  const decklist* cards_;
  const game_plan* plan_;
  bool reads_discard_ = false;
};

} // namespace exodds::deck::detail::ptcg
