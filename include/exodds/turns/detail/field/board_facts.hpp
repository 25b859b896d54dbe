#pragma once

#include <exodds/turns/detail/field/aims.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <map>
#include <set>
#include <tuple>
#include <vector>

namespace exodds::deck::detail::field {

/// What a plan is told of the board, such as "two more mana are needed for the commander".
class board_facts {
public:
  static fact_counts counts(const rule_book& book) { return {aspects, waiting_at + book.triggers.size()}; }

  board_facts(const position& now, const fact_writer& facts) : now_(&now), facts_(facts) {}

  void describe() const {
    const rule_book& book = now_->book();
    const board& mine = now_->mine;
    for (slot one = 0; one < mine.size() && one < most_permanents; ++one)
      if (mine.has(one)) describe_permanent(one);
    if (mine.turn.held != no_kind) facts_.add(held_at, mine.turn.held_face);
    if (book.is_magic) describe_mana();
    facts_.add_if(mine.stock != 0, has_stock_at);
    facts_.add_if(mine.turn.stage == turn_stage::ending, is_ending_at);
    facts_.add_if(mine.turn.are_draws_forbidden, no_draws_at);
    if (!book.is_magic) facts_.add_count<5>(lands_at, cards_in_row(*now_, role::monster));
    for (std::size_t i = 0; i < mine.waiting.size() && i < 4; ++i)
      facts_.add(waiting_at + mine.waiting[i].trigger);
  }

  /// What a move changes.
  void add_permanent(std::size_t face) const {
    const auto others = std::count_if(now_->mine.at.begin(), now_->mine.at.end(),
                                      [&](const permanent& one) { return one.face == face; });
    if (others < 3) facts_.add(in_play_at + static_cast<std::size_t>(others), face);
  }

private:
  // The aspects of a card.
  static constexpr std::size_t in_play_at = 0, untapped_at = 3, counters_at = 4, chosen_at = 7, held_at = 12,
                               aspects = 13;
  // The plain facts of one aim.
  static constexpr std::size_t short_next_at = 0, short_now_at = 8, colours_next_at = 11, colours_now_at = 14,
                               colours_in_hand_at = 16, with_hand_at = 18, for_each_aim = 24;
  // Those of the whole board.
  static constexpr std::size_t has_play_at = 0, has_stock_at = 1, is_ending_at = 2, no_draws_at = 3,
                               lands_at = 4, left_at = 9, next_at = 17, colours_at = 29, aims_at = 29 + 2 * 7,
                               waiting_at = aims_at + most_aims * for_each_aim;
  static constexpr std::size_t most_permanents = 40;

  void describe_permanent(slot one) const {
    const permanent& found = now_->mine.at[one];
    const card_kind& kind = now_->kind_at(one);
    std::size_t before = 0;
    while (before < one && now_->mine.at[one - 1 - before].face == found.face) ++before;
    if (before < 3) facts_.add(in_play_at + before, found.face);
    if (!found.is_tapped && (kind.has_other_use || kind.is != role::land))
      facts_.add(untapped_at, found.face);
    facts_.add_count<3>(counters_at, found.face, found.counters);
    if (found.chosen != 0)
      facts_.add(
          chosen_at +
              (kind.makes_chosen ? static_cast<unsigned>(std::countr_zero(found.chosen)) : found.chosen) % 5,
          found.face);
  }

  void describe_mana() const {
    const rule_book& book = now_->book();
    const mana_outlook mana(*now_);
    const bool is_playing = now_->mine.turn.stage == turn_stage::playing, has_play = may_play_land(*now_);
    const rough_mana with_hand = mana.with_lands_in_hand(*now_);
    const int lands = with_hand.total - mana.next.total;
    facts_.add_if(has_play, has_play_at);
    facts_.add_count<5>(lands_at, lands);
    if (is_playing) facts_.add_count<8>(left_at, mana.left.total);
    facts_.add_count<12>(next_at, mana.next.total);
    for (std::size_t colour = 0; colour < mana.next.by_colour.size(); ++colour)
      facts_.add_count<2>(colours_at + 2 * colour, mana.next.by_colour[colour]);
    const int drops = book.last_turn - now_->mine.turn.number +
                      (now_->mine.turn.stage != turn_stage::ending && has_play ? 1 : 0);
    for (std::size_t i = 0; i < (std::min)(book.aims.size(), most_aims); ++i) {
      const aim& wanted = book.aims[i];
      const std::size_t first = aims_at + i * for_each_aim;
      if (is_met(*now_, wanted)) continue;
      const int missing = mana_missing(*now_, wanted, mana.next);
      // What the land drops that are left can make up, and what the lands in hand can.
      facts_.add_value<8>(first + short_next_at, missing - drops + 4);
      facts_.add_count<6>(first + with_hand_at, missing - (std::min)(lands, drops));
      facts_.add_count<3>(first + colours_next_at, mana.next.colours_missing(wanted.cost));
      facts_.add_count<2>(first + colours_in_hand_at, with_hand.colours_missing(wanted.cost));
      if (!is_playing || now_->mine.turn.number != book.last_turn) continue;
      facts_.add_count<3>(first + short_now_at, missing + mana.next.total - mana.left.total);
      facts_.add_count<2>(first + colours_now_at, mana.left.colours_missing(wanted.cost));
    }
  }

  const position* now_;
  fact_writer facts_;
};

} // namespace exodds::deck::detail::field
