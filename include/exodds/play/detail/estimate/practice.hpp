#pragma once

// Learns a plan, until its score on shuffles that it has never learned from levels off.
//
// A round of games is played with the plan held still, while one thread learns the round before in a seeded
// order. So the plan does not depend on the number of threads. The size of a step falls as practice goes on,
// with no end in view. Each time that the games have doubled, the plan is checked on the shuffles that its
// last self played. It has levelled off once its gain there, plus the standard error of that gain, is a small
// part of the score's standard deviation. Cost: linear in the games, with memory that does not grow but for
// one score of each check game.

#include <exodds/play/detail/estimate/practice_games.hpp>
#include <exodds/play/detail/estimate/score_sums.hpp>

#include <boost/multiprecision/integer.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

struct practice_setup {
  std::uint64_t seed;
  std::uint64_t times; ///< As many games as it took to level off.
  std::uint64_t work;  ///< It ends once that is spent.
  std::uint64_t games_to_measure;
  int level_gain; ///< In thousandths of the standard deviation.
  std::function<void(const estimate&)> report;
};

/// One plan learns all the decks, which take turns.
class practice {
public:
  practice(workshop& shop, const seat& game, const std::vector<deck_slots>& decks,
           const practice_setup& setup)
      : shop_(&shop), decks_(&decks), setup_(&setup), highest_score_(game.layout().highest_score),
        order_(setup.seed, 0), learner_(game.all_facts(), game.layout().copies.size(), {setup.seed, 1}),
        followed_(game.all_facts(), game.layout().copies.size()), next_(followed_), mean_(followed_) {}

  struct result {
    plan learned;
    bool has_levelled_off;
  };

  result run() && {
    const std::uint64_t spent_before = shop_->meter().spent();
    std::uint64_t enough = UINT64_MAX;
    for (std::uint64_t next_check = first_check;
         games_ < enough && shop_->meter().spent() - spent_before < setup_->work;) {
      play_round();
      if (games_ < next_check || enough != UINT64_MAX) continue;
      const std::uint64_t spent = shop_->meter().spent() - spent_before;
      // So that too many games to measure are refused now, and not once all the practice is done.
      if (games_ == first_check) shop_->meter().foresee(cost(spent / games_ / 4) * setup_->games_to_measure);
      next_check *= 2;
      if (spent + spent / games_per_check_game > setup_->work) continue;
      if (passes_check(proof_wanted(spent)) && may_end()) enough = (cost(games_) * setup_->times).value();
    }
    learner_.write_mean(mean_);
    return {std::move(mean_), enough != UINT64_MAX};
  }

private:
  static constexpr std::uint64_t games_per_job = 16,
                                 games_per_round = games_per_job * workshop::jobs_per_round;
  static constexpr std::uint64_t first_check = 8 * games_per_round, fewest_games = 8 * first_check;
  static constexpr std::uint64_t games_per_check_game = 8;
  /// Partial credit has fallen to its floor after that many wins, or that many games.
  static constexpr std::uint64_t wins_led = 8000, games_led = 32 * first_check;

  [[nodiscard]] bool may_end() const {
    return games_ >= fewest_games && (wins_ >= wins_led || games_ >= games_led);
  }

  /// A plan can rest on a plateau. While more practice costs little, its gain must be that many times
  /// smaller.
  [[nodiscard]] int proof_wanted(std::uint64_t spent) const {
    constexpr std::uint64_t little_work = 5'000'000'000, plenty_of_games = 8 * fewest_games;
    if (games_ == fewest_games) return 4;
    return spent < (std::min)(little_work, setup_->work / 3) && games_ < plenty_of_games ? 3 : 1;
  }

  /// In 2^-16. It falls as the square root of the games.
  [[nodiscard]] std::int32_t rate() const {
    constexpr std::uint64_t first = 6000, head_start = 8000;
    return static_cast<std::int32_t>(
        boost::multiprecision::sqrt(first * first * head_start / (games_ + head_start)));
  }

  /// A little is kept, so that a game that cannot be won is still played towards the goal and shows what it
  /// lacked.
  [[nodiscard]] worth partial_credit() const {
    const std::uint64_t left =
        1024 -
        (std::min)((std::max)(1024 * wins_ / wins_led, 1024 * games_ / games_led), std::uint64_t{1024});
    return static_cast<worth>(left * left * (full_worth / 1024 / 1024) / 8 * 7 +
                              full_worth / 16 * wins_ / (games_ + games_per_round));
  }

  void play_round() {
    terms_.is_reckless = games_ == 0;
    terms_.partial_credit = partial_credit();
    shop_->run(1 + workshop::jobs_per_round, [&](std::size_t task, worker& own, std::uint64_t& steps) {
      if (task == 0) return learn_last_round(steps);
      practice_games& games = playing_[task - 1];
      games.clear();
      for (std::uint64_t number = games_ + (task - 1) * games_per_job; number < games_ + task * games_per_job;
           ++number) {
        random_stream random(setup_->seed, 2 * number + 2);
        own.game->start(deck_of(number), {random.next(), 0});
        games.play(*shop_, own, followed_, terms_, random, steps);
      }
    });
    games_ += games_per_round;
    std::size_t facts = 0;
    for (const practice_games& games : playing_) {
      wins_ += static_cast<std::uint64_t>(games.wins);
      terms_.good_score = (std::max)(terms_.good_score, games.best_score);
      facts += games.facts();
    }
    shop_->meter().allocate(cost(facts) * 4 * sizeof(fact));
    std::swap(playing_, played_);
    std::swap(followed_, next_);
  }

  void learn_last_round(std::uint64_t& steps) {
    constexpr std::uint64_t passes = 2, mean_span = 6; // the mean is of about the last sixth of the rounds
    lessons_.clear();
    for (const practice_games& games : played_) {
      games.add_lessons(lessons_);
      steps += 12 * passes * games.facts();
    }
    for (std::uint64_t pass = 0; pass < passes; ++pass) {
      order_.shuffle(std::span(lessons_));
      learner_.learn(lessons_, rate());
    }
    // The mean moves in steps of 2^-8, and so late in practice only now and then.
    const std::uint64_t rounds = games_ / games_per_round + 1, every = rounds / 128 + 1;
    if (rounds % every == 0)
      learner_.update_mean(
          static_cast<std::int32_t>((std::min)(256 * mean_span * every / rounds, std::uint64_t{256})));
    learner_.write_latest(next_);
    steps += 100 * learner_.facts_used();
  }

  /// Returns whether the plan has levelled off.
  bool passes_check(int proof) {
    learner_.write_mean(mean_);
    std::vector<int> scores(static_cast<std::size_t>(games_ / games_per_check_game));
    constexpr std::size_t most_per_job = 64;
    const std::size_t per_job = (std::min)(scores.size() / workshop::jobs_per_round, most_per_job);
    for (std::size_t done = 0; done < scores.size(); done += per_job * workshop::jobs_per_round)
      shop_->run(workshop::jobs_per_round, [&](std::size_t job, worker& own, std::uint64_t& steps) {
        for (std::size_t number = done + job * per_job; number < done + (job + 1) * per_job; ++number) {
          own.game->start(deck_of(number), {setup_->seed, 2 * std::uint64_t{number} + 3});
          scores[number] = shop_->follow(mean_, own, steps);
        }
      });
    score_sums all, gains;
    for (const int score : scores) all.add(score);
    score_sums of_first_deck;
    for (std::size_t i = 0; i < scores.size(); i += decks_->size()) of_first_deck.add(scores[i]);
    for (std::size_t i = 0; i < last_scores_.size(); ++i)
      gains.add(scores[i] - last_scores_[i] + highest_score_);
    last_scores_ = std::move(scores);
    if (gains.games == 0) return false;
    if (setup_->report) setup_->report(of_first_deck.summary(highest_score_));
    const rational gain = gains.mean() - highest_score_, error = root_of(gains.variance() / gains.games);
    return 1000 * proof * ((std::max)(gain, -gain) + error) <= setup_->level_gain * root_of(all.variance());
  }

  [[nodiscard]] const deck_slots& deck_of(std::uint64_t game) const {
    return (*decks_)[static_cast<std::size_t>(game % decks_->size())];
  }

  workshop* shop_;
  const std::vector<deck_slots>* decks_;
  const practice_setup* setup_;
  int highest_score_;

  random_stream order_;
  learner learner_;
  plan followed_, next_, mean_;
  std::vector<practice_games> playing_{workshop::jobs_per_round}, played_{workshop::jobs_per_round};
  std::vector<lesson> lessons_;

  practice_terms terms_;
  std::uint64_t games_ = 0, wins_ = 0;
  std::vector<int> last_scores_; // at the last check
};

} // namespace exodds::deck::detail
