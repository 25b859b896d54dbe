#pragma once

// Yu-Gi-Oh with a few cards, by brute force.

#include "invented_magic.hpp"
#include "support.hpp"

#include <algorithm>
#include <array>
#include <compare>
#include <functional>
#include <map>
#include <numeric>
#include <vector>

namespace plain_duel {

enum kind : std::size_t { scout, lord, imp, ghost, call, gate, pot, brick, kinds };

inline std::vector<deck::card_facts> facts() {
  using invented::duel_spell, invented::monster;
  return {
      monster("Gem Scout", 4,
              "If this card is Normal Summoned: You can add 1 \"Gem\" Spell from your Deck to your hand."),
      monster("Gem Lord", 6, "If this card is Normal Summoned: You can draw 1 card."),
      monster("Imp", 2,
              "If this card is Normal or Special Summoned: You can add 1 \"Gem\" monster from your Deck to "
              "your hand. You can only use this effect of \"Imp\" once per turn."),
      monster("Ghost", 3, "If this card is sent to the GY: You can draw 1 card."),
      duel_spell("Gem Call", "Discard 1 card; add 1 Level 4 or lower monster from your Deck to your hand."),
      duel_spell("Gem Gate", "Special Summon 1 Level 3 or lower monster from your Deck. You can only "
                             "activate 1 \"Gem Gate\" per turn."),
      duel_spell("Pot", "Draw 1 card."),
      {"Brick"}};
}

using pile = std::array<int, kinds>;

struct position {
  pile deck{}, hand{}, board{};
  int turn = 1;
  bool has_summoned = false, has_used_imp = false, has_used_gate = false;

  friend std::strong_ordering operator<=>(const position&, const position&) = default;
};

/// Each function takes what happens next, and gives the best chance from there on.
class game {
public:
  game(int turns, std::function<bool(const position&)> goal) : turns_(turns), goal_(std::move(goal)) {}

  exact after_drawing(const position& now, int cards) {
    return cards == 0 ? value(now)
                      : draw(now, [&](const position& next) { return after_drawing(next, cards - 1); });
  }

private:
  using sequel = std::function<exact(const position&)>;

  static int size(const pile& cards) { return std::accumulate(cards.begin(), cards.end(), 0); }

  static exact draw(const position& now, const sequel& then) {
    if (size(now.deck) == 0) return then(now);
    exact sum = 0;
    for (std::size_t one = 0; one < kinds; ++one) {
      position next = now;
      ++next.hand[one];
      if (next.deck[one]-- != 0) sum += then(next) * now.deck[one];
    }
    return sum / size(now.deck);
  }

  static exact may_draw(const position& now, const sequel& then) {
    return (std::max)(then(now), draw(now, then));
  }

  /// 0 if there is none.
  static exact add(const position& now, const std::vector<kind>& wanted, const sequel& then) {
    exact best = 0;
    for (const kind one : wanted) {
      position next = now;
      ++next.hand[one];
      if (next.deck[one]-- != 0) best = (std::max)(best, then(next));
    }
    return best;
  }

  static exact on_summon(position now, std::size_t one, const sequel& then) {
    if (one == lord) return may_draw(now, then);
    if (one == scout) return (std::max)(then(now), add(now, {call, gate}, then));
    const exact declined = then(now);
    return one != imp || std::exchange(now.has_used_imp, true)
               ? declined
               : (std::max)(declined, add(now, {scout, lord}, then));
  }

  exact play(position now, std::size_t one) {
    const sequel go_on = [&](const position& next) { return value(next); };
    const sequel after_ghost = [&](const position& next) { return may_draw(next, go_on); };
    if (one == pot) return size(now.deck) == 0 ? exact(0) : draw(now, go_on);
    exact best = 0;
    for (std::size_t other = 0; other < kinds; ++other) {
      position next = now;
      if (one == call && next.hand[other]-- != 0)
        best = (std::max)(best, add(next, {scout, imp, ghost}, other == ghost ? after_ghost : go_on));
      if (one == gate && (other == imp || other == ghost) && size(now.board) < 5 &&
          !std::exchange(next.has_used_gate, true) && next.deck[other]-- != 0) {
        ++next.board[other];
        best = (std::max)(best, on_summon(next, other, go_on));
      }
      if (one == lord && !std::exchange(next.has_summoned, true) && next.board[other]-- != 0) {
        ++next.board[lord];
        best = (std::max)(best, on_summon(next, lord, other == ghost ? after_ghost : go_on));
      }
    }
    if (one > ghost || one == lord || size(now.board) == 5 || std::exchange(now.has_summoned, true))
      return best;
    ++now.board[one];
    return on_summon(now, one, go_on);
  }

  exact value(const position& now) {
    if (const auto found = known_.find(now); found != known_.end()) return found->second;
    exact best = now.turn == turns_ ? exact(goal_(now) ? 1 : 0)
                                    : after_drawing({now.deck, now.hand, now.board, now.turn + 1}, 1);
    for (std::size_t one = 0; one < brick; ++one) {
      position next = now;
      if (next.hand[one]-- != 0) best = (std::max)(best, play(next, one));
    }
    return known_[now] = best;
  }

  int turns_;
  std::function<bool(const position&)> goal_;
  std::map<position, exact> known_;
};

} // namespace plain_duel
