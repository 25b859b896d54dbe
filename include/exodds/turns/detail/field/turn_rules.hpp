#pragma once

// The course of a turn in Magic or Yu-Gi-Oh, and what may be done in it.

#include <exodds/turns/detail/field/effect_rules.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace exodds::deck::detail::field {

inline void apply(position& now, const op::begin_turn& op, const player_move& /*chosen*/) {
  const rule_book& book = now.book();
  board& mine = now.mine;
  mine.turn = {.number = op.number};
  for (slot place = 0; place < mine.size(); ++place) {
    const bool stays_tapped =
        !book.is_magic || mine.at[place].is_exerted || now.has_rule(rule_step::change::stays_tapped, place);
    permanent& one = mine.at[place];
    one.is_tapped = one.is_tapped && stays_tapped;
    one.is_new = one.is_exerted = false;
    one.used = 0;
  }
  for (const std::optional<std::size_t>& marks : {book.played_row, book.summoned_row, book.forbidden_row})
    if (marks) clear(now.cards[*marks]);
  now.cards.tags_used &= book.tags_for_the_game;
  if (mine.waiting.empty()) mine.tidy();
  go_on(now);
}

inline void apply(position& now, const op::enter_stage& op, const player_move& /*chosen*/) {
  const rule_book& book = now.book();
  turn_state& turn = now.mine.turn;
  for (std::size_t i = 0;
       op.stage == turn_stage::ending && turn.number == book.last_turn && i < book.gauges.size(); ++i)
    if (book.gauges[i].what == measure::payment && book.gauges[i].value != 0 &&
        now.in_effect().count(first_gauge + i, block_list()) != 0)
      turn.could_pay |= static_cast<std::uint8_t>(book.gauges[i].value);
  turn.stage = op.stage;
  now.mine.pool.clear();
  set_off_all(now, op.stage == turn_stage::upkeep    ? timing::upkeep
                   : op.stage == turn_stage::playing ? timing::main_phase
                                                     : timing::turn_end);
  now.cards.next = op.settle;
}

/// On the last turn the question still sees the monsters that are about to leave.
inline void apply(position& now, const op::end_turn& /*op*/, const player_move& /*chosen*/) {
  const rule_book& book = now.book();
  for (slot one = 0; now.mine.turn.number < book.last_turn && one < now.mine.size(); ++one)
    if (const fate end = now.mine.at[one].end; end != fate::stays)
      leave(now, one, end == fate::banished ? book.banished_row.value() : book.discard_row, false);
  now.mine.pool.clear();
  go_on(now);
}

inline void apply(position& now, const op::end_game& /*op*/, const player_move& /*chosen*/) {
  now.mine.turn.stage = turn_stage::ending;
  go_on(now);
}

// Between effects. A move's option is the place of an action that waits, and stopping declines all that are
// left.

inline bool may_run(const position& now, const pending& waiting) {
  const trigger& one = now.book().triggers[waiting.trigger];
  return (now.cards.tags_used & one.tag) == 0 && one.allowed.holds({&now, waiting.self, waiting.target});
}

inline void list(const position& now, const op::settle& /*op*/, move_list& moves) {
  const std::vector<pending>& waiting = now.mine.waiting;
  bool is_all_optional = true;
  for (std::size_t i = 0; i < waiting.size(); ++i) {
    if (!may_run(now, waiting[i]) || (i != 0 && waiting[i] == waiting[i - 1])) continue;
    moves.push_back({.option = i});
    is_all_optional = is_all_optional && now.book().triggers[waiting[i].trigger].is_optional;
  }
  if (is_all_optional) moves.emplace_back();
}

inline void apply(position& now, const op::settle& op, const player_move& chosen) {
  board& mine = now.mine;
  if (chosen.is_stop()) {
    mine.waiting.clear();
    mine.tidy();
    now.cards.next = op.afterwards[static_cast<std::size_t>(mine.turn.stage)];
    return;
  }
  const pending run = mine.waiting[chosen.option];
  mine.waiting.erase(mine.waiting.begin() + static_cast<std::ptrdiff_t>(chosen.option));
  mine.turn.self = run.self;
  mine.turn.target = run.target;
  mine.turn.is_done = false;
  now.cards.tags_used |= now.book().triggers[run.trigger].tag;
  now.cards.next = op.addresses[run.trigger];
}

/// The position is left as it was.
inline bool wins_by_casting(position& now, kind_id face) {
  cell& casts = now.cards[now.book().cast_row.value()][face];
  ++casts;
  const bool wins = now.book().question.holds({&now});
  --casts;
  return wins;
}

/// What the player may do next in a turn.
class turn_moves {
public:
  turn_moves(position& now, move_list& moves) : now_(&now), moves_(&moves) {}

  /// Stopping comes first, unless a spell wins the game. The position is left as it was.
  void list(const play_op& turn) {
    const std::vector<turn_option>& all = now_->book().options[now_->mine.turn.number];
    const bool may_play_a_land = may_play_land(*now_);
    const auto for_each_in_play = [&](const auto& note) {
      for (const permanent& one : now_->mine.at) note(one.face);
    };
    moves_->emplace_back();
    now_->book().sieves[now_->mine.turn.number].for_each(
        now_->cards[hand_row], for_each_in_play, [&](std::size_t index) {
          index_ = index;
          option_ = &all[index];
          if ((now_->cards.tags_used & turn.options[index].tag) != 0 ||
              (option_->takes_land_drop && !may_play_a_land) ||
              (option_->draws && now_->mine.turn.are_draws_forbidden))
            return false;
          if (option_->what == verb::ability) list_abilities();
          if (option_->what == verb::action) offer(player_move::none, nobody, no_kind);
          return option_->what != verb::ability && option_->what != verb::action && list_cards();
        });
  }

private:
  using verb = turn_option::verb;

  /// `face` is that of a spell.
  bool offer(std::size_t kind, slot holder, kind_id face) {
    const price& cost = option_->cost;
    if (!can_give(*now_, holder, cost) || (cost.has_mana() && !can_pay_mana(holder, face)) ||
        !option_->allowed.holds({now_, holder}))
      return false;
    moves_->push_back({index_, kind, holder == nobody ? player_move::none : holder});
    return true;
  }

  bool can_pay_mana(slot holder, kind_id face) {
    if (!mana_) mana_.emplace(*now_);
    return can_pay(*now_, *mana_, option_->cost, face) &&
           (!option_->cost.taps || can_pay(*now_, mana_in_reach(*now_, holder), option_->cost));
  }

  void list_abilities() {
    const board& mine = now_->mine;
    for (slot one = 0; one < mine.size(); ++one) {
      const permanent& holder = mine.at[one];
      if (std::find(option_->kinds.begin(), option_->kinds.end(), holder.face) == option_->kinds.end())
        continue;
      const bool is_ready = now_->book().is_magic ||
                            (option_->cost.flips ? holder.is_tapped && !holder.is_new : !holder.is_tapped);
      if (is_ready && !holder.is_negated && (holder.used & option_->used_bit) == 0 &&
          !mine.repeats_another(one))
        offer(player_move::none, one, no_kind);
    }
  }

  [[nodiscard]] bool rules_allow(std::size_t kind) const {
    if (now_->book().is_magic) return true;
    if (now_->book().kinds[kind].is != role::monster)
      return option_->what == verb::from_pile || has_room_for(*now_, kind);
    if (option_->what == verb::summon || option_->what == verb::set)
      return may_normal_summon(*now_, option_->tributes);
    return !option_->is_special_summon || may_special_summon(*now_, kind, option_->is_own_way);
  }

  /// Moves the card to where its condition finds it, or back.
  void lift(std::size_t kind, int cards) {
    const auto add = [&](std::size_t row, int more) {
      now_->cards[row][kind] = static_cast<cell>(now_->cards[row][kind] + more);
    };
    add(option_->from, -cards);
    if (option_->early_row) add(*option_->early_row, cards);
    if (now_->book().played_row && option_->what != verb::from_pile) add(*now_->book().played_row, cards);
  }

  /// Returns whether one wins the game, and so is the only move.
  bool list_cards() {
    for (const std::size_t kind : option_->kinds) {
      if (now_->cards[option_->from][kind] == 0 || !rules_allow(kind)) continue;
      const kind_id face = option_->face == no_kind ? static_cast<kind_id>(kind) : option_->face;
      lift(kind, 1);
      const bool is_offered = offer(kind, nobody, option_->what == verb::cast ? face : no_kind);
      lift(kind, -1);
      if (!is_offered || !option_->may_win || !wins_by_casting(*now_, face)) continue;
      moves_->erase(moves_->begin(), moves_->end() - 1);
      return true;
    }
    return false;
  }

  position* now_;
  move_list* moves_;
  std::optional<mana_in_reach> mana_;
  const turn_option* option_ = nullptr;
  std::size_t index_ = 0;
};

inline void apply(position& now, const play_op& turn, const player_move& chosen) {
  using verb = turn_option::verb;
  if (chosen.is_stop()) return void(now.cards.next = turn.exit);
  const rule_book& book = now.book();
  turn_state& state = now.mine.turn;
  const turn_option& option = book.options[state.number][chosen.option];
  now.cards.tags_used |= turn.options[chosen.option].tag;
  now.cards.next = turn.options[chosen.option].target;
  state.has_moved = book.minds_moves;
  if (option.cost.attacks) now.mine.pool.clear();
  if (option.cost.attacks || state.combat == combat_stage::attacking)
    state.combat = option.cost.attacks ? combat_stage::attacking : combat_stage::past;
  if (option.takes_land_drop) raise_count(state.lands_played, 1);
  if (chosen.target != player_move::none) {
    state.self = static_cast<slot>(chosen.target);
    permanent& holder = now.mine.at[state.self];
    holder.used |= option.used_bit;
    holder.is_tapped = option.cost.taps || (holder.is_tapped && !option.cost.flips);
  }
  if (chosen.kind == player_move::none) return;
  --now.cards[option.from][chosen.kind];
  if (book.played_row && option.what != verb::from_pile) ++now.cards[*book.played_row][chosen.kind];
  state.held = static_cast<kind_id>(chosen.kind);
  state.held_face = option.face == no_kind ? state.held : option.face;
  if (option.may_win && wins_by_casting(now, state.held_face)) {
    ++now.cards[book.cast_row.value()][state.held_face];
    now.skip_to_end();
  }
}

} // namespace exodds::deck::detail::field
