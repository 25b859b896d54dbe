#pragma once

// How each step of an effect is played on the board: `list` gives its moves, and `apply` makes one.
//
// A step with nothing to decide has one move, which is to stop.

#include <exodds/turns/detail/pokemon/position.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <variant>

namespace exodds::deck::detail::ptcg {

inline slot slot_of(std::size_t number) { return static_cast<slot>(number); }

/// Ends the step that is running.
inline void go_on(position& now) {
  now.cards.picked = 0;
  ++now.cards.next;
}

inline void add_card(position& now, std::size_t row, std::uint8_t kind) {
  if (kind != no_card) ++now.cards[row][kind];
}

/// The Pokémon's own cards go to one row, and those attached to it to another.
inline void take_from_play(position& now, slot one, std::size_t to, std::size_t attached_to) {
  const in_play& leaving = now.mine.at[one];
  for (const std::uint8_t kind : leaving.line) add_card(now, to, kind);
  add_card(now, attached_to, leaving.tool);
  for (std::size_t i = 0; i < now.book().energy_kinds.size(); ++i) {
    cell& pile = now.cards[attached_to][now.book().energy_kinds[i]];
    pile = static_cast<cell>(pile + leaving.attached[i]);
  }
  now.mine.remove(one);
}

inline void discard_from_play(position& now, slot one) {
  take_from_play(now, one, now.book().discard_row, now.book().discard_row);
}

inline void knock_out(position& now, slot one) {
  now.mine.opponent_prizes =
      static_cast<std::uint8_t>((std::max)(now.mine.opponent_prizes - now.kind_at(one).prizes, 0));
  discard_from_play(now, one);
}

inline void add_damage(in_play& one, int counters) {
  one.damage =
      static_cast<std::uint8_t>((std::min)(one.damage + (std::min)(counters, 100), 100)); // past any HP
}

inline bool is_tool(const position& now, std::size_t kind) {
  return now.book().kinds[kind].energy_index == no_card;
}

inline bool has_attached(const position& now, slot one, std::size_t kind) {
  return is_tool(now, kind) ? now.mine.at[one].tool == kind
                            : now.mine.at[one].attached[now.book().kinds[kind].energy_index] != 0;
}

inline bool has_room_for(const position& now, slot one, std::size_t kind) {
  return now.book().kinds[kind].holders[now.mine.at[one].top()] &&
         (!is_tool(now, kind) || now.mine.at[one].tool == no_card);
}

inline void attach(position& now, slot one, std::size_t kind) {
  if (is_tool(now, kind))
    now.mine.at[one].tool = static_cast<std::uint8_t>(kind);
  else
    ++now.mine.at[one].attached[now.book().kinds[kind].energy_index];
}

inline void detach(position& now, slot one, std::size_t kind) {
  in_play& holder = now.mine.at[one];
  if (is_tool(now, kind)) {
    holder.tool = no_card;
    holder.used &= 0x0FU;
  } else {
    --holder.attached[now.book().kinds[kind].energy_index];
  }
}

inline void end_turn_after_effect(board& mine) {
  if (mine.stage == turn_stage::playing) mine.stage = turn_stage::ending;
}

inline void evolve(position& now, slot one, std::size_t kind) {
  now.mine.evolve(one, kind);
  if (now.amount(rule_step::change::ends_the_turn, one) != 0) end_turn_after_effect(now.mine);
}

/// Calls `visit(slot)` for each that is selected, but for only one of several that are alike.
template <class Visit>
void for_each_selected(const position& now, const selector& whom, const Visit& visit) {
  for (slot one = 0; one < now.mine.size; ++one)
    if (now.is_selected(one, whom, now.in_effect()) && !now.mine.repeats_another(one)) visit(one);
}

/// The last Pokémon that an effect touched is `that`, unless the player picked one.
inline void note_done(position& now, slot one) {
  now.mine.is_done = true;
  if (now.mine.picks == 0) now.mine.target = one;
}

inline void offer_to_stop(move_list& moves, int taken, int least) {
  if (taken >= least || moves.empty()) moves.emplace_back();
}

// Putting cards in play. A move's option is the Pokémon that an attached card is taken from.

/// `picked` holds the number of cards so far, and above it their types if they must differ.
inline constexpr int picked_types = 1 << 16;

inline bool is_of_a_new_type(const position& now, std::size_t kind) {
  return (now.cards.picked / picked_types & now.book().kinds[kind].types) == 0;
}

/// Returns how many have now been taken.
inline int note_taken(position& now, std::size_t kind, bool is_different) {
  now.cards.picked += 1 + (is_different ? now.book().kinds[kind].types * picked_types : 0);
  return now.cards.picked % picked_types;
}

inline bool fits(const position& now, const op::place& op, std::size_t kind, slot one) {
  const card_kind& card = now.book().kinds[kind];
  const in_play& onto = now.mine.at[one];
  if (op.how == op::place::verb::attach) return has_room_for(now, one, kind);
  if (op.how == op::place::verb::exchange) return true;
  return (op.skips_stage ? card.bases_past_a_stage : card.bases)[onto.top()] && onto.line.back() == no_card &&
         (op.is_at_once || now.is_old_enough(one));
}

inline void list_places(const position& now, const op::place& op, std::size_t kind, std::size_t source,
                        move_list& moves) {
  if (op.how == op::place::verb::bench || op.how == op::place::verb::fill_active) {
    const bool has_room = op.how == op::place::verb::bench ? now.mine.benched() < now.bench_limit()
                                                           : !now.mine.has(active_spot);
    if (has_room) moves.push_back({.kind = kind});
    return;
  }
  bool is_enough = false;
  for_each_selected(now, op.whom, [&](slot one) {
    if (is_enough || one == source || !fits(now, op, kind, one)) return;
    moves.push_back({source, kind, one});
    is_enough = op.how == op::place::verb::attach && !now.book().minds_places;
  });
}

/// With `assumes_cards`, as if the source had one of each.
inline void list_cards(const position& now, const op::place& op, move_list& moves,
                       bool assumes_cards = false) {
  const auto* row = std::get_if<std::size_t>(&op.from);
  for (const std::size_t kind : op.kinds) {
    if (op.is_different && !is_of_a_new_type(now, kind)) continue;
    if (row != nullptr && (assumes_cards || now.cards[*row][kind] != 0))
      list_places(now, op, kind, player_move::none, moves);
    for (slot one = 0; row == nullptr && one < now.mine.size; ++one)
      if (now.is_at(one, std::get<spot>(op.from), now.in_effect()) && has_attached(now, one, kind))
        list_places(now, op, kind, one, moves);
  }
}

inline void list(const position& now, const op::place& op, move_list& moves) {
  if (op.most > 0) list_cards(now, op, moves);
  offer_to_stop(moves, now.cards.picked % picked_types, op.least);
}

inline void apply(position& now, const op::place& op, const player_move& chosen) {
  using verb = op::place::verb;
  if (chosen.is_stop()) return go_on(now);
  const auto* row = std::get_if<std::size_t>(&op.from);
  if (row != nullptr)
    --now.cards[*row][chosen.kind];
  else
    detach(now, slot_of(chosen.option), chosen.kind);
  const bool is_new = op.how == verb::bench || op.how == verb::fill_active;
  const slot one = is_new ? now.mine.put(chosen.kind, op.how == verb::fill_active) : slot_of(chosen.target);
  in_play& onto = now.mine.at[one];
  if (op.how == verb::attach) attach(now, one, chosen.kind);
  if (op.how == verb::evolve) evolve(now, one, chosen.kind);
  if (op.how == verb::exchange) {
    add_card(now, std::get<std::size_t>(op.from), onto.top());
    onto.line[0] = static_cast<std::uint8_t>(chosen.kind);
  }
  if (row != nullptr && *row == hand_row && op.how == verb::evolve) onto.pending |= bit_of(timing::played);
  note_done(now, one);
  if (note_taken(now, chosen.kind, op.is_different) >= op.most) go_on(now);
}

// Taking cards from play.

inline bool lifts_pokemon(const op::lift& op) {
  return op.takes_everything || op.from == spot::board || op.from == spot::bench || op.from == spot::active ||
         op.from == spot::others;
}

inline void list_cards(const position& now, const op::lift& op, move_list& moves) {
  for (slot one = 0; one < now.mine.size; ++one) {
    if (!now.is_at(one, op.from, now.in_effect()) || now.mine.repeats_another(one)) continue;
    const auto offer = [&](std::size_t kind) {
      if (kind != no_card && op.kinds[kind]) moves.push_back({.kind = kind, .target = one});
    };
    const in_play& held = now.mine.at[one];
    if (lifts_pokemon(op)) {
      offer(held.top());
    } else if (op.from == spot::beneath) {
      std::for_each(held.line.begin() + 1, held.line.end(), offer);
    } else {
      offer(held.tool);
      for (const std::size_t kind : now.book().energy_kinds)
        if (has_attached(now, one, kind)) offer(kind);
    }
  }
}

inline void list(const position& now, const op::lift& op, move_list& moves) {
  if (op.most > 0) list_cards(now, op, moves);
  if (op.least == most_cards && !moves.empty()) moves.resize(1); // all must go, so their order is no choice
  offer_to_stop(moves, now.cards.picked, op.least);
}

inline void apply(position& now, const op::lift& op, const player_move& chosen) {
  if (chosen.is_stop()) return go_on(now);
  const slot one = slot_of(chosen.target);
  if (lifts_pokemon(op)) {
    take_from_play(now, one, op.to, op.takes_everything ? op.to : now.book().discard_row);
  } else {
    auto& line = now.mine.at[one].line;
    if (op.from == spot::beneath)
      std::fill(std::remove(line.begin() + 1, line.end(), chosen.kind), line.end(), no_card);
    else
      detach(now, one, chosen.kind);
    ++now.cards[op.to][chosen.kind];
  }
  now.mine.is_done = true;
  if (++now.cards.picked >= op.most) go_on(now);
}

// The other steps.

inline void list(const position& now, const op::choose_different& op, move_list& moves) {
  for (const std::size_t kind : op.kinds)
    if (op.most > 0 && now.cards[op.from][kind] != 0 && is_of_a_new_type(now, kind))
      moves.push_back({.kind = kind});
  moves.emplace_back();
}

inline void apply(position& now, const op::choose_different& op, const player_move& chosen) {
  if (!chosen.is_stop()) transfer(now.cards[op.from][chosen.kind], now.cards[op.to][chosen.kind], 1);
  if (chosen.is_stop() || note_taken(now, chosen.kind, true) >= op.most) go_on(now);
}

/// To switch the Active is to switch it with any on the Bench.
inline void list(const position& now, const op::deed& op, move_list& moves) {
  const auto offer = [&](slot one) { moves.push_back({.target = one}); };
  if (op.what == deed_step::verb::switch_in && now.is_selected(active_spot, op.whom, now.in_effect()))
    for_each_selected(now, {spot::bench, kind_mask().set()}, offer);
  else if (op.what != deed_step::verb::end_turn && op.what != deed_step::verb::forbid_attacks)
    for_each_selected(now, op.whom, offer);
  if (moves.empty()) moves.emplace_back();
}

inline void apply(position& now, const op::deed& op, const player_move& chosen) {
  using verb = deed_step::verb;
  go_on(now);
  if (op.what == verb::end_turn) end_turn_after_effect(now.mine);
  if (op.what == verb::forbid_attacks) now.mine.are_attacks_forbidden = true;
  if (chosen.is_stop()) return;
  const slot one = slot_of(chosen.target);
  if (op.what == verb::switch_in) now.mine.switch_in(one);
  if (op.what == verb::damage) add_damage(now.mine.at[one], op.counters);
  if (op.what == verb::poison) now.mine.at[one].is_poisoned = one == active_spot;
  note_done(now, op.what == verb::switch_in ? active_spot : one);
  if (op.what == verb::knock_out) knock_out(now, one);
}

inline void list(const position& now, const op::pick& op, move_list& moves) {
  const int picked = now.mine.picks;
  for_each_selected(now, op.whom, [&](slot one) {
    if (picked < op.most && !now.mine.at[one].is_picked && op.allowed.holds({&now, now.mine.self, one}))
      moves.push_back({.target = one});
  });
  offer_to_stop(moves, picked, 1);
}

inline void apply(position& now, const op::pick& op, const player_move& chosen) {
  now.mine.picks = chosen.is_stop() ? std::uint8_t{0} : static_cast<std::uint8_t>(now.mine.picks + 1);
  if (chosen.is_stop()) {
    for (in_play& one : now.mine.at) one.is_picked = false;
    now.cards.next = op.exit;
    return;
  }
  now.mine.target = slot_of(chosen.target);
  now.mine.at[now.mine.target].is_picked = true;
  go_on(now);
}

inline void apply(position& now, const op::branch& op, const player_move& /*chosen*/) {
  now.cards.next = op.test.holds(now.in_effect()) ? now.cards.next + 1 : op.otherwise;
}

inline void apply(position& now, const op::count_repeats& op, const player_move& /*chosen*/) {
  const int times = now.in_effect().count(op.counted.zone, op.counted.kinds);
  require_range("the count of a 'for each'", times, 0, UINT8_MAX);
  now.mine.repeats = static_cast<std::uint8_t>(times);
  go_on(now);
}

inline void apply(position& now, const op::repeat& op, const player_move& /*chosen*/) {
  now.cards.next = now.mine.repeats == 0 ? op.exit : now.cards.next + 1;
  if (now.mine.repeats != 0) --now.mine.repeats;
}

inline void apply(position& now, const op::take_prizes& op, const player_move& /*chosen*/) {
  now.mine.prizes_left = static_cast<std::uint8_t>((std::max)(now.mine.prizes_left - op.cards, 0));
  go_on(now);
}

/// A card cannot be played to no effect, as far as that shows without looking at the deck.
/// It borrows the room after the moves that `room` has.
inline bool can_begin(const position& now, const op::any& first, move_list& room) {
  const std::size_t kept = room.size();
  if (const auto* placing = std::get_if<op::place>(&first)) {
    const auto* row = std::get_if<std::size_t>(&placing->from);
    list_cards(now, *placing, room, row != nullptr && *row == now.layout().searched_row());
  }
  if (const auto* lifting = std::get_if<op::lift>(&first)) list_cards(now, *lifting, room);
  if (const auto* picking = std::get_if<op::pick>(&first)) list(now, *picking, room);
  if (const auto* doing = std::get_if<op::deed>(&first)) list(now, *doing, room);
  const bool has_move = room.size() > kept && !room[kept].is_stop();
  room.resize(kept);
  return has_move;
}

} // namespace exodds::deck::detail::ptcg
