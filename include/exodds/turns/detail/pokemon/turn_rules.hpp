#pragma once

// The course of a game of Pokémon: setting up, what may be done in a turn, and how a turn ends.

#include <exodds/turns/detail/pokemon/effect_rules.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace exodds::deck::detail::ptcg {

// Setting up.

inline void list(const position& now, const op::set_up& op, move_list& moves) {
  const bool has_active = now.mine.has(active_spot);
  for (std::size_t kind = 0; kind < now.cards.blocks(); ++kind) {
    const bool may_bench = op.fills_bench && now.book().kinds[kind].is == role::basic &&
                           !now.book().kinds[kind].is_barred && now.mine.benched() < usual_bench;
    if (op.starters[kind] && now.cards[hand_row][kind] != 0 && (!has_active || may_bench))
      moves.push_back({.kind = kind});
  }
  offer_to_stop(moves, has_active ? 1 : 0, 1);
}

inline void apply(position& now, const op::set_up& /*op*/, const player_move& chosen) {
  if (chosen.is_stop()) return go_on(now);
  --now.cards[hand_row][chosen.kind];
  now.mine.put(chosen.kind, !now.mine.has(active_spot));
}

inline void apply(position& now, const op::begin_turn& op, const player_move& /*chosen*/) {
  board& mine = now.mine;
  mine.turn = op.turn;
  mine.stage = turn_stage::playing;
  mine.shifts = 0;
  mine.are_attacks_forbidden = false;
  for (in_play& one : mine.at) {
    one.is_new = false;
    one.used = 0;
  }
  mine.tidy(now.book().minds_places ? 1 : 0);
  if (now.book().played_row) clear(now.cards[*now.book().played_row]);
  go_on(now);
  now.cards.picked = cards_in(now.cards[hand_row]);
}

/// `picked` is the size of the hand before the draw.
inline void apply(position& now, const op::check_draw& /*op*/, const player_move& /*chosen*/) {
  now.mine.is_lost = cards_in(now.cards[hand_row]) == now.cards.picked;
  go_on(now);
}

// Between effects. A move's option is a trigger.

inline bool is_knocked_out(const position& now, slot one) {
  return now.mine.has(one) && now.mine.at[one].damage != 0 && now.hp_left(one) <= 0;
}

inline bool is_set_off(const position& now, const op::trigger& waiting, slot one) {
  return (now.mine.at[one].pending & waiting.bit) != 0 && (now.cards.tags_used & waiting.tag) == 0 &&
         now.holds_one_of(one, waiting.holders) && waiting.allowed.holds({&now, one, nobody});
}

inline void list(const position& now, const op::settle& op, move_list& moves) {
  for (slot one = 0; one < now.mine.size; ++one)
    if (is_knocked_out(now, one)) return moves.push_back({.target = one});
  if (!now.mine.has(active_spot) || now.mine.benched() > now.bench_limit())
    for_each_selected(now, {spot::bench, kind_mask().set()},
                      [&](slot one) { moves.push_back({.target = one}); });
  for (std::size_t i = 0; i < op.triggers.size() && moves.empty(); ++i)
    for (slot one = 0; one < now.mine.size && moves.empty(); ++one)
      if (is_set_off(now, op.triggers[i], one)) moves.push_back({.option = i, .target = one});
  if (moves.empty()) moves.emplace_back();
}

inline void apply(position& now, const op::settle& op, const player_move& chosen) {
  board& mine = now.mine;
  const slot one = slot_of(chosen.target);
  if (chosen.is_stop()) {
    mine.tidy(now.book().minds_places ? 1 : 0);
    mine.is_lost = mine.is_lost || !mine.has(active_spot) || mine.opponent_prizes == 0 ||
                   now.kind_at(active_spot).is_barred;
    now.cards.next = mine.stage == turn_stage::playing ? op.while_playing : op.when_ending;
    if (mine.is_lost) now.skip_to_end();
  } else if (chosen.option != player_move::none) {
    const op::trigger& waiting = op.triggers[chosen.option];
    mine.at[one].pending &= static_cast<std::uint8_t>(~waiting.bit);
    mine.self = one;
    mine.target = nobody;
    mine.is_done = false;
    now.cards.tags_used |= waiting.tag;
    now.cards.next = waiting.address;
  } else if (is_knocked_out(now, one)) {
    knock_out(now, one);
  } else if (!mine.has(active_spot)) {
    mine.switch_in(one);
  } else {
    discard_from_play(now, one);
  }
}

/// It is met twice: to set off what happens at the end of the turn, and once that has settled.
inline void apply(position& now, const op::end_turn& op, const player_move& /*chosen*/) {
  const auto turn_has_ended = static_cast<std::uint8_t>(bit_of(timing::turn_end) | tool_bit | energy_bits);
  constexpr int poison_until_next_turn = 2; // there is a checkup after each player's turn
  board& mine = now.mine;
  if (mine.stage == turn_stage::ended) {
    now.cards.tags_used &= now.book().tags_for_the_game;
    return go_on(now);
  }
  mine.stage = turn_stage::ended;
  for (slot one = 0; one < mine.size; ++one) mine.at[one].pending |= turn_has_ended;
  if (mine.at[active_spot].is_poisoned)
    add_damage(mine.at[active_spot], mine.turn == now.book().last_turn ? 1 : poison_until_next_turn);
  now.cards.next = op.settle;
}

// Retreating. `picked` is what is still to pay.

inline void list(const position& now, const op::pay_retreat& /*op*/, move_list& moves) {
  for (const std::size_t kind : now.book().energy_kinds)
    if (now.cards.picked > 0 && has_attached(now, active_spot, kind) &&
        now.energy_of(active_spot, kind).units > 0)
      moves.push_back({.kind = kind, .target = active_spot});
  if (moves.empty()) moves.emplace_back();
}

inline void apply(position& now, const op::pay_retreat& /*op*/, const player_move& chosen) {
  if (chosen.is_stop()) {
    now.mine.switch_in(now.mine.target);
    return go_on(now);
  }
  now.cards.picked = (std::max)(now.cards.picked - now.energy_of(active_spot, chosen.kind).units, 0);
  detach(now, active_spot, chosen.kind);
  ++now.cards[now.book().discard_row][chosen.kind];
}

/// What the player may do next in a turn.
class turn_moves {
public:
  turn_moves(position& now, move_list& moves) : now_(&now), moves_(&moves) {}

  /// Stopping comes first. The position is left as it was.
  void list(const play_op& turn) {
    const auto for_each_in_play = [&](const auto& note) {
      for (const in_play& one : std::span(now_->mine.at).first(now_->mine.size))
        for (const std::uint8_t kind : {one.top(), one.tool})
          if (kind != no_card) note(kind);
    };
    moves_->emplace_back();
    now_->book().sieves[now_->mine.turn].for_each(
        now_->cards[hand_row], for_each_in_play, [&](std::size_t index) {
          index_ = index;
          if ((now_->cards.tags_used & turn.options[index].tag) == 0) list_option(turn.options[index]);
          return false;
        });
  }

private:
  using verb = turn_option::verb;

  void list_option(const play_option& listed) {
    option_ = &now_->book().options[now_->mine.turn][index_];
    if (!listed.is_card) list_uses();
    for (const std::size_t kind : listed.kinds) {
      cell& in_hand = now_->cards[hand_row][kind];
      if (in_hand == 0) continue;
      --in_hand; // its conditions speak of the other cards
      list_plays(kind);
      ++in_hand;
    }
  }

  /// `holder` is `this` to its conditions.
  bool offer(std::size_t kind, slot holder) {
    now_->mine.self = holder;
    const bool is_allowed =
        option_->allowed.holds(now_->in_effect()) &&
        (!option_->first_op || can_begin(*now_, now_->book().ops[*option_->first_op], *moves_));
    now_->mine.self = nobody;
    if (is_allowed) moves_->push_back({index_, kind, holder == nobody ? player_move::none : holder});
    return is_allowed;
  }

  [[nodiscard]] bool is_distinct(slot one) const {
    const board& mine = now_->mine;
    return !mine.repeats_another(one) &&
           (now_->book().minds_places || one == active_spot || mine.at[one] != mine.at[active_spot]);
  }

  void list_plays(std::size_t kind) {
    const board& mine = now_->mine;
    if (option_->what == verb::trainer) offer(kind, nobody);
    if (option_->what == verb::stadium && now_->cards[now_->book().stadium_row][kind] == 0)
      offer(kind, nobody);
    if (option_->what == verb::bench && mine.benched() < now_->bench_limit()) offer(kind, nobody);
    for (slot one = 0; option_->what == verb::evolve && one < mine.size; ++one)
      if (now_->may_evolve_from_hand(one, kind) && is_distinct(one)) offer(kind, one);
    for (slot one = 0; option_->what == verb::attach && one < mine.size; ++one)
      if (has_room_for(*now_, one, kind) && is_distinct(one) && offer(kind, one) &&
          !now_->book().minds_places)
        return;
  }

  void list_uses() {
    const board& mine = now_->mine;
    if (option_->what == verb::retreat) return list_retreats();
    if (option_->what == verb::attack) return list_attack();
    if (option_->what == verb::action) {
      const std::span<const cell> stadium = now_->cards[now_->book().stadium_row];
      bool is_in_play = option_->holders.none();
      for (std::size_t kind = 0; kind < stadium.size() && !is_in_play; ++kind)
        is_in_play = stadium[kind] != 0 && option_->holders[kind];
      if (is_in_play) offer(player_move::none, nobody);
      return;
    }
    if (option_->shifts_energy && mine.shifts >= energy_in_play()) return;
    for (slot one = 0; one < mine.size; ++one)
      if (now_->holds_one_of(one, option_->holders) && (mine.at[one].used & option_->used_bit) == 0 &&
          is_distinct(one))
        offer(player_move::none, one);
  }

  [[nodiscard]] int energy_in_play() const {
    int cards = 0;
    for (slot one = 0; one < now_->mine.size; ++one) cards += now_->mine.at[one].energy_cards();
    return (std::min)(cards, int{UINT8_MAX});
  }

  void list_retreats() {
    if (now_->mine.benched() == 0) return;
    const std::optional<int> cost = now_->retreat_cost();
    if (!cost || (*cost > 0 && *cost > now_->energy_on(active_spot).units)) return;
    for (slot one = 1; one < now_->mine.size; ++one)
      if (is_distinct(one)) moves_->push_back({.option = index_, .target = one});
  }

  void list_attack() {
    const in_play& attacker = now_->mine.at[active_spot];
    const bool is_own = option_->holders[attacker.top()];
    if (!is_own && !(option_->holders[attacker.tool] && now_->has_working_tool(active_spot))) return;
    if (now_->may_use(now_->book().kinds[is_own ? attacker.top() : attacker.tool].attacks[option_->attack]))
      offer(player_move::none, active_spot);
  }

  position* now_;
  move_list* moves_;
  const turn_option* option_ = nullptr;
  std::size_t index_ = 0;
};

inline void play_from_hand(position& now, const play_option& played, turn_option::verb what,
                           const player_move& chosen) {
  using verb = turn_option::verb;
  const rule_book& book = now.book();
  board& mine = now.mine;
  --now.cards[hand_row][chosen.kind];
  if (book.played_row) ++now.cards[*book.played_row][chosen.kind];
  if (what == verb::stadium) transfer_all(now.cards[book.stadium_row], now.cards[book.discard_row]);
  if (what == verb::stadium || what == verb::trainer) ++now.cards[played.to][chosen.kind];
  if (what == verb::bench) mine.self = mine.put(chosen.kind, false);
  if (what == verb::evolve) evolve(now, mine.self, chosen.kind);
  if (what == verb::bench || what == verb::evolve) mine.at[mine.self].pending |= bit_of(timing::played);
  if (what == verb::attach) attach(now, mine.self, chosen.kind);
  if (what == verb::attach && book.kinds[chosen.kind].is == role::energy)
    mine.at[mine.self].pending |= bit_of(timing::energised);
}

inline void apply(position& now, const play_op& turn, const player_move& chosen) {
  board& mine = now.mine;
  const turn_option* option = chosen.is_stop() ? nullptr : &now.book().options[mine.turn][chosen.option];
  if (option == nullptr || option->what == turn_option::verb::attack)
    mine.could_attack = now.attacks_in_reach();
  if (option == nullptr || option->ends_turn) mine.stage = turn_stage::ending;
  if (option == nullptr) {
    now.cards.next = turn.exit;
    return;
  }
  const play_option& played = turn.options[chosen.option];
  now.cards.tags_used |= played.tag;
  now.cards.next = played.target;
  if (option->what == turn_option::verb::retreat) {
    mine.target = slot_of(chosen.target);
    now.cards.picked = now.retreat_cost().value();
    return;
  }
  mine.self = slot_of(chosen.target);
  if (played.is_card) play_from_hand(now, played, option->what, chosen);
  if (option->used_bit != 0) mine.at[mine.self].used |= option->used_bit;
  if (option->shifts_energy) ++mine.shifts;
}

} // namespace exodds::deck::detail::ptcg
