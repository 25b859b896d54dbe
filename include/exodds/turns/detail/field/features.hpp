#pragma once

// What a plan is told of the board, and how near a lost game came to its goal.

#include <exodds/turns/detail/field/movement.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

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

/// Numbers the facts of a board, such as "two more mana are needed for the commander".
class board_features {
public:
  static std::size_t size(const rule_book& book) {
    return book.kinds.size() * for_each_kind + general + most_aims * for_each_aim + book.triggers.size() +
           most_listed;
  }

  board_features(const position& now, std::uint32_t first, std::uint32_t* facts)
      : now_(&now), first_(first), next_(facts) {}

  std::uint32_t* list() && {
    const rule_book& book = now_->book();
    const board& mine = now_->mine;
    for (slot one = 0; one < mine.size() && one < most_permanents; ++one)
      if (mine.has(one)) list_permanent(one);
    if (mine.turn.held != no_kind) add(mine.turn.held_face * for_each_kind + held_at);
    first_ += static_cast<std::uint32_t>(book.kinds.size() * for_each_kind);
    if (book.is_magic) list_mana();
    if (book.is_magic && may_play_land(*now_)) add(has_play_at);
    if (mine.stock != 0) add(has_stock_at);
    if (mine.turn.stage == turn_stage::ending) add(is_ending_at);
    if (mine.turn.are_draws_forbidden) add(no_draws_at);
    if (!book.is_magic) add_up_to(lands_at, cards_in_row(*now_, role::monster), 3);
    for (std::size_t i = 0; i < mine.waiting.size() && i < 4; ++i)
      add(general + most_aims * for_each_aim + mine.waiting[i].trigger);
    return next_;
  }

private:
  // The facts of one kind, and where each sort of them starts.
  static constexpr std::size_t in_play_at = 0, untapped_at = 3, counters_at = 4, chosen_at = 7, held_at = 12,
                               for_each_kind = 13;
  // Those of the whole board.
  static constexpr std::size_t has_play_at = 0, has_stock_at = 1, is_ending_at = 2, no_draws_at = 3,
                               lands_at = 4, left_at = 9, next_at = 17, colours_at = 29, general = 29 + 2 * 7;
  // Those of one aim.
  static constexpr std::size_t short_next_at = 0, short_now_at = 8, colours_next_at = 11, colours_now_at = 14,
                               colours_in_hand_at = 16, with_hand_at = 18, for_each_aim = 24, most_aims = 3;
  static constexpr std::size_t most_permanents = 40;
  static constexpr std::size_t most_listed =
      6 * most_permanents; ///< A fact may be listed more than once, so the list needs this much more room.

  void add(std::size_t fact) { *next_++ = first_ + static_cast<std::uint32_t>(fact); }

  /// "At least one", "at least two" and so on.
  void add_up_to(std::size_t first, int count, int most) {
    for (int i = 0; i < (std::min)(count, most); ++i) add(first + static_cast<std::size_t>(i));
  }

  void list_permanent(slot one) {
    const permanent& found = now_->mine.at[one];
    const card_kind& kind = now_->kind_at(one);
    const std::size_t first = found.face * for_each_kind;
    std::size_t before = 0;
    while (before < one && now_->mine.at[one - 1 - before].face == found.face) ++before;
    if (before < 3) add(first + in_play_at + before);
    if (!found.is_tapped && (kind.has_other_use || kind.is != role::land)) add(first + untapped_at);
    if (found.counters != 0) add(first + counters_at + (std::min)(found.counters - 1U, 2U));
    if (found.chosen != 0)
      add(first + chosen_at +
          (kind.makes_chosen ? static_cast<unsigned>(std::countr_zero(found.chosen)) : found.chosen) % 5);
  }

  void list_mana() {
    const rule_book& book = now_->book();
    const mana_outlook mana(*now_);
    const bool is_playing = now_->mine.turn.stage == turn_stage::playing;
    rough_mana with_hand = mana.next;
    for (const std::size_t kind : book.lands)
      if (const int copies = now_->cards[hand_row][kind]; copies != 0)
        with_hand.add(book.kinds[kind].usual_mana.colours, copies);
    const int lands = with_hand.total - mana.next.total;
    add_up_to(lands_at, lands, 5);
    if (is_playing) add_up_to(left_at, mana.left.total, 8);
    add_up_to(next_at, mana.next.total, 12);
    for (std::size_t colour = 0; colour < mana.next.by_colour.size(); ++colour)
      add_up_to(colours_at + 2 * colour, mana.next.by_colour[colour], 2);
    const int drops = book.last_turn - now_->mine.turn.number +
                      (now_->mine.turn.stage != turn_stage::ending && may_play_land(*now_) ? 1 : 0);
    for (std::size_t i = 0; i < (std::min)(book.aims.size(), most_aims); ++i) {
      const aim& wanted = book.aims[i];
      const std::size_t first = general + i * for_each_aim;
      if (is_met(*now_, wanted)) continue;
      const int missing = mana_missing(*now_, wanted, mana.next);
      // What the land drops that are left can make up, and what the lands in hand can.
      add(first + short_next_at + static_cast<std::size_t>(std::clamp(missing - drops + 4, 0, 7)));
      add_up_to(first + with_hand_at, missing - (std::min)(lands, drops), 6);
      add_up_to(first + colours_next_at, mana.next.colours_missing(wanted.cost), 3);
      add_up_to(first + colours_in_hand_at, with_hand.colours_missing(wanted.cost), 2);
      if (!is_playing || now_->mine.turn.number != book.last_turn) continue;
      add_up_to(first + short_now_at, missing + mana.next.total - mana.left.total, 3);
      add_up_to(first + colours_now_at, mana.left.colours_missing(wanted.cost), 2);
    }
  }

  const position* now_;
  std::uint32_t first_;
  std::uint32_t* next_;
};

} // namespace exodds::deck::detail::field
