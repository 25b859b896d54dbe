#pragma once

// What one question can depend on, so that a move that cannot help it is not offered.
//
// It starts from the question, and takes in each line that could change something which is already minded,
// until no more do. A card that can come into play brings all of its rules and triggers, since those may be
// drawbacks. Invariant: to play a card or to use an action that is left out never raises the value.

#include <exodds/deck/detail/machine/compiler.hpp>
#include <exodds/turns/detail/field/game_plan.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail::field {

class concerns {
public:
  /// `outside` are the steps that belong to no card. `copies` are those of the list's own names.
  concerns(const game_plan& plan, const std::vector<int>& copies, const step_list& outside, const goal& asked)
      : of_card(plan.cards.size()), plan_(&plan) {
    note_question(asked);
    note(outside);
    for (std::size_t card = 0; card < of_card.size(); ++card) {
      const std::size_t held = plan.cards[card].card;
      of_card[card].exists = held >= copies.size() ? !plan.cards[card].is_token : copies[held] != 0;
    }
    for (std::size_t known = SIZE_MAX;
         std::exchange(known, used_.size()) != used_.size() || std::exchange(has_grown_, false);) {
      for (std::size_t card = 0; card < of_card.size(); ++card)
        if (of_card[card].exists) take_in(card);
      for (const step_ptr& line : plan.of_no_card) use(SIZE_MAX, line);
    }
    for (std::size_t card = 0; card < of_card.size(); ++card)
      for (const step_ptr& line : plan.cards[card].lines)
        if (used_.contains({card, line.get()})) of_card[card].lines.push_back(line);
  }

  struct part {
    step_list lines = {}; ///< Those that are used.
    bool exists = false;
    bool is_cast_asked = false, is_asked = false; ///< By the question: as cast, and anywhere but in hand.
    bool is_wanted = false;                       ///< In play, by the question or some line.
    bool is_present = false;                      ///< It can come into play.
  };

  /// Whether an effect may put it in play.
  [[nodiscard]] bool may_enter(std::size_t card) const {
    const std::size_t front = plan_->cards[card].front;
    const listed_card& one = plan_->cards[front];
    return one.harms == harm::never && (!one.is_unread || of_card[front].is_asked) &&
           one.printed.is != role::spell;
  }

  /// A card that does harm is played only as the goal, and only if the question cannot see the harm.
  [[nodiscard]] bool may_play(std::size_t card) const {
    const listed_card& one = plan_->cards[card];
    if (one.harms == harm::never) return !one.is_unread || of_card[card].is_asked;
    return of_card[card].is_asked &&
           (one.harms == harm::later || (one.harms == harm::at_once && asks_only_for_casts));
  }

  /// Whether some line of it that is understood could help, were it allowed.
  [[nodiscard]] bool would_play(std::size_t card) const {
    bool found = is_worth_having(card);
    for_each_line<declaration_step>(plan_->cards[card].lines,
                                    [&](const declaration_step& form, const step_node& /*node*/) {
                                      found = found || is_useful(form.blocks[0]);
                                    });
    return found;
  }

  /// Whether a step could change something that is minded.
  [[nodiscard]] bool is_useful(const step_list& effect) const {
    bool found = false;
    plan_->for_each_live_step(effect, [&](const auto& form) { found = found || this->is_useful(form); });
    return found;
  }

  std::vector<part> of_card;
  std::vector<std::string> payments; ///< That the question asks about.
  std::set<std::string> zones_asked, zones_read;
  std::set<measure> measures;
  colour_set needed = 0;
  bool pays = false, fills_discard = false;
  bool asks_only_for_casts = false, is_won_by_any_cast = false;
  bool is_monotone = true; ///< More cards never make the question fail.

private:
  void set(bool& flag) { has_grown_ = !std::exchange(flag, true) || has_grown_; }

  void note_question(const goal& asked) {
    if (const auto* test = std::get_if<condition>(&asked)) {
      for_each_part<payment_condition>(test->node(),
                                       [&](const payment_condition& one) { payments.push_back(one.cost); });
      for_each_part<not_condition>(test->node(), [&](const not_condition& /*one*/) { is_monotone = false; });
      for_each_part<callable_condition>(test->node(),
                                        [&](const callable_condition& /*one*/) { is_monotone = false; });
      for_each_part<sum_condition>(
          test->node(), [&](const sum_condition& one) { is_monotone = is_monotone && one.is_monotone(); });
      for_each_part<range_condition>(test->node(), [&](const range_condition& one) {
        is_monotone = is_monotone && one.high >= range_condition::no_bound;
      });
      note(test->node());
    }
    for (const count& counted : counts_in({asked})) {
      note(counted);
      const std::string zone = *zones_asked.insert(fold(counted.zone)).first;
      if (is_gauge(plan_->deck, counted.group) || (zone == "hand" && is_monotone) || zone == "deck" ||
          zone == "bottom")
        continue;
      for (const std::size_t card : plan_->members(counted)) {
        of_card[card].is_asked = of_card[card].is_asked || zone != "hand";
        of_card[card].is_cast_asked = of_card[card].is_cast_asked || zone == "cast";
        of_card[card].is_wanted = true;
      }
    }
    asks_only_for_casts = payments.empty() && zones_asked == std::set<std::string>{"cast"};
    const auto* test = std::get_if<condition>(&asked);
    const auto* range = test == nullptr ? nullptr : std::get_if<range_condition>(&test->node()->form);
    is_won_by_any_cast = asks_only_for_casts && range != nullptr && range->is_at_least_one();
  }

  void want(const count& counted) {
    const std::optional<spot> where = spot_named(counted.zone);
    if (!where || where == spot::self || where == spot::target || where == spot::enchanted) return;
    for (const std::size_t card : plan_->members(counted)) set(of_card[card].is_wanted);
  }

  void note(const count& counted) {
    const measure what = *measures.insert(measure_of(plan_->deck, counted.group)).first;
    if (what != measure::cards) return;
    zones_read.insert(fold(counted.zone));
    want(counted);
  }

  void note(const price& cost) {
    pays = pays || cost.has_mana();
    needed |= cost.colours();
    if (cost.energy != 0) measures.insert(measure::energy);
  }

  void note(const condition_ptr& test) {
    if (!test) return;
    for_each_count(test, [&](const count& counted) { note(counted); });
    for_each_part<payment_condition>(test, [&](const payment_condition& one) { note(price(one.cost)); });
  }

  template <class Form>
  static std::string group_moved(const Form& form) {
    if constexpr (std::same_as<Form, choose_step>) return form.group;
    if constexpr (std::same_as<Form, move_all_step>) return form.group.value_or("any");
    if constexpr (std::same_as<Form, move_step>)
      if (form.wanted.groups.size() == 1) return form.wanted.groups.front();
    return "any";
  }

  void note(const step_list& block) {
    plan_->for_each_live_step(block, [&]<class Form>(const Form& form) {
      if constexpr (requires { form.test; }) this->note(form.test);
      if constexpr (requires { form.counted; }) this->note(form.counted);
      if constexpr (requires { form.rest; }) fills_discard = fills_discard || fold(form.rest) == "discard";
      if constexpr (requires { form.path; }) {
        this->note(count{group_moved(form), form.path.from});
        fills_discard = fills_discard || fold(destination(form.path.to).zone) == "discard";
        for (const std::size_t card :
             destination(form.path.to).is_in_play() ? plan_->deck.members(group_moved(form)) : card_order())
          if (may_enter(card)) set(of_card[plan_->cards[card].front].is_present);
      }
      if constexpr (std::same_as<Form, field_step>) {
        if (form.per) this->note(*form.per);
        if (form.has_object()) want(form.whom);
        if (form.what == field_step::verb::pay) this->note(price(form.word));
        if (form.what == field_step::verb::spend) measures.insert(measure_of(plan_->deck, form.word));
        for (const std::size_t token :
             form.what == field_step::verb::create ? plan_->deck.members(form.word) : card_order()) {
          set(of_card[token].exists);
          set(of_card[token].is_present);
        }
      }
    });
  }

  template <class Form>
  [[nodiscard]] bool is_useful(const Form& form) const {
    using verb = field_step::verb;
    if constexpr (std::same_as<Form, field_step>) {
      if (form.what == verb::create) return is_worth_having(plan_->deck.members(form.word).at(0), false);
      if (form.what == verb::gain)
        return measure_of(plan_->deck, form.word) == measure::energy && measures.contains(measure::energy);
      return (form.what == verb::add && pays) || form.what == verb::allow_land ||
             (form.what == verb::untap && (pays || zones_read.contains("untapped")));
    } else if constexpr (requires { form.path; }) {
      const std::string to = fold(destination(form.path.to).zone);
      const bool is_a_loss =
          (to == "discard" || to == "exile" || to == "banished") && fold(form.path.from) != "deck";
      return !is_a_loss || zones_asked.contains(to) || !is_monotone;
    } else {
      return one_of_forms<Form, draw_up_to_step, draw_until_step, look_step, look_choose_step, shuffle_step>;
    }
  }

  /// A token that makes tokens is not followed further.
  [[nodiscard]] bool is_worth_having(std::size_t card, bool may_create = true) const {
    using change = rule_step::change;
    const listed_card& one = plan_->cards[card];
    bool found = of_card[card].is_wanted || (one.printed.is == role::land && pays);
    for_each_line<rule_step>(one.lines, [&](const rule_step& form, const step_node& /*node*/) {
      const bool is_for_others =
          write_whom(form.whom) != "this" || (form.what == change::costs_less && !form.word.empty());
      const bool gives_mana =
          form.what == change::makes ||
          (is_for_others && (form.what == change::makes_more || form.what == change::haste ||
                             form.what == change::costs_less));
      found = found || (gives_mana && pays) || form.what == change::extra_land;
    });
    for_each_line<declaration_step>(one.lines, [&](const declaration_step& form, const step_node& /*node*/) {
      found = found || (is_for_the_board(form) && plan_->result(form.test, false) != false &&
                        (!may_create || is_useful(form.blocks[0])));
    });
    return found;
  }

  [[nodiscard]] bool is_used(std::size_t card, const declaration_step& form) const {
    const part& known = of_card[card];
    if (plan_->result(form.test, form.is_card && known.is_cast_asked) == false) return false;
    if (form.is_set_off()) return known.is_present || !is_for_the_board(form);
    const auto prepares = [](const step_ptr& one) {
      const auto* deed = std::get_if<field_step>(&one->form);
      return deed != nullptr && (deed->what == field_step::verb::enchant ||
                                 (deed->what == field_step::verb::gain && fold(deed->word) == "counters"));
    };
    if (!form.moves_card)
      return known.is_present && (is_useful(form.blocks[0]) ||
                                  std::any_of(form.blocks[0].begin(), form.blocks[0].end(), prepares) ||
                                  (known.is_asked && (zones_asked.contains("discard") || !is_monotone)));
    const bool enters = destination(form.path.to).is_in_play();
    if ((form.is_card || enters) && !may_play(card)) return false;
    return is_useful(form.blocks[0]) ||
           (enters ? is_worth_having(card) : known.is_asked || (known.is_wanted && !is_monotone));
  }

  void use(std::size_t card, const step_ptr& line) {
    if (!used_.insert({card, line.get()}).second) return;
    in_context(line->place, [&] {
      if (const auto* rule = std::get_if<rule_step>(&line->form)) {
        note(rule->test);
        if (rule->per) note(*rule->per);
        if (rule->cost) note(price(*rule->cost));
        if (rule->what == rule_step::change::makes) want(rule->whom);
        if (rule->what == rule_step::change::summoned_once) zones_read.insert("summoned");
        return;
      }
      const auto& form = std::get<declaration_step>(line->form);
      note(form.test);
      note(form.blocks[0]);
      note(card == SIZE_MAX ? price(form.cost.value_or("")) : cost_of(*plan_, plan_->cards[card], form));
      if (!form.moves_card) return;
      zones_read.insert(fold(form.path.from));
      if (destination(form.path.to).is_in_play()) set(of_card[card].is_present);
      if (fold(form.once) == "summon" && tributes_for(plan_->cards[card].printed.level) != 0)
        want({"monster", "board"});
    });
  }

  void take_in(std::size_t card) {
    using change = rule_step::change;
    for (const step_ptr& line : plan_->cards[card].lines) {
      if (used_.contains({card, line.get()})) continue;
      const auto* rule = std::get_if<rule_step>(&line->form);
      if (rule == nullptr) {
        if (is_used(card, std::get<declaration_step>(line->form))) use(card, line);
        continue;
      }
      const bool is_of_mana =
          rule->what == change::makes || rule->what == change::makes_more || rule->what == change::costs_less;
      const auto first_used = used_.lower_bound({card, nullptr});
      const bool is_played =
          of_card[card].is_present || (first_used != used_.end() && first_used->first == card);
      if (is_played && (pays || !is_of_mana) && plan_->result(rule->test, false) != false) use(card, line);
    }
  }

  const game_plan* plan_;
  std::set<std::pair<std::size_t, const step_node*>> used_;
  bool has_grown_ = false;
};

} // namespace exodds::deck::detail::field
