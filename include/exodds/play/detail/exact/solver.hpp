#pragma once

// The value of best play, by expectimax with a memo over the player's beliefs.
//
// A decision is worth its best move, and a chance its mean outcome. Both are taken over beliefs, never over
// deals, so no move can depend on a card that the player has not seen. Before a belief is looked up, it
// forgets what can no longer matter (`relevance.hpp`); that also makes all orders of the same plays one. A
// decision stops at the first move that reaches an upper bound (`ceiling.hpp`). Invariant: the memo holds the
// exact value of each belief in it. Cost: the beliefs that can be reached, times their moves or outcomes.

#include <exodds/core/detail/interner.hpp>
#include <exodds/play/detail/exact/ceiling.hpp>
#include <exodds/play/detail/exact/outcomes.hpp>
#include <exodds/play/detail/exact/value_store.hpp>
#include <exodds/play/needs_estimate.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// What the player is taken to see of the cards that are drawn.
enum class sight {
  classes,             ///< Only what the rest of the program tells apart.
  classes_and_origins, ///< That, and for each card that shares its class, whether it was seen before and
                       ///< shuffled back.
  names                ///< The name of each, as in a real game.
};

template <playable Game>
class solver {
public:
  using belief = detail::belief<Game>;
  using value_id = value_store::id;
  /// The most chances and decisions in one game, which bounds the stack.
  static constexpr int longest_game = 400;

  solver(const Game& start, sight sees, const work_meter& meter)
      : start_(start), rules_(&start.layout()), sees_(sees), meter_(&meter), ahead_(start.foresight(meter)),
        ways_(meter), ceiling_(*rules_, ways_), values_(meter), every_kind_(rules_->copies.size()) {
    std::iota(every_kind_.begin(), every_kind_.end(), std::size_t{0});
    if (sees == sight::classes_and_origins) traced_ = kinds_that_hide_names();
  }
  solver(const solver&) = delete;
  solver& operator=(const solver&) = delete;

  [[nodiscard]] belief start() const { return belief(start_); }
  /// Whether some decision so far was made between several worlds.
  [[nodiscard]] bool has_decided_in_doubt() const { return has_decided_in_doubt_; }

  rational value_of(belief now) { return values_[solve(now)]; }

  /// Goes on to the next chance, decision or end, and lists the moves if it is a decision. It forgets only
  /// what no hand could use, so that what is left can be named to the player.
  const relevance& settle_for_guide(belief& now, move_list& moves) {
    step_on(now, moves);
    return forget(now, ahead_.for_any_hand(now.game.cards), moves);
  }

  /// Which kinds a belief counts as one, once it is settled for a guide.
  partition stand_ins(const belief& now) {
    const relevance& ahead = ahead_.for_any_hand(now.game.cards);
    return may_merge(now, ahead) ? ahead.stand_in : rules_->kind_of;
  }

  void for_each_outcome(const belief& now, const relevance& ahead,
                        const typename outcome_lister<Game>::visitor& visit) {
    // Knowledge is worth nothing once the last decision is made, and single worlds are met again more often.
    const bool traces_all = !ahead.has_decision && !now.is_certain();
    outcome_lister<Game>(now, traces_all ? every_kind_ : traced_, ways_, *meter_).list(visit);
  }

private:
  static constexpr value_id in_progress = UINT32_MAX;

  /// Those with several names, and those that the question alone does not keep from merging with another.
  block_list kinds_that_hide_names() {
    Game at_end = start_;
    at_end.skip_to_end();
    const partition& stand_in = ahead_.for_any_hand(at_end.cards).stand_in;
    std::vector<int> names(stand_in.size());
    for (const std::size_t kind : rules_->kind_of) ++names[stand_in[kind]];
    block_list hiding = every_kind_;
    std::erase_if(hiding, [&](std::size_t kind) { return names[stand_in[kind]] == 1; });
    return hiding;
  }

  void step_on(belief& now, move_list& moves) {
    const cost size =
        now.game.cards.cells().size() + now.worlds.size() * (now.worlds.front().cells().size() + 40);
    meter_->spend(size * 2 + 150 + 20 * advance(now.game, now, moves));
  }

  /// A card's name can say whether it was shuffled back, and so hint at the face-down cards.
  [[nodiscard]] bool may_merge(const belief& now, const relevance& ahead) const {
    return sees_ != sight::names || !ahead.has_decision || (now.is_certain() && !ahead.deals_face_down);
  }

  const relevance& forget(belief& now, const relevance& ahead, move_list& moves) {
    now.forget(ahead, may_merge(now, ahead));
    if (!moves.empty()) now.game.list_moves(moves);
    return ahead;
  }

  value_id solve(belief& now) {
    step_on(now, moves_);
    if (now.game.is_over()) return values_.whole(now.game.score());
    const relevance& ahead = ahead_.at(now.game.cards);
    if (ceiling_.is_zero(now, ahead)) return values_.whole(0);
    forget(now, ahead, moves_);
    // Such beliefs are many, and quicker to judge again than to look up.
    if (now.game.is_won()) return values_.whole(rules_->highest_score);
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
    const value_id value = moves_.empty() ? mean_outcome(now, ahead) : best_move(now, ahead, moves_);
    --depth_;
    memo_[entry] = value;
    return value;
  }

  value_id mean_outcome(const belief& now, const relevance& ahead) {
    std::map<value_id, integer> weights;
    for_each_outcome(now, ahead, [&](belief& next, const integer& weight) {
      const value_id value = solve(next);
      weights[value] += weight;
    });
    return values_.mean(weights);
  }

  value_id best_move(const belief& now, const relevance& ahead, move_list moves) {
    has_decided_in_doubt_ = has_decided_in_doubt_ || (moves.size() > 1 && now.worlds.size() > 1);
    const move_origin* const played_before = last_played_;
    // Moves that deal cards are the costliest to judge, and the least often certain to win.
    std::stable_partition(moves.begin(), moves.end(), [&](const player_move& chosen) {
      const move_origin* played = now.game.origin_of(chosen);
      return played == nullptr || !played->deals;
    });
    value_id best = values_.whole(0), highest = values_.whole(rules_->highest_score);
    bool knows_ceiling = rules_->is_counted || now.is_certain();
    belief next = now;
    for (const player_move& chosen : moves) {
      if (best != values_.whole(0) && !std::exchange(knows_ceiling, true)) {
        meter_->spend(1500 * now.worlds.size());
        highest = values_.intern(ceiling_.at(now, ahead));
      }
      if (best == highest) break;
      const move_origin* played = now.game.origin_of(chosen);
      last_played_ = played != nullptr ? played : played_before;
      next = now;
      next.game.make(chosen);
      const value_id value = solve(next);
      if (values_.is_less(best, value)) best = value;
    }
    last_played_ = played_before;
    return best;
  }

  [[noreturn]] void refuse_long_game() const {
    const std::string why = concat("one game passes the limit of ", longest_game, " chances and decisions");
    if (last_played_ == nullptr) throw needs_estimate(why + "; ask for an estimate");
    throw located(
        last_played_->place,
        needs_estimate(concat(
            why, " at ", quote(last_played_->name),
            "; if that can be played for ever, give it a 'once' tag, and if not, ask for an estimate")));
  }

  Game start_;
  const game_layout* rules_;
  sight sees_;
  const work_meter* meter_;
  foresight_of<Game> ahead_;
  way_counter ways_;
  ceiling<Game> ceiling_;
  value_store values_;
  block_list every_kind_, traced_;
  interner<std::vector<std::uint8_t>> beliefs_;
  std::vector<value_id> memo_; // for each belief
  std::vector<std::uint8_t> key_;
  move_list moves_;
  const move_origin* last_played_ = nullptr; // on the way to the current belief
  int depth_ = 0;
  bool has_decided_in_doubt_ = false;
};

} // namespace exodds::deck::detail
