#pragma once

// Why a game of Magic or Yu-Gi-Oh did not meet its goal, in a player's words.

#include <exodds/turns/detail/field/aims.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace exodds::deck::detail::field {

/// The lands in hand count too, since a plan may not trouble to play them once a game is lost.
inline std::string why_missed(const position& now, const aim& wanted) {
  if (!is_at_hand(now, wanted)) return wanted.name + " was not drawn";
  const rule_book& book = now.book();
  const int lands = now.count_at(spot::board, book.lands, {&now}) + cards_in(now.cards[hand_row], book.lands);
  const int needed = mana_missing(now, wanted, {});
  rough_mana mana = mana_outlook(now).with_lands_in_hand(now);
  for (const std::size_t kind : book.lands)
    if (const card_kind& land = book.kinds[kind]; land.has_other_use && land.usual_mana.colours == 0)
      for (int copy = 0; copy < now.cards[hand_row][kind]; ++copy)
        mana.add(mtg::five_colours, 0); // it may fetch any
  const char* const cause = lands < (std::min)(needed, book.last_turn) ? "too few lands"
                            : mana.colours_missing(wanted.cost) != 0   ? "the wrong colours"
                            : needed > book.last_turn ? "enough lands, but too little other mana"
                                                      : "lands too slow or too late";
  return concat(cause, " for ", wanted.name);
}

inline std::vector<std::string> causes_of_loss(const position& now) {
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
