#pragma once

// Plays practice games and notes what they teach, by Watkins's Q(λ).
//
// Each move that was made is pulled towards a blend of the best worth at the next decision and what came of
// it. Moves are picked with some noise, so that every sort of position is met.

#include <exodds/play/detail/estimate/learner.hpp>
#include <exodds/play/detail/estimate/workshop.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace exodds::deck::detail {

/// How one round of practice is played and scored.
struct practice_terms {
  /// The player seldom stops while a card can be played, so that every effect is tried from the start.
  bool is_reckless = true;
  /// What a lost game that met every milestone would be worth. It leads towards a goal that random play never
  /// reaches.
  worth partial_credit = 0;
  int good_score = 1; ///< It counts as `full_worth`.
};

/// The games of one job.
class alignas(64) practice_games {
public:
  void clear() {
    facts_.clear();
    decisions_.clear();
    wins = best_score = 0;
  }

  /// The worker's game must have been started.
  void play(const workshop& shop, worker& own, const plan& followed, const practice_terms& terms,
            random_stream& random, std::uint64_t& steps) {
    const std::size_t first = decisions_.size();
    shop.play(own, steps, [&] {
      const std::size_t best = followed.rate(own.facts, own.ratings),
                        picked = pick(own.ratings, terms, random);
      for (const std::size_t list : {std::size_t{0}, picked + 1}) {
        facts_.add_all(own.facts[list]);
        facts_.end_list();
      }
      const worth highest = worth_of(own.ratings[best]);
      decisions_.push_back({highest, picked == best ? highest : worth_of(own.ratings[picked])});
      return picked;
    });
    const int score = own.game->score();
    wins += score != 0 ? 1 : 0;
    best_score = (std::max)(best_score, score);
    set_targets(first, score == 0
                           ? own.game->progress(terms.partial_credit)
                           : static_cast<worth>(std::int64_t{full_worth} *
                                                (std::min)(score, terms.good_score) / terms.good_score));
  }

  /// They last until it is changed.
  void add_lessons(std::vector<lesson>& lessons) const {
    for (std::size_t i = 0; i < decisions_.size(); ++i)
      lessons.push_back({facts_[2 * i], facts_[2 * i + 1], decisions_[i].target});
  }

  [[nodiscard]] std::size_t facts() const { return facts_.total(); }

  int wins = 0, best_score = 0;

private:
  struct decision {
    worth best, picked, target = 0;
  };

  /// Noise that is exponential gives each move odds that fall with its rating, much as a softmax does.
  static std::size_t pick(std::span<const log_odds> ratings, const practice_terms& terms,
                          random_stream& random) {
    constexpr std::size_t moves_per_random_one = 40;
    // A move is picked half as often for each thirteenth that it is rated lower.
    constexpr std::int64_t noise = (1 << log_odds_bits) / 13 / 256;
    if (terms.is_reckless && random.below(8) != 0) return 1 + random.below(ratings.size() - 1);
    if (terms.is_reckless || random.below(moves_per_random_one) == 0) return random.below(ratings.size());
    std::size_t picked = 0;
    std::int64_t highest = INT64_MIN;
    for (std::size_t move = 0; move < ratings.size(); ++move) {
      const std::uint64_t bits = random.next();
      const std::int64_t luck =
          std::int64_t{256} * std::countl_zero(bits) + static_cast<std::int64_t>(bits & 255U);
      const std::int64_t judged = ratings[move] + luck * noise;
      picked = judged > highest ? move : picked;
      highest = (std::max)(highest, judged);
    }
    return picked;
  }

  void set_targets(std::size_t first, worth target) {
    // A move takes one part in this many off what follows it, so that of two lines as good the shorter is
    // taken.
    constexpr worth move_cost = 512;
    for (std::size_t i = decisions_.size(); i-- > first;) {
      decision& made = decisions_[i];
      made.target = target;
      // λ is 5/8. What follows a poor move says nothing about the best one.
      const bool was_near_best = made.picked >= made.best - made.best / 5;
      target = std::clamp(made.best + (was_near_best ? (target - made.picked) / 8 * 5 : 0), 0, full_worth);
      target -= target / move_cost;
    }
  }

  fact_lists facts_; // the position's and the move's, for each decision
  std::vector<decision> decisions_;
};

} // namespace exodds::deck::detail
