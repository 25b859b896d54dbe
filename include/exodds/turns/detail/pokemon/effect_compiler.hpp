#pragma once

// Compiles the steps that touch the board. The machine compiles all others.

#include <exodds/deck/choices.hpp>
#include <exodds/turns/detail/pokemon/book_builder.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail::ptcg {

class effect_compiler {
public:
  explicit effect_compiler(book_builder& made) : made_(&made) {}

  /// Returns the op that it starts with, if the card cannot be played unless that is possible.
  std::optional<std::size_t> compile_effect(const step_list& effect, int turn) {
    turn_ = turn;
    is_in_effect_ = true;
    first_op_.reset();
    start_ = made_->out().next_address();
    made_->machine.compile(effect);
    is_in_effect_ = false;
    start_.reset();
    return first_op_;
  }

  /// Whether it was a step of that sort.
  bool compile(const step_node& node) {
    return std::visit([&](const auto& form) { return this->compile(form); }, node.form);
  }

private:
  using verb = op::place::verb;

  template <class Form>
  bool compile(const Form& form) {
    if constexpr (one_of_forms<Form, declaration_step, attack_step, rule_step, play_step, turns_step>)
      refuse_in_effect(form.write());
    if constexpr (requires { form.path; }) {
      if (touches_board(form.path))
        throw bad_input(
            "only 'choose', or 'move' with one group or all, can put cards in play or take them from it");
    }
    if constexpr (requires { form.rest; }) {
      if (board_place::named(fold(form.rest))) throw bad_input("the rest of a 'look' cannot go into play");
    }
    return false;
  }

  static bool touches_board(const route& path) {
    return spot_named(path.from) || board_place::named(fold(path.to));
  }

  bool compile(const choose_step& form) {
    if (touches_board(form.path)) compile_move(form);
    return touches_board(form.path);
  }

  bool compile(const move_step& form) {
    if (!is_in_effect_ && fold(form.path.from) == "prizes") made_->emit(op::take_prizes{form.cards});
    if (form.wanted.groups.size() != 1 || form.wanted.then_at_random) return compile<move_step>(form);
    return compile(choose_step{form.cards, form.wanted.groups.front(), form.path, true});
  }

  bool compile(const move_all_step& form) {
    const std::optional<spot> from = spot_named(form.path.from);
    if (!from || form.group || from == spot::attached || from == spot::beneath ||
        board_place::named(fold(form.path.to)))
      return compile(choose_step{most_cards, form.group.value_or("any"), form.path, true});
    compile_lift({most_cards, "any", form.path, true}, true);
    return true;
  }

  /// Cards that are drawn into play pass through a pile.
  bool compile(const draw_step& form) {
    if (!touches_board(form.path)) return false;
    compile_steps({draw(form.cards, "drawn"), move_all({"drawn", form.path.to})});
    return true;
  }

  void compile_steps(const steps& block) { made_->machine.compile(nodes_of(block)); }

  void compile_move(const choose_step& form) {
    const std::optional<board_place> place = board_place::named(fold(form.path.to));
    if (!place) return compile_lift(form, false);
    const std::string zone(spot_names[static_cast<std::size_t>(place->where)]);
    place_step placing{place_step::verb::attach,
                       form.cards,
                       form.group,
                       form.path.from,
                       {"any", zone},
                       form.is_exact,
                       false,
                       place->at_once,
                       place->skips_stage};
    if (place->where == spot::attached) placing.whom.zone = "board";
    if (!place->is_for_pokemon()) return compile_placing(placing, verb::attach);
    const auto has_any = [&](bool (*is_wanted)(const listed_card&)) {
      return !made_->members(form.group, is_wanted).empty();
    };
    if (fold(form.group) != "any" &&
        has_any([](const listed_card& one) { return !one.is_pokemon() && one.printed.is != role::blank; }))
      throw bad_input(
          concat(quote(form.group), " has cards that cannot go", write_destination(form.path.to)));
    const bool has_basics = has_any([](const listed_card& one) { return one.printed.is == role::basic; });
    const auto put_basics = [&] {
      compile_placing(placing, place->where == spot::active ? verb::fill_active : verb::bench, true);
    };
    if (!has_any([](const listed_card& one) { return one.printed.is == role::evolution; }))
      return put_basics();
    if (has_basics) put_basics();
    if (has_basics) { // the player takes Basics or evolutions, but not both
      first_op_.reset();
      placing.how = place_step::verb::evolve;
      return compile_steps({when(!has("done"), {step(placing)})});
    }
    compile_placing(placing, verb::evolve);
    if (!place->twice) return;
    placing.how = place_step::verb::evolve;
    placing.cards = 1;
    placing.group = "evolution";
    placing.whom.zone = "that";
    placing.is_exact = placing.skips_stage = false;
    placing.is_at_once = true;
    compile_steps({when(has("done"), {step(placing)})});
  }

  bool compile(const place_step& form) {
    compile_placing(form, static_cast<verb>(form.how));
    return true;
  }

  /// Call it before the first instruction of an op.
  bool note_if_first() {
    if (start_ != made_->out().next_address()) return false;
    first_op_ = made_->book.ops.size();
    return true;
  }

  [[nodiscard]] card_order cards_to_place(const place_step& form, verb how, bool is_for_basics) const {
    if (how == verb::attach) {
      const card_order usual = made_->members(form.group, [](const listed_card& one) {
        return (one.printed.is == role::energy || one.printed.is == role::tool) && !one.printed.is_barred;
      });
      const bool is_named = fold(form.group) != "any" && usual.empty();
      return is_named
                 ? made_->members(form.group, [](const listed_card& one) { return !one.printed.is_barred; })
                 : usual;
    }
    return made_->members(form.group, [&](const listed_card& one) {
      if (how == verb::exchange) return one.is_pokemon() && !one.printed.is_barred;
      const bool fits = how == verb::evolve ? one.printed.is == role::evolution
                        : is_for_basics     ? one.printed.is == role::basic
                                            : one.is_pokemon();
      return fits && one.may_enter();
    });
  }

  void require_searchable(const std::string& zone) {
    if (made_->row(zone) != deck_row && made_->out().hides(made_->row(zone)))
      throw bad_input(concat("the player cannot choose from ", quote(zone), ", which is a hidden zone"));
  }

  void compile_placing(const place_step& form, verb how, bool is_for_basics = false) {
    assembler& out = made_->out();
    const std::optional<spot> in_play = spot_named(form.from);
    if (in_play && how != verb::attach)
      throw bad_input(concat("a Pokémon cannot be put in play from ", quote(form.from)));
    const std::size_t source = in_play ? made_->book.board_row : made_->row(form.from);
    const bool is_search = out.hides(source);
    if (!in_play) require_searchable(form.from);
    const card_order names = cards_to_place(form, how, is_for_basics);
    if (how == verb::attach) made_->let_attach(names);
    const std::size_t from = is_search ? out.searched_row() : source;
    rule_op touched{.flows = {{from, made_->book.board_row, made_->kinds_of(names)}}, .is_decision = true};
    if (how == verb::exchange) touched.flows.push_back({made_->book.board_row, from, out.every_kind()});
    made_->read_classes(names, touched.reads);
    op::place placing{how,
                      from,
                      made_->kinds_of(names),
                      made_->selector_of(form.whom, touched.reads),
                      0,
                      form.cards,
                      form.is_different,
                      form.is_at_once,
                      form.skips_stage};
    if (in_play) placing.from = *in_play;
    // A search may find nothing, but a card that is played for what all can see must do something.
    const bool is_first = note_if_first();
    placing.least = form.is_exact                                                            ? form.cards
                    : is_first && !is_search && is_in_effect_ && fold(form.from) != "looked" ? 1
                                                                                             : 0;
    if (is_search) out.emit(search_op{deck_row, from});
    made_->emit(std::move(placing), std::move(touched));
    if (is_search) out.emit(put_op{from, deck_row});
  }

  void compile_lift(const choose_step& form, bool takes_everything) {
    assembler& out = made_->out();
    const std::size_t destination = made_->row(form.path.to);
    const std::size_t to = out.hides(destination) ? out.seen_row() : destination;
    const card_order names = made_->cards.members(form.group);
    note_if_first();
    made_->emit(op::lift{spot_named(form.path.from).value(), takes_everything, made_->mask_of(names), to,
                         form.is_exact ? form.cards : 0, form.cards},
                {.reads = {{made_->book.board_row, made_->kinds_of(names)}},
                 .flows = {{made_->book.board_row, to, out.every_kind()}},
                 .is_decision = true});
    if (out.hides(destination)) out.put_seen_cards(destination, top_order::chosen);
  }

  bool compile(const choose_different_step& form) {
    if (touches_board(form.path)) return compile<choose_different_step>(form);
    require_searchable(form.path.from);
    const card_order names = made_->cards.members(form.group);
    made_->out().emit_move(form.path, top_order::chosen, [&](std::size_t from, std::size_t to) {
      rule_op touched{.flows = {{from, to, made_->kinds_of(names)}}, .is_decision = true};
      made_->read_classes(names, touched.reads);
      made_->emit(op::choose_different{from, to, made_->kinds_of(names), form.cards}, std::move(touched));
    });
    return true;
  }

  bool compile(const deed_step& form) {
    rule_op touched{.is_decision = true};
    const selector whom = made_->selector_of(form.whom, touched.reads);
    if (form.has_object()) note_if_first();
    made_->emit(op::deed{form.what, form.counters, whom}, std::move(touched));
    return true;
  }

  bool compile(const if_step& form) {
    const std::optional<bool> known =
        foregone(made_->cards, made_->plan)
            .result(form.test, is_in_effect_ ? std::optional(turn_) : std::nullopt);
    if (known) {
      made_->machine.compile(form.blocks[*known ? 0 : 1]);
      return true;
    }
    made_->emit_branch<op::branch>(made_->test_of(form.test), form);
    return true;
  }

  /// The head is the last op so far, and the body goes back to it.
  template <class Head>
  void compile_loop(std::size_t head, const step_list& body, bool& is_inside) {
    if (std::exchange(is_inside, true))
      throw bad_input("a 'pick' or a 'for each' cannot stand inside another of its kind");
    made_->machine.compile(body);
    is_inside = false;
    made_->out().emit(jump_op{head});
    made_->op_at<Head>(head).exit = made_->out().next_address();
    made_->out().at<rule_op>(head).targets = {made_->out().next_address()};
  }

  bool compile(const pick_step& form) {
    const board_test test = made_->test_of(form.test);
    rule_op touched{.reads = test.reads, .is_decision = true};
    const selector whom = made_->selector_of(form.whom, touched.reads);
    note_if_first();
    compile_loop<op::pick>(
        made_->emit(op::pick{whom, test, (std::min)(form.cards, largest_bench + 1)}, std::move(touched)),
        form.blocks[0], is_in_pick_);
    return true;
  }

  bool compile(const times_step& form) {
    const tally counted = made_->tally_of(form.counted);
    made_->require_face_up(counted, to_string(form.counted));
    made_->emit(op::count_repeats{counted}, {.reads = {made_->in_rows(counted)}});
    compile_loop<op::repeat>(made_->emit(op::repeat{}), form.blocks[0], is_in_repeat_);
    return true;
  }

  book_builder* made_;
  int turn_ = 0;
  std::optional<std::size_t> start_, first_op_;
  bool is_in_effect_ = false, is_in_pick_ = false, is_in_repeat_ = false;
};

} // namespace exodds::deck::detail::ptcg
