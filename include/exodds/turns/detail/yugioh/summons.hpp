#pragma once

// Which cards have room on the field, and which monsters may be summoned.

#include <exodds/turns/detail/field/position.hpp>

#include <cstddef>

namespace exodds::deck::detail::field {

inline constexpr int zones_in_a_row = 5;

inline int cards_in_row(const position& now, role row) {
  int found = 0;
  for (slot one = 0; one < now.mine.size(); ++one)
    found += !now.mine.at[one].has_left && now.kind_at(one).is == row ? 1 : 0;
  return found;
}

/// A Spell needs a zone even if it does not stay there. A Field Spell takes the place of another.
inline bool has_room_for(const position& now, std::size_t kind) {
  const role is = now.book().kinds[kind].is;
  if (now.book().is_magic || is == role::field_spell || is == role::blank) return true;
  return cards_in_row(now, is == role::monster ? role::monster : role::backrow) < zones_in_a_row;
}

/// The tag `summon` keeps it to one a turn.
inline bool may_normal_summon(const position& now, int tributes) {
  const int monsters = cards_in_row(now, role::monster);
  return monsters >= tributes && monsters - tributes < zones_in_a_row;
}

/// Whatever room there is.
inline bool may_special_summon(const position& now, std::size_t kind, bool is_own_way) {
  using change = rule_step::change;
  const rule_book& book = now.book();
  if (book.kinds[kind].is != role::monster) return true;
  return (is_own_way || now.own_amount(change::no_special_summon, kind) == 0) &&
         (!book.forbidden_row || now.cards[*book.forbidden_row][kind] == 0) &&
         (now.own_amount(change::summoned_once, kind) == 0 ||
          now.cards[book.summoned_row.value()][kind] == 0);
}

} // namespace exodds::deck::detail::field
