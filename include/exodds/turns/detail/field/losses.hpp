#pragma once

// Why a game of Magic or Yu-Gi-Oh did not meet its goal, in a player's words.

#include <exodds/turns/detail/field/aims.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace exodds::deck::detail::field {

/// It goes by the mana that the last board would make on one more turn.
inline std::string why_missed(const position& now, const aim& wanted) {
  if (!is_at_hand(now, wanted)) return wanted.name + " was not drawn";
  const rough_mana mana = mana_outlook(now).next;
  const std::string purpose = " for " + wanted.name;
  if (mana_missing(now, wanted, mana) > 0) {
    const int lands = now.count_at(spot::board, now.book().lands, {&now});
    return (lands < now.book().last_turn ? "too few lands" : "a land each turn, but too little mana") +
           purpose;
  }
  return (mana.colours_missing(wanted.cost) != 0 ? "the wrong colours"
                                                 : "mana that was tapped or came too late") +
         purpose;
}

inline std::vector<std::string> causes_of_loss(const position& now) {
  if (now.mine.is_lost) return {"a cost could not be paid"};
  const rule_book& book = now.book();
  std::vector<std::string> causes = shortages(now.layout(), now.cards, book.other_milestones, scope{&now});
  for (std::size_t i = 0; i < book.aims.size(); ++i) {
    const aim& wanted = book.aims[i];
    const bool is_paid = wanted.face == no_kind && (now.mine.turn.could_pay >> i & 1U) != 0;
    if (!is_paid && !is_met(now, wanted)) causes.push_back(why_missed(now, wanted));
  }
  return causes;
}

} // namespace exodds::deck::detail::field
