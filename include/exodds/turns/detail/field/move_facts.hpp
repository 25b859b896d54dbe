#pragma once

#include <exodds/turns/detail/field/board_facts.hpp>
#include <exodds/turns/detail/field/effect_rules.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <optional>
#include <span>
#include <variant>

namespace exodds::deck::detail::field {

/// What a plan is told of each move, such as "it plays a land that gives the commander a missing colour".
class move_facts {
public:
  static fact_counts counts(const rule_book& book) { return {aspects, trigger_at + book.triggers.size()}; }

  move_facts(const position& now, const fact_writer& facts)
      : now_(&now), of_program_(facts), of_board_(now, facts.after(now.of_program().counts())),
        own_(facts.after(now.of_program().counts() + board_facts::counts(now.book()))) {}

  void describe(const move_list& moves) && {
    const auto of_rule = [&](std::size_t rule, const player_move& move) {
      std::visit([&](const auto& op) { this->describe(op, move); }, now_->book().ops[rule]);
    };
    now_->of_program().describe(
        moves, of_program_, [&](const player_move& move) { describe_play(move); }, of_rule);
  }

private:
  // The aspects of a card.
  static constexpr std::size_t pays_at = 0, leaves_at = 1, touched_at = 2, aspects = 3;
  // The plain facts. Those of a source are for a land, and then for any other.
  static constexpr std::size_t tapped_at = 0, new_colour_at = 2, fixes_at = 3, fixes_with_hand_at = 4,
                               fixes_now_at = 5, enables_at = 6, for_each_source = 9;
  static constexpr std::size_t left_at = 2 * for_each_source, tapped_target_at = left_at + 5,
                               named_at = tapped_target_at + 1, trigger_at = named_at + 8;

  const mana_outlook& mana() {
    if (!mana_) mana_.emplace(*now_);
    return *mana_;
  }

  const rough_mana& with_hand() {
    if (!with_hand_) with_hand_ = mana().with_lands_in_hand(*now_);
    return *with_hand_;
  }

  void describe_play(const player_move& move) {
    const turn_option& option = now_->book().options[now_->mine.turn.number][move.option];
    if (move.kind != player_move::none && now_->book().kinds[move.kind].is != role::spell &&
        !option.early_row)
      of_board_.add_permanent(option.face == no_kind ? move.kind : option.face);
    if (!now_->book().is_magic) return;
    if (option.cost.has_mana())
      own_.add_value<5>(left_at, mana().left.total - option.cost.mana.front().size());
    if (move.kind != player_move::none)
      describe_source(option.face == no_kind ? move.kind : option.face, false);
  }

  /// For a card that comes into play, or to the hand.
  void describe_source(std::size_t face, bool is_tapped) {
    const rule_book& book = now_->book();
    const card_kind& card = book.kinds[face];
    const colour_set colours = card.usual_mana.colours;
    if (card.is != role::land && card.usual_mana.amount == 0 && colours == 0) return;
    const std::size_t first = card.is == role::land ? 0 : for_each_source;
    is_tapped =
        is_tapped || card.is_creature || now_->own_amount(rule_step::change::enters_tapped, face) != 0;
    own_.add(first + tapped_at + (is_tapped ? 1U : 0U));
    own_.add_if((colours & ~mana().next.colours()) != 0, first + new_colour_at);
    const auto is_fixed = [&](rough_mana some, const price& cost) {
      const int missing = some.colours_missing(cost);
      some.add(colours, card.usual_mana.amount);
      return missing != 0 && some.colours_missing(cost) < missing;
    };
    for (const aim& wanted : std::span(book.aims).first((std::min)(book.aims.size(), most_aims))) {
      own_.add_if(!is_tapped && now_->mine.turn.number == book.last_turn &&
                      is_fixed(mana().left, wanted.cost),
                  first + fixes_now_at);
      if (!is_fixed(mana().next, wanted.cost)) continue;
      own_.add(first + fixes_at);
      own_.add_if(is_fixed(with_hand(), wanted.cost), first + fixes_with_hand_at);
    }
    if (card.is == role::land) describe_spells_enabled(card, is_tapped);
  }

  /// Whether a land lets a spell in hand be cast this turn or the next, or brings one a colour nearer.
  void describe_spells_enabled(const card_kind& land, bool is_tapped) {
    if (!spells_) {
      spells_.emplace();
      const std::size_t turn = now_->mine.turn.number;
      now_->book().sieves[turn].for_each(
          now_->cards[hand_row], [](const auto& /*note*/) {},
          [&](std::size_t index) {
            const turn_option& option = now_->book().options[turn][index];
            if (option.what == turn_option::verb::cast && option.from == hand_row)
              spells_->push_back(&option.cost);
            return false;
          });
    }
    rough_mana left = mana().left, next = mana().next;
    if (!is_tapped) left.add(land.usual_mana.colours, land.usual_mana.amount);
    next.add(land.usual_mana.colours, land.usual_mana.amount);
    bool is_enabled = false, is_enabled_next = false, is_nearer = false;
    for (const price* cost : *spells_) {
      const bool is_helped = next.colours_missing(*cost) < mana().next.colours_missing(*cost);
      is_enabled = is_enabled || (left.may_pay(*cost) && !mana().left.may_pay(*cost));
      is_enabled_next = is_enabled_next || (is_helped && cost->mana.back().size() <= next.total + 1);
      is_nearer = is_nearer || is_helped;
    }
    own_.add_if(is_enabled, enables_at);
    own_.add_if(is_enabled_next, enables_at + 1);
    own_.add_if(is_nearer, enables_at + 2);
  }

  void describe(const op::shift& op, const player_move& move) {
    const auto* from = std::get_if<std::size_t>(&op.from);
    if (from == nullptr) return describe_permanent(leaves_at, move.target);
    now_->of_program().describe_transfer(move.kind, *from, op.to.row, of_program_);
    if (op.to.row == now_->book().board_row) of_board_.add_permanent(now_->book().kinds[move.kind].front);
    if (now_->book().is_magic && (op.to.row == now_->book().board_row || op.to.row == hand_row))
      describe_source(move.kind, op.to.how.is_tapped);
  }

  void describe(const op::pay& op, const player_move& move) {
    if (!in_reach_) payments_ = payments_for(*now_, in_reach_.emplace(*now_), op);
    const mtg::payment& paid = payments_[move.option];
    const auto describe_use = [&](std::size_t one) { own_.add(pays_at, now_->mine.at[one].face); };
    (void)in_reach_->pool_after(paid, describe_use);
    for (std::size_t i = 0; i < paid.used.size(); ++i)
      if (paid.used[i].way != mtg::source_use::unused) describe_use(in_reach_->supply.sources[i].place);
  }

  void describe(const op::settle& /*op*/, const player_move& move) const {
    own_.add(trigger_at + now_->mine.waiting[move.option].trigger);
  }

  void describe(const op::deed& op, const player_move& move) {
    if (move.target != player_move::none) return describe_permanent(touched_at, move.target);
    own_.add(named_at +
             (op.names_a_type ? move.option : static_cast<std::size_t>(std::countr_zero(move.option))) % 8);
    own_.add_if(!op.names_a_type && (move.option & ~std::size_t{mana().next.colours()}) != 0, new_colour_at);
  }

  template <class Op>
  static void describe(const Op& /*op*/, const player_move& /*move*/) {}

  void describe_permanent(std::size_t aspect, std::size_t one) const {
    own_.add(aspect, now_->mine.at[one].face);
    own_.add_if(now_->mine.at[one].is_tapped, tapped_target_at);
  }

  const position* now_;
  fact_writer of_program_;
  board_facts of_board_;
  fact_writer own_;
  // These are worked out once, for the first move that needs them.
  std::optional<mana_outlook> mana_;
  std::optional<rough_mana> with_hand_;
  std::optional<mtg::few<const price*, 8>> spells_;
  std::optional<mana_in_reach> in_reach_;
  mtg::payments payments_;
};

} // namespace exodds::deck::detail::field
