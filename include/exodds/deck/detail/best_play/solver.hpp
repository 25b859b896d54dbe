#pragma once

// The value of best play, by expectimax with a memo over the player's beliefs.
//
// A decision is worth its best move, and a chance its mean outcome. Both are taken over beliefs, never over
// deals, so no move can depend on a card that the player has not seen. Before a belief is looked up, it
// forgets what can no longer matter (`relevance.hpp`); that also makes all orders of the same plays one. A
// decision stops at the first move that is certain to score the most. Invariant: the memo holds the exact
// value of each belief in it. Cost: the beliefs that can be reached, times their moves or outcomes.

#include <exodds/core/detail/interner.hpp>
#include <exodds/deck/detail/best_play/outcomes.hpp>
#include <exodds/deck/detail/best_play/value_store.hpp>
#include <exodds/deck/detail/machine/moves.hpp>

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// What the player is taken to see of the cards that are drawn.
enum class sight {
  classes,            ///< Only what the rest of the program tells apart.
  classes_and_worlds, ///< That, and whether each card is one that was seen before and shuffled back.
  names               ///< The name of each, as in a real game.
};

class solver {
public:
  using value_id = value_store::id;
  /// The most chances and decisions in one game, which bounds the stack.
  static constexpr int longest_game = 400;

  solver(program rules, sight sees, const work_meter& meter)
      : rules_(std::move(rules)), sees_(sees), meter_(&meter), ahead_(rules_, meter), ways_(meter),
        values_(meter) {}
  solver(const solver&) = delete;
  solver& operator=(const solver&) = delete;

  [[nodiscard]] const program& rules() const { return rules_; }
  [[nodiscard]] belief start() const { return belief(rules_); }
  /// Whether some decision so far was made between several worlds.
  [[nodiscard]] bool has_decided_in_doubt() const { return has_decided_in_doubt_; }

  rational value_of(belief now) { return values_[solve(now)]; }

  /// Goes on to the next chance, decision or end, and forgets. Lists the moves if it is a decision.
  void settle(belief& now, move_list& moves) {
    const cost size = now.cards.cells().size() + now.worlds.size() * (now.worlds.front().cells().size() + 40);
    meter_->spend(size * 2 + 150 + 20 * advance(rules_, now, moves));
    now.forget(ahead_.at(now.cards), may_merge(now));
    if (!moves.empty()) list_moves(rules_, now.cards, moves);
  }

  bool has_decision_ahead(const belief& now) { return ahead_.at(now.cards).has_decision; }

  /// Which kinds a settled belief counts as one.
  partition stand_ins(const belief& now) {
    return may_merge(now) ? ahead_.at(now.cards).stand_in : rules_.kind_of;
  }

  void for_each_outcome(const belief& now, const outcome_lister::visitor& visit) {
    // Knowledge is worth nothing once the last decision is made, and single worlds are met again more often.
    const bool tells_worlds = sees_ == sight::classes_and_worlds || !has_decision_ahead(now);
    outcome_lister(rules_, now, tells_worlds, ways_, *meter_).list(visit);
  }

private:
  static constexpr value_id in_progress = UINT32_MAX;

  /// A card's name can say whether it was shuffled back, and so hint at the face-down cards.
  bool may_merge(const belief& now) {
    if (sees_ != sight::names) return true;
    const relevance& ahead = ahead_.at(now.cards);
    return !ahead.has_decision || (now.is_certain() && !ahead.deals_face_down);
  }

  value_id solve(belief& now) {
    settle(now, moves_);
    if (rules_.is_over(now.cards)) return values_.whole(rules_.goal().score(now.cards));
    now.write_key(key_);
    const std::uint32_t entry = beliefs_.intern(key_);
    if (entry < memo_.size()) {
      if (memo_[entry] == in_progress) refuse_endless(*last_played_);
      return memo_[entry];
    }
    memo_.push_back(in_progress);
    meter_->spend(300);
    meter_->store(memo_.size(), 0);
    meter_->allocate(beliefs_.bytes());
    if (++depth_ > longest_game) refuse_long_game();
    const value_id value = moves_.empty() ? mean_outcome(now) : best_move(now, move_list(moves_));
    --depth_;
    memo_[entry] = value;
    return value;
  }

  value_id mean_outcome(const belief& now) {
    std::map<value_id, integer> weights;
    for_each_outcome(now, [&](belief& next, const integer& weight) {
      const value_id value = solve(next);
      weights[value] += weight;
    });
    return values_.mean(weights);
  }

  value_id best_move(const belief& now, const move_list& moves) {
    has_decided_in_doubt_ = has_decided_in_doubt_ || (moves.size() > 1 && now.worlds.size() > 1);
    const value_id highest = values_.whole(rules_.goal().highest);
    const play_option* const played_before = last_played_;
    value_id best = values_.whole(0);
    belief next = now;
    for (const player_move& chosen : moves) {
      const play_option* played = played_by(rules_, now.cards, chosen);
      last_played_ = played != nullptr ? played : played_before;
      next = now;
      make_move(rules_, next.cards, chosen);
      const value_id value = solve(next);
      if (values_.is_less(best, value)) best = value;
      if (best == highest) break;
    }
    last_played_ = played_before;
    return best;
  }

  [[noreturn]] void refuse_long_game() const {
    const std::string why = concat("one game passes the limit of ", longest_game, " chances and decisions");
    if (last_played_ == nullptr) throw too_large(why + "; ask for an estimate");
    throw located(
        last_played_->place,
        too_large(concat(
            why, " at ", quote(last_played_->name),
            "; if that can be played for ever, give it a 'once' tag, and if not, ask for an estimate")));
  }

  program rules_;
  sight sees_;
  const work_meter* meter_;
  relevance_cache ahead_;
  way_counter ways_;
  value_store values_;
  interner<std::vector<std::uint8_t>> beliefs_;
  std::vector<value_id> memo_; // for each belief
  std::vector<std::uint8_t> key_;
  move_list moves_;
  const play_option* last_played_ = nullptr; // on the way to the current belief
  int depth_ = 0;
  bool has_decided_in_doubt_ = false;
};

} // namespace exodds::deck::detail
