#pragma once

// Lays out one turn: its stages, and the cards and actions that may be played in it, each with its effect.

#include <exodds/turns/detail/field/effect_compiler.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail::field {

class turn_compiler {
public:
  /// It adds to `endings` the address of each jump that is to go past the last turn.
  turn_compiler(book_builder& made, effect_compiler& effects, int turn, std::vector<std::size_t>& endings)
      : made_(&made), plan_(&made.plan), effects_(&effects), turn_(turn), endings_(&endings) {}

  /// Returns the address of its `play_op`.
  std::size_t compile() && {
    assembler& out = made_->out();
    rule_book& book = made_->book;
    made_->emit(op::begin_turn{static_cast<std::uint8_t>(turn_)}, {.frees_tags = true});
    std::vector<std::size_t> stages;
    if (book.waits_for(timing::upkeep)) stages.push_back(made_->emit(op::enter_stage{turn_stage::upkeep}));
    settling_.afterwards[0] = out.next_address();
    if (turn_ > 1 || plan_->draws_first)
      out.emit(deal_op{.from = deck_row, .to = hand_row, .cards = 1, .starts_turn = true});
    stages.push_back(made_->emit(op::enter_stage{turn_stage::playing}));
    settle_ = made_->emit(op::settle{});
    const std::size_t main = settling_.afterwards[1] = out.emit(play_op{});
    add_lines();
    stages.push_back(play_.exit = made_->emit(op::enter_stage{turn_stage::ending}));
    settling_.afterwards[2] = made_->emit(op::end_turn{});
    for (const std::size_t stage : stages) {
      made_->op_at<op::enter_stage>(stage).settle = settle_;
      out.at<rule_op>(stage).targets = {settle_};
    }
    rule_op& touched = out.at<rule_op>(settle_);
    touched.is_decision = !book.triggers.empty();
    touched.reads = made_->standing_reads;
    touched.flows = {{book.board_row, book.discard_row, out.every_kind()}};
    touched.targets = settling_.addresses;
    if (book.waits_for(timing::upkeep)) touched.targets.push_back(settling_.afterwards[0]);
    made_->op_at<op::settle>(settle_) = std::move(settling_);
    book.sieves.push_back(sieve());
    made_->finish_turn(main, std::move(play_), std::move(options_));
    return main;
  }

private:
  using verb = turn_option::verb;

  [[nodiscard]] option_sieve sieve() const {
    using need = option_sieve::need;
    option_sieve found(options_.size(), made_->book.kinds.size());
    for (std::size_t i = 0; i < options_.size(); ++i) {
      const turn_option& option = options_[i];
      if (option.what == verb::action || (option.what != verb::ability && option.from != hand_row))
        found.add(i);
      else
        for (const std::size_t kind : option.kinds)
          found.add(i, option.what == verb::ability ? need::card_in_play : need::card_in_hand, kind);
    }
    return found;
  }

  /// The triggers come in the book's order. The spells that the question asks for come first among the
  /// options.
  void add_lines() {
    const auto for_each_declaration = [&](const auto& visit) {
      for (const card_order& alike : made_->classes)
        for_each_line<declaration_step>(made_->minded.of_card[alike.front()].lines,
                                        [&](const declaration_step& form, const step_node& node) {
                                          in_context(node.place, [&] { visit(alike, form, node); });
                                        });
    };
    for (const bool is_asked : {true, false}) {
      std::map<std::size_t, unsigned> actions;
      for_each_declaration([&](const card_order& alike, const declaration_step& form, const step_node& node) {
        if (!form.is_set_off() &&
            is_asked == (form.is_card && made_->minded.of_card[alike.front()].is_cast_asked))
          add_option(alike, form, node, actions[alike.front()]);
      });
    }
    unsigned none = 0;
    for_each_line<declaration_step>(
        plan_->of_no_card, [&](const declaration_step& form, const step_node& node) {
          in_context(node.place, [&] {
            if (form.is_set_off())
              throw bad_input(quote(form.name) + " is no card of the list, so nothing can set it off");
            add_option({}, form, node, none);
          });
        });
    for_each_declaration(
        [&](const card_order& /*alike*/, const declaration_step& form, const step_node& /*node*/) {
          if (!form.is_set_off()) return;
          settling_.addresses.push_back(made_->out().next_address());
          effects_->compile_effect(form.blocks[0], turn_);
          made_->out().emit(jump_op{settle_});
        });
  }

  [[nodiscard]] verb verb_of(const listed_card& card, const declaration_step& form) const {
    if (!form.is_card) return form.moves_card ? verb::from_pile : verb::ability;
    if (plan_->is_magic) return card.printed.is == role::land ? verb::land : verb::cast;
    const destination how(form.path.to);
    if (how.is_in_play() && how.is_tapped) return verb::set;
    return how.is_in_play() && card.printed.is == role::monster && fold(form.once) == "summon"
               ? verb::summon
               : verb::activate;
  }

  static bool has_step(const step_list& block, field_step::verb what) {
    bool found = false;
    for_each_step(block, [&]<class Form>(const Form& form, const step_node& /*node*/) {
      if constexpr (std::same_as<Form, field_step>) found = found || form.what == what;
    });
    return found;
  }

  /// Each copy in play may use an action once a turn, unless it has a tag or may be used often. `actions`
  /// counts those.
  void add_option(const card_order& alike, const declaration_step& form, const step_node& node,
                  unsigned& actions) {
    rule_book& book = made_->book;
    const bool is_goal = !alike.empty() && form.is_card && made_->minded.of_card[alike.front()].is_cast_asked;
    const listed_card* card = alike.empty() ? nullptr : &plan_->cards[alike.front()];
    const bool ends_game = card != nullptr && form.is_card && card->harms != harm::never;
    if (plan_->result(form.test, is_goal, turn_) == false ||
        (ends_game && turn_ < plan_->turns && !book.is_won_by_casting))
      return;

    turn_option option{card == nullptr ? verb::action : verb_of(*card, form), made_->kinds_of(alike)};
    option.cost = card == nullptr ? price(form.cost.value_or("")) : cost_of(*plan_, *card, form);
    if (option.cost.uses_its_card() && option.what != verb::ability)
      throw bad_input("only an action of a card in play can cost more than mana and energy");
    made_->assumes_targets = is_goal;
    option.allowed = made_->test_of(form.test);
    made_->assumes_targets = false;
    option.takes_land_drop =
        plan_->is_magic && (fold(form.once) == "land" || (option.what == verb::land && form.once.empty()));
    option.draws = std::any_of(form.blocks[0].begin(), form.blocks[0].end(), [](const step_ptr& one) {
      const auto* drawing = std::get_if<draw_step>(&one->form);
      return drawing != nullptr && fold(drawing->path.to) == "hand";
    });
    if (option.what == verb::ability && form.when == timing::at_will && form.once.empty()) {
      require_range("the number of one card's actions", actions + 1, 0, 8);
      option.used_bit = static_cast<std::uint8_t>(1U << actions++);
    }

    play_option listed{};
    listed.name = form.name;
    listed.place = node.place;
    listed.tag = option.takes_land_drop ? 0 : made_->machine.bit_of(form.once);
    listed.may_repeat = listed.tag == 0 && option.used_bit == 0 && !option.takes_land_drop;
    listed.to = book.board_row;
    listed.target = made_->out().next_address();
    listed.test.tallies = option.allowed.reads;
    if (fold(form.once) == "game") book.tags_for_the_game |= listed.tag;

    if (option.cost.has_mana())
      made_->emit(op::pay{option.cost, option.what == verb::cast}, {.is_decision = true});
    if (option.cost.sacrifices || option.cost.exerts || option.cost.counters != 0 || option.cost.energy != 0)
      made_->emit(op::give_up{option.cost});
    if (form.moves_card)
      compile_card(alike, form, option, listed);
    else
      effects_->compile_effect(form.blocks[0], turn_);
    listed.deals = made_->out().deals_since(listed.target);
    if (ends_game) made_->emit(op::end_game{});
    const std::size_t last = made_->out().emit(jump_op{settle_});
    if (ends_game) endings_->push_back(last);
    play_.options.push_back(std::move(listed));
    options_.push_back(std::move(option));
  }

  void compile_card(const card_order& alike, const declaration_step& form, turn_option& option,
                    play_option& listed) {
    const rule_book& book = made_->book;
    const listed_card& card = plan_->cards[alike.front()];
    const block_list faces = option.kinds;
    if (card.card != alike.front()) {
      option.face = made_->kind_of(alike.front());
      option.kinds = {made_->kind_of(card.card)};
    }
    const bool is_commanded =
        plan_->cards[card.card].is_commander && fold(form.path.from) == "hand" && form.is_card;
    option.from = is_commanded ? book.command_row.value() : made_->row(form.path.from);
    if (made_->out().hides(option.from))
      throw bad_input(
          concat("a card cannot be played from ", quote(form.path.from), ", which is a hidden zone"));
    listed.is_card = option.from == hand_row;
    if (listed.is_card) listed.kinds = option.kinds;
    listed.test.tallies.push_back({option.from, option.kinds});

    const landing to = made_->landing_of(form.path.to);
    const bool enters = to.row == book.board_row, is_hidden = made_->out().hides(to.row);
    const bool is_normal_summon = enters && card.printed.is == role::monster && fold(form.once) == "summon";
    if (!to.how.is_late && !enters && !is_hidden) option.early_row = to.row;
    option.is_special_summon = enters && card.printed.is == role::monster && !is_normal_summon;
    option.is_own_way = to.how.is_own_way;
    option.tributes = is_normal_summon ? tributes_for(card.printed.level) : 0;
    if (option.tributes != 0)
      made_->machine.compile(
          nodes_of({choose_exactly(option.tributes, "monster", {"board", "discard, as a cost"}),
                    when(!has("done"), {step(field_step{field_step::verb::forfeit})})}));

    // A cost in the effect may yet fail, and the spell is then not cast.
    const bool has_costs = to.how.is_late && has_step(form.blocks[0], field_step::verb::forfeit);
    option.may_win = book.is_won_by_casting && option.what == verb::cast &&
                     made_->minded.of_card[alike.front()].is_cast_asked && !has_costs;
    if (has_costs) effects_->compile_effect(form.blocks[0], turn_);
    if (form.is_card && (book.waits_for(timing::casting) || (book.cast_row && option.what == verb::cast)))
      made_->emit(op::note_play{option.what == verb::cast},
                  {.flows = {{book.board_row, book.cast_row.value_or(book.board_row), faces}}});
    if (to.how.is_late && !has_costs) effects_->compile_effect(form.blocks[0], turn_);
    const std::size_t row = is_hidden ? made_->out().seen_row() : to.row;
    made_->emit(op::send{{row, to.how}, is_normal_summon, row == option.from},
                {.flows = {{option.from, row, option.kinds}}});
    if (is_hidden) made_->out().put_seen_cards(to.row, top_order::random);
    if (!to.how.is_late) effects_->compile_effect(form.blocks[0], turn_);
  }

  book_builder* made_;
  const game_plan* plan_;
  effect_compiler* effects_;
  int turn_;
  std::vector<std::size_t>* endings_;
  std::size_t settle_ = 0;
  op::settle settling_;
  play_op play_;
  std::vector<turn_option> options_;
};

} // namespace exodds::deck::detail::field
