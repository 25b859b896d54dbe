#pragma once

// Lays out one turn: its draw, the cards and actions that may be played in it, each with its effect, and its
// end.

#include <exodds/turns/detail/pokemon/effect_compiler.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail::ptcg {

class turn_compiler {
public:
  /// `standing_reads` is all that the rules may look at while a turn goes on.
  turn_compiler(book_builder& made, effect_compiler& effects, int turn,
                const std::vector<tally>& standing_reads)
      : made_(&made), effects_(&effects), sure_(made.cards, made.plan), turn_(turn),
        standing_reads_(&standing_reads) {}

  /// Returns the address of its `play_op`.
  std::size_t compile() && {
    assembler& out = made_->out();
    rule_book& book = made_->book;
    made_->emit(op::begin_turn{static_cast<std::uint8_t>(turn_)}, {.frees_tags = true});
    out.emit(deal_op{.from = deck_row, .to = hand_row, .cards = 1, .starts_turn = true});
    made_->emit(op::check_draw{}, {.reads = {{hand_row, {}}}});
    settle_ = made_->emit(op::settle{});
    const std::size_t main = out.emit(play_op{});
    for (const card_order& alike : made_->classes) add_options(alike);
    add_declarations(made_->plan.no_card, {});
    if (book.minds_places) add_retreat();
    play_.exit = settling_.when_ending =
        made_->emit(op::end_turn{settle_}, {.reads = *standing_reads_, .targets = {settle_}});
    settling_.while_playing = main;
    rule_op& touched = out.at<rule_op>(settle_);
    touched.is_decision = true;
    touched.flows = {{book.board_row, book.discard_row, out.every_kind()},
                     {book.stadium_row, book.discard_row, out.every_kind()}};
    if (book.played_row) touched.flows.push_back({hand_row, *book.played_row, out.every_kind()});
    touched.targets = {play_.exit};
    for (const op::trigger& one : settling_.triggers) {
      touched.targets.push_back(one.address);
      touched.reads.insert(touched.reads.end(), one.allowed.reads.begin(), one.allowed.reads.end());
    }
    made_->op_at<op::settle>(settle_) = std::move(settling_);
    book.sieves.push_back(sieve());
    made_->finish_turn(main, std::move(play_), std::move(options_));
    return main;
  }

private:
  using verb = turn_option::verb;

  /// A Pokémon and its Tool count as in play.
  [[nodiscard]] option_sieve sieve() const {
    const std::vector<card_kind>& kinds = made_->book.kinds;
    option_sieve found(options_.size(), kinds.size());
    for (std::size_t i = 0; i < options_.size(); ++i) {
      for (const std::size_t kind : play_.options[i].kinds)
        found.add(i, option_sieve::need::card_in_hand, kind);
      if (!play_.options[i].is_card && options_[i].holders.none()) found.add(i);
      for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        if (!options_[i].holders[kind]) continue;
        if (kinds[kind].is == role::basic || kinds[kind].is == role::evolution ||
            kinds[kind].is == role::tool)
          found.add(i, option_sieve::need::card_in_play, kind);
        else
          found.add(i);
      }
    }
    return found;
  }

  /// The option's effect is whatever is emitted next.
  turn_option& add_option(verb what, const std::string& name, const card_order& from_hand,
                          const std::string& tag) {
    play_option& option = play_.options.emplace_back();
    option.is_card = !from_hand.empty();
    option.name = name;
    option.tag = made_->machine.bit_of(tag);
    option.may_repeat = false;
    option.kinds = made_->kinds_of(from_hand);
    option.to = what == verb::stadium ? made_->book.stadium_row : made_->book.board_row;
    option.target = made_->out().next_address();
    if (tag == "game") made_->book.tags_for_the_game |= option.tag;
    if (what == verb::attach) made_->let_attach(from_hand);
    return options_.emplace_back(
        turn_option{.what = what, .ends_turn = what == verb::attack || tag == "attack"});
  }

  void end_option(const condition_ptr& test = nullptr, const step_list& effect = {},
                  const location& place = {}) {
    play_option& option = play_.options.back();
    option.place = place;
    options_.back().allowed = made_->test_of(test);
    option.test.tallies = options_.back().allowed.reads;
    options_.back().first_op = effects_->compile_effect(effect, turn_);
    option.deals = made_->out().deals_since(option.target);
    made_->out().emit(jump_op{settle_});
  }

  void add_options(const card_order& alike) {
    const std::size_t first = alike.front();
    const listed_card& card = made_->plan.cards[first];
    const bool is_played_plainly = add_declarations(card, alike);
    const concerns& minded = made_->minded;
    const bool is_base = made_->book.kinds[made_->out().kind_of()[first]].is_base;
    const bool plays_a_part =
        card.is_pokemon() ? minded.minds_places || is_base
                          : card.printed.is == role::energy && card.is_understood && minded.minds_places;
    const bool can_help = minded.is_counted_in_play[first] || minded.has_effect[first] || plays_a_part ||
                          (minded.minds_hand && (card.is_understood || card.is_pokemon()));
    if (is_played_plainly && can_help) add_plain_play(card, alike, "");
    std::size_t index = 0;
    card.for_each<attack_step>([&](const attack_step& form, const step_node& node) {
      ++index;
      if (form.blocks[0].empty() || turn_ > minded.last_attack_turn() ||
          !sure_.allows(form.test, turn_, !made_->plan.may_attack_early))
        return;
      turn_option& option = add_option(verb::attack, form.name, {}, "");
      option.holders = made_->mask_of(alike);
      option.attack = index - 1;
      in_context(node.place, [&] { end_option(nullptr, form.blocks[0], node.place); });
      // Unlike a card, an attack may be made for its later steps alone.
      if (form.blocks[0].size() > 1) options_.back().first_op.reset();
    });
  }

  void add_plain_play(const listed_card& card, const card_order& alike, const std::string& tag) {
    const role is = card.printed.is;
    if (!card.may_enter() || is == role::blank || is == role::item || is == role::supporter) return;
    const verb what = is == role::basic       ? verb::bench
                      : is == role::evolution ? verb::evolve
                      : is == role::stadium   ? verb::stadium
                                              : verb::attach;
    add_option(what, "", alike, is == role::energy ? "energy" : is == role::stadium ? "stadium" : tag);
    end_option();
  }

  /// Returns whether the rules still say how it is played from the hand.
  bool add_declarations(const listed_card& card, const card_order& alike) {
    bool is_played_plainly = true;
    unsigned actions = 0;
    card.for_each<declaration_step>([&](const declaration_step& form, const step_node& node) {
      const bool enters = form.is_card && card.is_pokemon() && spot_named(form.path.to);
      const bool is_allowed = sure_.allows(form.test, turn_, is_limited(card, form));
      is_played_plainly = is_played_plainly && (!form.is_card || (enters && !is_allowed));
      if (!is_allowed) return;
      in_context(node.place, [&] {
        if (enters) add_plain_play(card, alike, tag_of(card, form));
        if (enters || (form.when != timing::at_will && form.when != timing::often))
          add_trigger(card, alike, form);
        else if (form.is_card)
          add_card(card, alike, form, node.place);
        else
          add_action(card, alike, form, node.place, actions++);
      });
    });
    return is_played_plainly;
  }

  void add_card(const listed_card& card, const card_order& alike, const declaration_step& form,
                const location& place) {
    const verb what = spot_named(form.path.to)          ? verb::attach
                      : fold(form.path.to) == "stadium" ? verb::stadium
                                                        : verb::trainer;
    const std::string tag = tag_of(card, form);
    add_option(what, form.name, alike, what == verb::stadium && tag.empty() ? "stadium" : tag);
    if (what == verb::trainer) {
      assembler& out = made_->out();
      const std::size_t to = made_->row(form.path.to);
      play_.options.back().to = out.hides(to) ? out.seen_row() : to;
      play_.options.back().may_repeat = tag.empty();
      if (out.hides(to)) out.put_seen_cards(to, top_order::random);
    }
    end_option(form.test, form.blocks[0], place);
  }

  /// Each copy in play may use it once a turn, unless it has a tag or may be used often.
  void add_action(const listed_card& card, const card_order& alike, const declaration_step& form,
                  const location& place, unsigned number) {
    constexpr unsigned bits_each = 4;
    const bool is_held = !alike.empty() && card.printed.is != role::stadium;
    const bool is_once_each = form.once.empty() && form.when == timing::at_will && !alike.empty();
    const bool has_bit = is_once_each && is_held && number < bits_each && card.printed.is != role::energy;
    const std::string tag = is_once_each && !has_bit ? concat(form.name, ' ', number) : tag_of(card, form);
    turn_option& option = add_option(is_held ? verb::ability : verb::action, form.name, {}, tag);
    option.holders = made_->mask_of(alike);
    if (has_bit)
      option.used_bit = static_cast<std::uint8_t>(1U << (number + (card.is_pokemon() ? 0 : bits_each)));
    option.shifts_energy = form.when == timing::often && shifts_energy(form.blocks[0]);
    play_.options.back().may_repeat = tag.empty() && !has_bit && !option.shifts_energy;
    for (const std::size_t kind : made_->kinds_of(alike)) made_->book.kinds[kind].has_action = true;
    end_option(form.test, form.blocks[0], place);
  }

  void add_trigger(const listed_card& card, const card_order& alike, const declaration_step& form) {
    if (form.blocks[0].empty()) return;
    const timing when = form.is_card ? timing::played : form.when;
    op::trigger& waiting = settling_.triggers.emplace_back();
    waiting.name = form.name;
    waiting.holders = made_->mask_of(alike);
    waiting.bit = when == timing::turn_end && !card.is_pokemon() ? tool_bit : bit_of(when);
    if (when == timing::turn_end && card.printed.is == role::energy) {
      require_range("the number of Energy cards that act at the end of a turn", ++ending_energy_, 0, 2);
      waiting.bit = static_cast<std::uint8_t>(ending_energy_);
    }
    waiting.tag = form.is_card ? 0 : made_->machine.bit_of(form.once);
    if (!form.is_card && fold(form.once) == "game") made_->book.tags_for_the_game |= waiting.tag;
    waiting.allowed = made_->test_of(form.test);
    waiting.address = made_->out().next_address();
    effects_->compile_effect(form.blocks[0], turn_);
    made_->out().emit(jump_op{settle_});
  }

  void add_retreat() {
    add_option(verb::retreat, "retreat", {}, "retreat");
    made_->emit(op::pay_retreat{}, {.is_decision = true});
    end_option();
  }

  book_builder* made_;
  effect_compiler* effects_;
  foregone sure_;
  int turn_;
  const std::vector<tally>* standing_reads_;
  std::size_t settle_ = 0;
  int ending_energy_ = 0;
  op::settle settling_;
  play_op play_;
  std::vector<turn_option> options_;
};

} // namespace exodds::deck::detail::ptcg
