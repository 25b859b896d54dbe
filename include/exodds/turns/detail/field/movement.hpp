#pragma once

// How cards enter and leave play, and what that sets off.

#include <exodds/turns/detail/magic/mana_rules.hpp>
#include <exodds/turns/detail/yugioh/summons.hpp>

#include <cstddef>
#include <cstdint>

namespace exodds::deck::detail::field {

/// Sets off the actions of one card, which is at `place` if it is in play. `subject` is the kind that they
/// are about.
inline void set_off(position& now, timing when, std::size_t holder, slot place, kind_id subject = no_kind,
                    slot target = nobody) {
  const rule_book& book = now.book();
  if (!book.waits_for(when) || (place != nobody && (now.mine.at[place].is_negated ||
                                                    (!book.is_magic && now.mine.at[place].is_tapped))))
    return;
  for (std::size_t i = 0; i < book.triggers.size(); ++i) {
    const trigger& one = book.triggers[i];
    if (one.when == when && one.holders[holder] != 0 &&
        (one.subjects.empty() || (subject != no_kind && one.subjects[subject] != 0)) &&
        one.allowed.holds({&now, place, target}))
      now.mine.waiting.push_back({static_cast<std::uint16_t>(i), place, target});
  }
}

/// The same for every permanent but `target`.
inline void set_off_all(position& now, timing when, kind_id subject = no_kind, slot target = nobody) {
  for (slot one = 0; now.book().waits_for(when) && one < now.mine.size(); ++one)
    if (one != target && now.mine.has(one)) set_off(now, when, now.mine.at[one].face, one, subject, target);
}

inline void put_in_pile(position& now, kind_id card, std::size_t row, bool is_cost) {
  const rule_book& book = now.book();
  if (card == no_kind) return;
  ++now.cards[row][card];
  if (row == book.discard_row) set_off(now, timing::discarded, card, nobody);
  if (row == book.discard_row && !is_cost) set_off(now, timing::discarded_by_effect, card, nobody);
  if (row == book.banished_row) set_off(now, timing::banished, card, nobody);
  if (row == book.banished_row && !is_cost) set_off(now, timing::banished_by_effect, card, nobody);
}

/// A permanent that is about to leave, or to be untapped, is tapped for mana first.
inline void tap_for_last_mana(position& now, slot one) {
  if (!now.book().is_magic || now.mine.turn.stage != turn_stage::playing || !now.mine.has(one) ||
      now.mine.at[one].is_tapped)
    return;
  for (const mana_run& run : mana_in_reach::last_mana_of(now, one)) mtg::add_to_pool(now.mine.pool, run);
}

/// `may_tap` lets the player tap it for mana first.
inline void leave(position& now, slot one, std::size_t row, bool is_cost, bool may_tap = true) {
  board& mine = now.mine;
  if (mine.at[one].has_left) return;
  if (may_tap) tap_for_last_mana(now, one);
  mine.at[one].is_absent = mine.at[one].has_left = true;
  if (row == now.book().discard_row) set_off(now, timing::lost, mine.at[one].face, nobody);
  put_in_pile(now, mine.at[one].card, row, is_cost);
  for (slot aura = 0; mine.at[one].bond != 0 && !now.kind_at(one).is_attachment && aura < mine.size(); ++aura)
    if (mine.at[aura].bond == mine.at[one].bond && now.kind_at(aura).is_equipment)
      mine.at[aura].bond = 0;
    else if (mine.at[aura].bond == mine.at[one].bond)
      leave(now, aura, now.book().discard_row, true);
}

/// It is absent until `finish_entering`, so that cards which enter together do not see each other.
inline slot enter(position& now, kind_id card, kind_id face, const destination& how) {
  const card_kind& kind = now.book().kinds[face];
  board& mine = now.mine;
  require_range("the number of permanents", mine.size(), 0, 1000);
  for (slot other = 0; other < mine.size(); ++other)
    if ((kind.is_legendary && mine.at[other].face == face) ||
        (kind.is == role::field_spell && now.kind_at(other).is == role::field_spell))
      leave(now, other, now.book().discard_row, true);
  const bool is_tapped = how.is_tapped || now.own_amount(rule_step::change::enters_tapped, face) != 0;
  mine.at.push_back({.face = face,
                     .card = kind.is_outside ? no_kind : card,
                     .end = how.end,
                     .is_tapped = is_tapped,
                     .is_new = kind.minds_age,
                     .is_negated = how.is_negated,
                     .is_kept = how.is_kept,
                     .is_absent = true});
  return static_cast<slot>(mine.size() - 1);
}

inline void finish_entering(position& now, timing summon = timing::special_summon) {
  const rule_book& book = now.book();
  const auto is_entering = [](const permanent& one) { return one.is_absent && !one.has_left; };
  mtg::few<slot, 4> entered;
  for (slot one = 0; one < now.mine.size(); ++one)
    if (is_entering(now.mine.at[one])) entered.push_back(one);
  for (const slot one : entered) now.mine.at[one].is_absent = false;
  for (const slot one : entered) {
    const kind_id face = now.mine.at[one].face;
    const bool is_monster = book.kinds[face].is == role::monster;
    if (is_monster && summon != timing::normal_summon && book.summoned_row)
      ++now.cards[*book.summoned_row][face];
    if (is_monster) set_off(now, summon, face, one);
    if (is_monster && summon == timing::deck_summon) set_off(now, timing::special_summon, face, one);
    set_off(now, timing::played, face, one);
    if (book.is_magic || !now.mine.at[one].is_tapped) set_off_all(now, timing::arrival, face, one);
  }
}

/// Pays all of a cost but its mana and its tapping.
inline void give_up(position& now, slot one, const price& cost) {
  raise_count(now.mine.stock, -cost.energy);
  if (one == nobody) return;
  permanent& source = now.mine.at[one];
  raise_count(source.counters, -cost.counters);
  source.is_exerted = source.is_exerted || cost.exerts;
  if (cost.sacrifices || (cost.depletes && source.counters == 0))
    leave(now, one, now.book().discard_row, true);
}

inline void go_on(position& now) {
  now.cards.picked = 0;
  ++now.cards.next;
}

/// The player has done what the rules do not allow, which best play never does.
inline void forfeit(position& now) {
  now.mine.is_lost = true;
  now.cards.picked = 0;
  now.skip_to_end();
}

inline int scope::count(std::size_t zone, const block_list& kinds) const {
  if (!is_gauge_zone(zone)) return now->cards.count(zone, kinds);
  const gauge& asked = now->book().gauges[zone - first_gauge];
  const turn_state& turn = now->mine.turn;
  switch (asked.what) {
  case measure::cards: return now->count_at(asked.where, kinds, *this);
  case measure::self: return now->is_at(self, asked.where, *this) ? 1 : 0;
  case measure::counters: return self == nobody ? 0 : now->mine.at[self].counters;
  case measure::energy:
  case measure::extra_deck: return now->mine.stock;
  case measure::turn: return turn.number;
  case measure::done: return turn.is_done ? 1 : 0;
  case measure::moves: return turn.has_moved ? 1 : 0;
  case measure::draws: return turn.has_drawn ? 1 : 0;
  case measure::payment: break;
  default: return asked.value;
  }
  // While the last turn goes on, the question is judged as if the player stopped now.
  if (asked.value != 0 && turn.stage != turn_stage::playing)
    return (turn.could_pay & asked.value) != 0 ? 1 : 0;
  if (asked.value != 0 && turn.number != now->book().last_turn) return 0;
  return can_pay(*now, mana_in_reach(*now), asked.cost) ? 1 : 0;
}

} // namespace exodds::deck::detail::field
