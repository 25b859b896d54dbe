#pragma once

// What the steps of an effect do. An op with a choice has a `list`, and each has an `apply`.

#include <exodds/turns/detail/field/movement.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail::field {

inline void apply(position& now, const op::branch& op, const player_move& /*chosen*/) {
  now.cards.next = op.test.holds(now.in_effect()) ? now.cards.next + 1 : op.otherwise;
}

inline void apply(position& now, const op::count_repeats& op, const player_move& /*chosen*/) {
  now.mine.turn.repeats = 0;
  raise_count(now.mine.turn.repeats, now.in_effect().count(op.counted.zone, op.counted.kinds));
  go_on(now);
}

inline void apply(position& now, const op::repeat& op, const player_move& /*chosen*/) {
  if (now.mine.turn.repeats == 0) return void(now.cards.next = op.exit);
  --now.mine.turn.repeats;
  go_on(now);
}

// Moving cards. `picked` is how many have gone.

inline bool may_take(const position& now, const op::shift& op, std::size_t kind) {
  const kind_id last = now.mine.turn.last_picked;
  if (last != no_kind && (op.to.how.are_alike ? kind != last : op.to.how.are_different && kind <= last))
    return false;
  return op.to.row != now.book().board_row ||
         (has_room_for(now, kind) && may_special_summon(now, kind, op.to.how.is_own_way));
}

inline void list(const position& now, const op::shift& op, move_list& moves) {
  const bool has_room = now.cards.picked < op.most;
  int offered = 0;
  if (const auto* row = std::get_if<std::size_t>(&op.from)) {
    for (const std::size_t kind : op.kinds) {
      if (!has_room || now.cards[*row][kind] == 0 || !may_take(now, op, kind)) continue;
      moves.push_back({.kind = kind});
      offered += now.cards[*row][kind];
    }
  } else {
    for (slot one = 0; has_room && one < now.mine.size(); ++one) {
      if (!now.is_at(one, std::get<spot>(op.from), now.in_effect()) || op.mask[now.mine.at[one].face] == 0 ||
          (op.to.how.is_cost && now.mine.at[one].is_kept))
        continue;
      if (moves.empty() || !now.mine.repeats_another(one)) moves.push_back({.target = one});
      ++offered;
    }
  }
  const bool is_free_order =
      !op.to.how.are_alike && !op.to.how.are_different && op.to.row != now.book().board_row;
  if (moves.empty() || now.cards.picked >= op.least)
    moves.emplace_back();
  else if (is_free_order && offered <= op.least - now.cards.picked)
    moves.resize(1); // all must go
}

inline void apply(position& now, const op::shift& op, const player_move& chosen) {
  turn_state& turn = now.mine.turn;
  if (!chosen.is_stop()) {
    ++now.cards.picked;
    const auto* row = std::get_if<std::size_t>(&op.from);
    const auto kind = static_cast<kind_id>(chosen.kind);
    if (row != nullptr) --now.cards[*row][kind];
    if (row == nullptr)
      leave(now, static_cast<slot>(chosen.target), op.to.row, op.to.how.is_cost,
            std::get<spot>(op.from) != spot::untapped);
    else if (op.to.row == now.book().board_row)
      turn.target = enter(now, kind, now.book().kinds[kind].front, op.to.how);
    else
      put_in_pile(now, kind, op.to.row, op.to.how.is_cost);
    if (op.to.how.are_alike || op.to.how.are_different) turn.last_picked = kind;
    if (op.to.how.is_imprinted && row != nullptr && turn.self != nobody) {
      now.mine.at[turn.self].chosen |= now.book().kinds[kind].colours;
      raise_count(now.mine.at[turn.self].counters, 1);
    }
    if (now.cards.picked < op.most) return;
  }
  turn.is_done = now.cards.picked >= (op.least == most_cards ? 1 : (std::max)(op.least, 1));
  turn.last_picked = no_kind;
  const auto* from = std::get_if<std::size_t>(&op.from);
  if (op.to.row == now.book().board_row)
    finish_entering(now, from != nullptr && *from == now.layout().searched_row() ? timing::deck_summon
                                                                                 : timing::special_summon);
  go_on(now);
}

inline void apply(position& now, const op::send& op, const player_move& /*chosen*/) {
  turn_state& turn = now.mine.turn;
  const kind_id card = std::exchange(turn.held, no_kind), face = std::exchange(turn.held_face, no_kind);
  if (op.stays) {
    ++now.cards[op.to.row][card];
    return go_on(now);
  }
  if (op.to.row != now.book().board_row) {
    put_in_pile(now, now.book().kinds[card].is_outside ? no_kind : card, op.to.row, true);
    return go_on(now);
  }
  if (!has_room_for(now, face)) return forfeit(now);
  turn.self = enter(now, card, face, op.to.how);
  finish_entering(now, op.is_normal_summon ? timing::normal_summon : timing::special_summon);
  go_on(now);
}

inline void apply(position& now, const op::note_play& op, const player_move& /*chosen*/) {
  const turn_state& turn = now.mine.turn;
  if (op.is_cast && now.book().cast_row) ++now.cards[*now.book().cast_row][turn.held_face];
  set_off_all(now, timing::casting, turn.held_face);
  go_on(now);
}

// Mana. A move's option is the number of a payment, or of an alternative.

inline mtg::payments payments_for(const position& now, const mana_in_reach& mana, const op::pay& op) {
  const kind_id face = now.mine.turn.held_face;
  return mtg::payment_search(mana.supply, op.is_for_spell ? now.book().kinds[face].purposes : 0)
      .all(op.cost.mana, op.is_for_spell ? discount_for(now, face) : 0, now.book().enough_payments);
}

inline void make_payment(position& now, const mana_in_reach& mana, const op::pay& op,
                         const mtg::payment& paid) {
  board& mine = now.mine;
  mine.pool = mana.pool_after(paid, [&](slot one) { mine.at[one].is_tapped = true; });
  for (std::size_t i = 0; i < paid.used.size(); ++i) {
    if (paid.used[i].way == mtg::source_use::unused) continue;
    const auto one = static_cast<slot>(mana.supply.sources[i].place);
    const price& cost = mana.rules[mana.supply.ways[paid.used[i].way].rule]->cost;
    // A source that is sacrificed is not tapped for more on its way out.
    mine.at[one].is_tapped = mine.at[one].is_tapped || cost.taps || cost.sacrifices;
    if (op.is_for_spell && paid.used[i].is_for_the_cost)
      set_off(now, timing::spending, mine.at[one].face, one, mine.turn.held_face);
    give_up(now, one, cost);
  }
  go_on(now);
}

inline void list(const position& now, const op::pay& op, move_list& moves) {
  const std::size_t ways = payments_for(now, mana_in_reach(now), op).size();
  for (std::size_t way = 0; way < ways; ++way) moves.push_back({.option = way});
  if (moves.empty()) moves.emplace_back();
}

inline void apply(position& now, const op::pay& op, const player_move& chosen) {
  if (chosen.is_stop()) return forfeit(now);
  const mana_in_reach mana(now);
  make_payment(now, mana, op, payments_for(now, mana, op)[chosen.option]);
}

inline void apply(position& now, const op::give_up& op, const player_move& /*chosen*/) {
  const slot self = now.mine.turn.self;
  // Its mana may have used up what the rest of it needs.
  if (op.cost.energy > now.mine.stock ||
      (self != nobody && (!now.mine.has(self) || op.cost.counters > now.mine.at[self].counters)))
    return forfeit(now);
  give_up(now, self, op.cost);
  go_on(now);
}

inline void list(const position& /*now*/, const op::add_mana& op, move_list& moves) {
  for (std::size_t way = 0; way < op.made.size(); ++way) moves.push_back({.option = way});
}

inline void apply(position& now, const op::add_mana& op, const player_move& chosen) {
  mtg::few<mana_run, 4> runs;
  add_made(now.in_effect(), op.made[chosen.option], op.amount, op.per, {0}, runs);
  for (const mana_run& run : runs) mtg::add_to_pool(now.mine.pool, run);
  go_on(now);
}

inline bool is_undecided(const mana_run& run) {
  return std::popcount(static_cast<unsigned>(run.colours & ~mtg::snow)) > 1;
}

/// A move's option is a colour for the first mana that has several.
inline void list(const position& now, const op::before_draw& /*op*/, move_list& moves) {
  const auto open = std::find_if(now.mine.pool.begin(), now.mine.pool.end(), is_undecided);
  for (std::size_t colour = 0; open != now.mine.pool.end() && colour < mtg::colour_names.size(); ++colour)
    if ((open->colours & mtg::colour_at(colour)) != 0) moves.push_back({.option = colour});
  if (moves.empty()) moves.emplace_back();
}

inline void apply(position& now, const op::before_draw& op, const player_move& chosen) {
  std::vector<mana_run>& pool = now.mine.pool;
  if (chosen.is_stop()) {
    if (op.is_to_hand && now.mine.turn.are_draws_forbidden) return forfeit(now);
    now.mine.turn.is_done = true;
    now.mine.turn.has_drawn = now.mine.turn.has_drawn || (op.is_to_hand && now.book().minds_draws);
    return go_on(now);
  }
  const auto open = std::find_if(pool.begin(), pool.end(), is_undecided);
  const mana_run decided{static_cast<colour_set>(open->colours & (mtg::colour_at(chosen.option) | mtg::snow)),
                         open->purpose};
  if (--open->amount == 0) pool.erase(open);
  mtg::add_to_pool(pool, decided);
}

// Other deeds.

inline void list(const position& now, const op::deed& op, move_list& moves) {
  using verb = field_step::verb;
  for (const std::uint8_t choice : op.choices) moves.push_back({.option = choice});
  for (slot one = 0; !op.whom.kinds.empty() && one < now.mine.size(); ++one) {
    const bool would_change = op.what == verb::enchant
                                  ? one != now.mine.turn.self
                                  : op.what == verb::untap || !now.mine.at[one].is_tapped;
    if (would_change && now.is_selected(one, op.whom, now.in_effect()) &&
        (moves.empty() || !now.mine.repeats_another(one)))
      moves.push_back({.target = one});
  }
  if (moves.empty()) moves.emplace_back();
}

inline void do_to(position& now, field_step::verb what, slot one) {
  board& mine = now.mine;
  mine.turn.target = one;
  if (what == field_step::verb::untap) tap_for_last_mana(now, one);
  if (what != field_step::verb::enchant) return void(mine.at[one].is_tapped = what == field_step::verb::tap);
  if (mine.at[one].bond == 0) {
    std::uint8_t highest = 0;
    for (const permanent& other : mine.at) highest = (std::max)(highest, other.bond);
    raise_count(mine.at[one].bond, highest + 1);
  }
  if (mine.turn.self != nobody) mine.at[mine.turn.self].bond = mine.at[one].bond;
}

inline void apply(position& now, const op::deed& op, const player_move& chosen) {
  using verb = field_step::verb;
  board& mine = now.mine;
  const slot self = mine.turn.self;
  switch (op.what) {
  case verb::forfeit: return forfeit(now);
  case verb::allow_land: raise_count(mine.turn.more_lands, op.amount); break;
  case verb::forbid_draws: mine.turn.are_draws_forbidden = true; break;
  case verb::forbid_summons:
    for (const std::size_t kind : op.kinds) now.cards[now.book().forbidden_row.value()][kind] = 1;
    break;
  case verb::create:
    for (int made = 0; made < op.amount && !op.kinds.empty(); ++made)
      mine.turn.target = enter(now, no_kind, static_cast<kind_id>(op.kinds.front()), destination("board"));
    finish_entering(now);
    break;
  case verb::gain:
  case verb::spend:
    if (op.is_of_stock || self != nobody) {
      std::uint8_t& counted = op.is_of_stock ? mine.stock : mine.at[self].counters;
      mine.turn.is_done = op.what == verb::gain || counted >= op.amount;
      if (mine.turn.is_done) raise_count(counted, op.what == verb::gain ? op.amount : -op.amount);
    }
    break;
  case verb::name:
    if (self != nobody && !chosen.is_stop()) mine.at[self].chosen = static_cast<std::uint8_t>(chosen.option);
    break;
  default:
    mine.turn.is_done = !chosen.is_stop();
    if (!chosen.is_stop()) do_to(now, op.what, static_cast<slot>(chosen.target));
  }
  go_on(now);
}

} // namespace exodds::deck::detail::field
