#pragma once

#include <exodds/core/compose.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/sutda/detail/verdict_counter.hpp>

#include <functional>
#include <map>
#include <utility>
#include <vector>

namespace exodds::sutda {

/// The 190 pairs that one seat can be dealt, equally likely.
distribution<cards> all_pairs();

/// How a deal ends for one seat. The first four add up to 1.
struct seat_odds {
  rational win, draw, redeal, lose;
  rational equity;                        ///< 1 for a win, 1/k for a k-way draw, 1/n for a redeal among n.
  std::map<int, rational> draws_of;       ///< The chance of a k-way draw, for each k that can occur.
  rational bonus_won = 0, bonus_paid = 0; ///< In antes, on average.
  friend bool operator==(const seat_odds&, const seat_odds&) = default;
  EXODDS_PRINTS_FIELDS(seat_odds, win, draw, redeal, lose, equity, draws_of, bonus_won, bonus_paid)
};

/// What is known of one opponent.
struct opponent {
  cards shown = {};
  /// Whole hands and how likely each is, relative to the others. Empty means any hand.
  std::vector<std::pair<cards, rational>> range = {};
  EXODDS_PRINTS_FIELDS(opponent, shown, range)
};

/// What a seat knows in mid-hand.
struct knowledge {
  cards held = {};                      ///< From none to all of its cards.
  cards dead = {};                      ///< Out of play.
  std::vector<opponent> opponents = {}; ///< Those not listed may hold anything.
  EXODDS_PRINTS_FIELDS(knowledge, held, dead, opponents)
};

/// A table's habits that are code, not data.
struct customs {
  policy play = nullptr; ///< For three cards. Without specials the default is `play_plain`.
  std::function<int(cards)> ranking =
      nullptr; ///< In place of the plain hands; the greater wins. No specials or bonus.
};

struct hand_odds {
  hand played;
  rational dealt;
  seat_odds given;         ///< Conditional on playing this hand.
  rational dealt_and_wins; ///< Joint: `dealt` times `given.win`.
  EXODDS_PRINTS_FIELDS(hand_odds, played, dealt, given, dealt_and_wins)
};

struct cards_odds {
  cards held;
  seat_odds given;
  EXODDS_PRINTS_FIELDS(cards_odds, held, given)
};

struct odds_table {
  std::vector<cards_odds> by_cards; ///< The 190 pairs, or the 1,140 sets of three.
  std::vector<hand_odds> by_hand;   ///< Strongest first.
  seat_odds overall;
  EXODDS_PRINTS_FIELDS(odds_table, by_cards, by_hand, overall)
};

/// Exact odds under fixed rules. It keeps its tables between queries, so give each thread its own.
/// A plain budget holds for each query, and a `work_meter` for all of them together.
class calculator {
public:
  explicit calculator(const rules& in_force = basic, const customs& habits = {}, budget limits = {});

  seat_odds odds(const knowledge& known = {});

  /// The odds of playing each two of the three cards held, the best equity first, and then the best bonus.
  std::vector<cards_odds> choices(const knowledge& known);

  odds_table table();

  /// The hand that one seat plays. Seats are not independent, so `versus` refuses this distribution.
  [[nodiscard]] distribution<hand> hands() const;

private:
  static detail::hand_values values_for(const rules& in_force, const customs& habits);

  work_meter start_query();

  /// Throws if a card is named twice.
  static cards known_cards(const knowledge& known);

  [[nodiscard]] std::vector<detail::dealt_hand> hands_with(cards part, const knowledge& known) const;

  [[nodiscard]] detail::known_seats seats_of(const knowledge& known) const;

  [[nodiscard]] seat_odds odds_from(const detail::verdict_weights& weights) const;

  rules rules_;
  detail::verdict_counter counter_;
  budget limits_;
};

} // namespace exodds::sutda

#ifndef EXODDS_COMPILED
#include <exodds/sutda/calculator.ipp>
#endif
