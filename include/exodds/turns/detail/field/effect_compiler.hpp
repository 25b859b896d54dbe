#pragma once

// Compiles the steps that touch the board or can set something off. The machine compiles all others.

#include <exodds/deck/choices.hpp>
#include <exodds/turns/detail/field/book_builder.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

namespace exodds::deck::detail::field {

class effect_compiler {
public:
  explicit effect_compiler(book_builder& made) : made_(&made) {}

  void compile_effect(const step_list& effect, int turn) {
    turn_ = turn;
    made_->machine.compile(effect);
    turn_.reset();
  }

  /// Whether it was a step of that sort.
  bool compile(const step_node& node) {
    return std::visit([&](const auto& form) { return this->compile(form); }, node.form);
  }

private:
  using verb = field_step::verb;

  static bool touches_board(const route& path) {
    return spot_named(path.from) || destination(path.to).zone != path.to || spot_named(path.to);
  }

  [[nodiscard]] bool needs_rules(const route& path) const {
    const rule_book& book = made_->book;
    return touches_board(path) ||
           (fold(path.to) == "banished" &&
            (book.waits_for(timing::banished) || book.waits_for(timing::banished_by_effect))) ||
           (fold(path.to) == "discard" &&
            (book.waits_for(timing::discarded) || book.waits_for(timing::discarded_by_effect)));
  }

  void before_seeing(bool is_to_hand) {
    if (turn_) made_->emit(op::before_draw{is_to_hand}, {.is_decision = made_->minded.pays});
  }

  template <class Form>
  bool compile(const Form& form) {
    if constexpr (one_of_forms<Form, declaration_step, rule_step, play_step, turns_step>)
      refuse_in_effect(form.write());
    if constexpr (requires { form.path; })
      if (touches_board(form.path))
        throw bad_input(
            "only 'choose', or 'move' with one group or all, can put cards in play or take them from it");
    if constexpr (requires { form.rest; })
      if (touches_board({"deck", form.rest})) throw bad_input("the rest of a 'look' cannot go into play");
    if constexpr (one_of_forms<Form, draw_up_to_step, look_step, look_choose_step, flip_step>)
      before_seeing(std::same_as<Form, draw_up_to_step>);
    return false;
  }

  /// Cards that are drawn to where the rules must see them pass through a pile.
  bool compile(const draw_step& form) {
    if (form.is_face_down || !needs_rules(form.path)) {
      before_seeing(fold(form.path.to) == "hand");
      return false;
    }
    made_->machine.compile(nodes_of({draw(form.cards, "drawn"), move_all({"drawn", form.path.to})}));
    return true;
  }

  bool compile(const move_step& form) {
    if (form.wanted.groups.size() != 1 || form.wanted.then_at_random || !needs_rules(form.path))
      return compile<move_step>(form);
    return compile(choose_step{form.cards, form.wanted.groups.front(), form.path, true});
  }

  bool compile(const move_all_step& form) {
    return needs_rules(form.path) &&
           compile(choose_step{most_cards, form.group.value_or("any"), form.path, true});
  }

  bool compile(const choose_step& form) {
    const std::optional<spot> in_play = spot_named(form.path.from);
    const landing to = made_->landing_of(form.path.to);
    const bool enters = to.row == made_->book.board_row;
    if (in_play && enters) throw bad_input("a step moves cards from the board to the board");
    if (!in_play && made_->row(form.path.from) != deck_row && made_->out().hides(made_->row(form.path.from)))
      return compile<choose_step>(form);
    card_order names = made_->plan.members({form.group, form.path.from});
    // The steps before and between turns may set up any position.
    if (enters && turn_)
      std::erase_if(names, [&](std::size_t card) { return !made_->minded.may_enter(card); });
    const route path{in_play ? "in play" : form.path.from, enters ? "in play" : to.how.zone};
    made_->out().emit_move(path, top_order::chosen, [&](std::size_t from, std::size_t row) {
      const block_list kinds = made_->kinds_of(names);
      rule_op touched{.flows = {{from, row, kinds}}, .is_decision = true};
      if (in_play) touched.flows.push_back({from, row, made_->out().every_kind()});
      for (const std::size_t card : to.how.are_alike || to.how.are_different ? names : card_order())
        touched.reads.push_back({from, {made_->kind_of(card)}});
      op::shift moving{from, kinds, {}, {row, to.how}, form.is_exact ? form.cards : 0, form.cards};
      if (in_play) {
        moving.from = *in_play;
        moving.mask = made_->mask_of(names);
      }
      made_->emit(std::move(moving), std::move(touched));
    });
    return true;
  }

  bool compile(const if_step& form) {
    if (const std::optional<bool> known = made_->plan.result(form.test, false, turn_)) {
      made_->machine.compile(form.blocks[*known ? 0 : 1]);
      return true;
    }
    made_->emit_branch<op::branch>(made_->test_of(form.test), form);
    return true;
  }

  bool compile(const times_step& form) {
    if (std::exchange(is_in_loop_, true)) throw bad_input("a 'for each' cannot stand inside another");
    made_->emit(op::count_repeats{made_->standing_tally(form.counted)});
    const std::size_t head = made_->emit(op::repeat{});
    made_->machine.compile(form.blocks[0]);
    is_in_loop_ = false;
    const std::size_t exit = made_->out().emit(jump_op{head}) + 1;
    made_->op_at<op::repeat>(head).exit = exit;
    made_->out().at<rule_op>(head).targets = {exit};
    return true;
  }

  bool compile(const field_step& form) {
    if (form.what == verb::add) {
      const std::optional<tally> per =
          form.per ? std::optional(made_->standing_tally(*form.per)) : std::nullopt;
      made_->emit(op::add_mana{mtg::mana_made(form.word), form.amount, per}, {.is_decision = true});
    } else if (form.what == verb::pay) {
      made_->emit(op::pay{price(form.word), false}, {.is_decision = true});
    } else {
      made_->emit(deed_of(form), {.is_decision = form.has_object() || form.what == verb::name});
    }
    return true;
  }

  op::deed deed_of(const field_step& form) {
    op::deed made{form.what, form.amount};
    if (form.has_object()) made.whom = made_->selector_of(form.whom);
    if (form.what == verb::create) made.kinds = made_->kinds_of(made_->plan.deck.members(form.word));
    if (form.what == verb::forbid_summons) {
      made.kinds = made_->kinds_of(made_->plan.deck.members(form.word));
      made_->standing_reads.push_back({made_->book.forbidden_row.value(), made.kinds});
    }
    if (form.what == verb::gain || form.what == verb::spend)
      made.is_of_stock = find_name("thing to count", form.word,
                                   std::array<std::string_view, 3>{"counters", "energy", "extra-deck"}) != 0;
    if (form.what != verb::name) return made;
    made.names_a_type = fold(form.word) == "type";
    const colour_set offered = made.names_a_type ? 0 : mtg::mana_made(form.word).front().front().colours;
    // A colour that no cost needs is as good as any other such.
    const colour_set of_use = offered & made_->book.needed;
    for (std::size_t i = 0; i < mtg::colour_names.size(); ++i)
      if ((mtg::colour_at(i) & (of_use != 0 ? of_use : made.choices.empty() ? offered : 0)) != 0)
        made.choices.push_back(mtg::colour_at(i));
    if (made.names_a_type) made.choices = made_->creature_types;
    return made;
  }

  book_builder* made_;
  std::optional<int> turn_; // while it is in an effect
  bool is_in_loop_ = false;
};

} // namespace exodds::deck::detail::field
