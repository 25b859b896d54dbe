#pragma once

// How near a board is to what the question asks for.

#include <exodds/turns/detail/field/movement.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

namespace exodds::deck::detail::field {

/// A rough count of some mana, which leaves out what its sources ask in return.
struct rough_mana {
  int total = 0;
  std::array<int, mtg::colour_letters.size()> by_colour = {};

  void add(colour_set colours, int amount) {
    total += amount;
    for (unsigned left = colours; left != 0; left &= left - 1)
      by_colour[static_cast<std::size_t>(std::countr_zero(left))] += (std::max)(amount, 1);
  }

  /// How many of a cost's coloured symbols have no source.
  [[nodiscard]] int colours_missing(const price& cost) const {
    std::array left = by_colour;
    int missing = 0;
    for (const colour_set symbol : cost.mana.back().symbols) {
      unsigned colours = symbol;
      while (colours != 0 && left[static_cast<std::size_t>(std::countr_zero(colours))] == 0)
        colours &= colours - 1;
      if (colours == 0)
        ++missing;
      else
        --left[static_cast<std::size_t>(std::countr_zero(colours))];
    }
    return missing;
  }

  [[nodiscard]] bool may_pay(const price& cost) const {
    return cost.mana.back().size() <= total && colours_missing(cost) == 0;
  }

  [[nodiscard]] colour_set colours() const {
    colour_set all = 0;
    for (std::size_t colour = 0; colour < by_colour.size(); ++colour)
      all |= by_colour[colour] != 0 ? mtg::colour_at(colour) : colour_set{0};
    return all;
  }
};

/// The mana that is left this turn, and that the board will make on the next.
struct mana_outlook {
  rough_mana left, next;

  explicit mana_outlook(const position& now) {
    for (const mana_run& run : now.mine.pool) left.add(run.colours, run.amount);
    for (slot one = 0; one < now.mine.size(); ++one) {
      if (!now.mine.has(one)) continue;
      const card_kind& kind = now.kind_at(one);
      const permanent& source = now.mine.at[one];
      if (kind.usual_mana.amount == 0 && kind.usual_mana.colours == 0) continue;
      const colour_set colours =
          kind.usual_mana.colours | (kind.makes_chosen ? source.chosen : colour_set{0});
      next.add(colours, kind.usual_mana.amount);
      if (!source.is_tapped && !(source.is_new && kind.is_creature))
        left.add(colours, kind.usual_mana.amount);
    }
  }

  [[nodiscard]] rough_mana with_lands_in_hand(const position& now) const {
    rough_mana all = next;
    for_each_held(now.cards[hand_row], [&](std::size_t kind) {
      const card_kind& card = now.book().kinds[kind];
      if (card.is == role::land) all.add(card.usual_mana.colours, now.cards[hand_row][kind]);
    });
    return all;
  }
};

inline bool is_met(const position& now, const aim& wanted) {
  return wanted.face != no_kind &&
         ((now.book().cast_row && now.cards[*now.book().cast_row][wanted.face] != 0) ||
          now.count_at(spot::board, {wanted.face}, {&now}) != 0);
}

inline bool is_at_hand(const position& now, const aim& wanted) {
  return wanted.card == no_kind || now.book().kinds[wanted.card].is_outside ||
         now.cards[hand_row][wanted.card] != 0;
}

inline int mana_missing(const position& now, const aim& wanted, const rough_mana& mana) {
  return wanted.cost.mana.back().size() - (wanted.face == no_kind ? 0 : discount_for(now, wanted.face)) -
         mana.total;
}

/// Out of 1000. Each thing that is still to do takes a third off.
inline int progress_towards(const position& now, const aim& wanted, const rough_mana& mana) {
  if (is_met(now, wanted)) return 1000;
  int earned = 1000;
  const int to_do = 1 + (std::max)(mana_missing(now, wanted, mana), 0) + mana.colours_missing(wanted.cost) +
                    (is_at_hand(now, wanted) ? 0 : 2);
  for (int thing = 0; thing < to_do && earned != 0; ++thing) earned = earned * 2 / 3;
  return earned;
}

} // namespace exodds::deck::detail::field
