#pragma once

// Picks moves by a plan, with best-first search (Korf and Chickering, 1996) through the moves that involve no
// chance.
//
// Each move is tried on a view, and the network guesses the worth of where it leads. While the best line ends
// at another decision, that is expanded too, and its best worth replaces the guess. The line is then followed
// for as long as the game shows nothing new. Invariant: no step sees more than the view. Cost: a bounded
// number of guesses.

#include <exodds/play/detail/estimate/features.hpp>
#include <exodds/play/detail/estimate/network.hpp>
#include <exodds/play/detail/estimate/shuffled_game.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// What has been learned about one game.
template <playable Game>
struct plan {
  Game start;
  feature_map features;
  network values;
  /// What a lost game that met every milestone would be worth. It leads practice towards a goal that random
  /// play never reaches.
  worth partial_credit = 0;
  int usual_best = 1; ///< The score that counts as `full_worth`.

  [[nodiscard]] worth worth_of_ending(const Game& now) const {
    const int score = now.score();
    if (score != 0)
      return static_cast<worth>(std::int64_t{full_worth} * (std::min)(score, 32 * usual_best) / usual_best);
    return now.progress(partial_credit);
  }
};

/// A move takes one part in this many off what follows it, so that of two lines as good the shorter is taken.
inline constexpr worth move_cost = 512;

template <playable Game>
class player {
public:
  using view = detail::view<Game>;

  /// A position that some moves lead to.
  struct line {
    view position;
    move_list moves = {}; ///< If it is a decision. Until it is expanded, perhaps only two of them.
    worth value = 0;
    std::size_t parent = 0, first_child = 0; ///< The children follow one another, one for each move.
  };

  explicit player(const plan<Game>& followed)
      : plan_(&followed), seen_{followed.start}, lines_(1, line{seen_}), room_(followed.features.size()) {}

  /// Tries each move, with no search. Valid until the next call.
  std::span<const line> try_each(const shuffled_game<Game>& played, const move_list& moves) {
    played.show(lines_.front().position);
    lines_.front().moves = moves;
    size_ = 1;
    current_ = 0;
    expand(0);
    return children_of(0);
  }

  player_move choose(const shuffled_game<Game>& played, const move_list& moves) {
    played.show(seen_);
    if (lines_[current_].first_child == 0 || current_ == 0 || lines_[current_].position != seen_) {
      try_each(played, moves);
      for (std::size_t leaf = best_leaf(); size_ < most_guesses() && !lines_[leaf].moves.empty();
           leaf = best_leaf()) {
        lines_[leaf].position.game.list_moves(lines_[leaf].moves);
        expand(leaf);
      }
    }
    const std::size_t chosen = best_child(current_);
    return moves[chosen - lines_[std::exchange(current_, chosen)].first_child];
  }

  /// Valid until the next call of any function.
  std::span<const std::uint32_t> features_of(const view& position) {
    return plan_->features.list(position, room_);
  }

  /// Before a game, so that its moves do not depend on the one before.
  void forget_line() { current_ = 0; }

  std::uint64_t take_work() { return std::exchange(work_, 0); }

private:
  /// With as many kinds and zones as a real list has, searching doubles a game's time and gains very little.
  [[nodiscard]] std::size_t most_guesses() const { return seen_.game.cards.cells().size() > 200 ? 0 : 100; }
  [[nodiscard]] std::span<const line> children_of(std::size_t index) const {
    return std::span(lines_).subspan(lines_[index].first_child, lines_[index].moves.size());
  }

  [[nodiscard]] std::size_t best_child(std::size_t index) const {
    const std::span<const line> children = children_of(index);
    const auto best = std::max_element(children.begin(), children.end(),
                                       [](const line& a, const line& b) { return a.value < b.value; });
    return lines_[index].first_child + static_cast<std::size_t>(best - children.begin());
  }

  [[nodiscard]] std::size_t best_leaf() const {
    std::size_t index = 0;
    while (lines_[index].first_child != 0) index = best_child(index);
    return index;
  }

  void expand(std::size_t index) {
    const std::size_t first = std::exchange(size_, size_ + lines_[index].moves.size());
    if (lines_.size() < size_) lines_.resize(size_, line{seen_});
    lines_[index].first_child = first;
    for (std::size_t child = first; child < size_; ++child) {
      line& next = lines_[child];
      next.parent = index;
      next.first_child = 0;
      next.position = lines_[index].position;
      next.position.game.make(lines_[index].moves[child - first]);
      work_ += 20 * next.position.look_ahead(next.moves) + next.position.game.cards.cells().size() / 4;
      next.value = judge(next.position);
    }
    for (; index != 0; index = lines_[index].parent) {
      const worth best = lines_[best_child(index)].value;
      lines_[index].value = best - best / move_cost;
    }
  }

  worth judge(const view& position) {
    if (position.game.is_over()) return plan_->worth_of_ending(position.game);
    const std::span<const std::uint32_t> facts = features_of(position);
    work_ += 4 * facts.size() + 40;
    return plan_->values.guess(facts);
  }

  const plan<Game>* plan_;
  view seen_;
  std::vector<line> lines_; // a tree; those past `size_` are kept for their memory
  std::size_t size_ = 0, current_ = 0;
  feature_list room_;

  std::uint64_t work_ = 0;
};

} // namespace exodds::deck::detail
