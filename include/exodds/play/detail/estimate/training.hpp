#pragma once

// Learns a plan by playing practice games, with temporal-difference learning: Q(λ) on afterstates, as in
// Tesauro's TD-Gammon.
//
// After a game, each position that a move led to is pulled towards a blend of the best worth at the next
// decision and what came of it. Moves are picked with some noise, so that every sort of position is met. A
// batch of games is played with the plan held still, while a copy learns the batch before in a seeded order.
// So the plan does not depend on the number of threads. Cost: linear in the games, with memory that does not
// grow.

#include <exodds/play/detail/estimate/in_parallel.hpp>
#include <exodds/play/detail/estimate/player.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

inline constexpr std::size_t jobs_per_batch = 16, games_per_job = 16;

/// A position, with what it turned out to be worth.
struct lesson {
  std::size_t first, count; ///< Of its facts.
  worth target = 0;
};

/// What some games teach.
struct lesson_book {
  feature_list facts;
  std::vector<lesson> lessons;

  void clear() {
    facts.clear();
    lessons.clear();
  }

  void take_from(lesson_book& other) {
    for (const lesson& one : other.lessons)
      lessons.push_back({facts.size() + one.first, one.count, one.target});
    facts.insert(facts.end(), other.facts.begin(), other.facts.end());
    other.clear();
  }

  /// It is empty afterwards.
  void teach(network& values, std::int32_t rate, random_stream& order) {
    constexpr int passes = 2;
    for (int pass = 0; pass < passes; ++pass) {
      order.shuffle(std::span(lessons));
      for (const lesson& one : lessons)
        values.learn(std::span(facts).subspan(one.first, one.count), one.target, rate);
    }
    clear();
  }
};

/// With this much noise the player never stops while a card can be played, so that every effect is tried from
/// the start.
inline constexpr std::size_t reckless = 1024;

/// Plays practice games, and notes what they teach.
template <playable Game>
class trainee {
public:
  using line = typename player<Game>::line;

  trainee(const plan<Game>& current, const work_meter& meter)
      : plan_(&current), meter_(&meter), game_(current.start), player_(current) {}

  /// `noise` is how far each move's worth may be misjudged, in parts of 1024.
  void practise(const deck_slots& deck, random_stream random, std::size_t noise) {
    game_.start(deck, {random.next(), 0});
    decisions_.clear();
    for (game_.run(moves_); !moves_.empty(); game_.run(moves_)) {
      const std::span<const line> lines = player_.try_each(game_, moves_);
      const std::size_t index = pick(lines, noise, random);
      const std::size_t first = book_.facts.size();
      if (!lines[index].position.game.is_over()) {
        const std::span<const std::uint32_t> facts = player_.features_of(lines[index].position);
        book_.facts.insert(book_.facts.end(), facts.begin(), facts.end());
      }
      worth best = 0;
      for (const line& one : lines) best = (std::max)(best, one.value);
      decisions_.push_back(
          {{first, book_.facts.size() - first}, best, lines[index].value >= best - best / 8});
      game_.make(moves_[index]);
      work_ += game_.take_work() + player_.take_work();
      meter_->foresee(work_ * jobs_per_batch / 2); // this only reads the meter, so threads can share it
    }
    best_score_ = (std::max)(best_score_, game_.game.score());
    note_lessons(plan_->worth_of_ending(game_.game));
  }

  lesson_book& book() { return book_; }
  [[nodiscard]] int best_score() const { return best_score_; }
  std::uint64_t take_work() { return std::exchange(work_, 0) + game_.take_work() + 16 * book_.facts.size(); }

private:
  struct decision {
    lesson led_to;
    worth best;
    bool was_near_best;
  };

  [[nodiscard]] std::size_t pick(std::span<const line> lines, std::size_t noise,
                                 random_stream& random) const {
    constexpr std::size_t moves_per_random_one = 20;
    if (noise == reckless && moves_.front().is_stop()) return 1 + random.below(lines.size() - 1);
    if (random.below(moves_per_random_one) == 0) return random.below(lines.size());
    std::size_t picked = 0;
    std::int64_t highest = -1;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const std::int64_t judged = std::int64_t{lines[i].value} *
                                  static_cast<std::int64_t>(reckless - noise + random.below(2 * noise + 1));
      if (judged <= highest) continue;
      highest = judged;
      picked = i;
    }
    return picked;
  }

  void note_lessons(worth target) {
    for (auto made = decisions_.rbegin(); made != decisions_.rend(); ++made) {
      made->led_to.target = (std::min)(target, full_worth);
      if (made->led_to.count != 0) book_.lessons.push_back(made->led_to);
      // λ is 3/8. What follows a poor move says nothing about the best one.
      target = made->best + (made->was_near_best ? (target - made->best) / 8 * 3 : 0);
      target -= target / move_cost;
    }
  }

  const plan<Game>* plan_;
  const work_meter* meter_;
  shuffled_game<Game> game_;
  player<Game> player_;
  move_list moves_;
  std::vector<decision> decisions_;
  lesson_book book_;
  int best_score_ = 1;
  std::uint64_t work_ = 0;
};

/// One plan learns all the decks, which take turns.
template <playable Game>
void train(plan<Game>& learner, const std::vector<deck_slots>& decks, std::uint64_t games, std::uint64_t seed,
           unsigned threads, const work_meter& meter) {
  const std::uint64_t batches = games / (jobs_per_batch * games_per_job) + 1;
  std::vector<trainee<Game>> trainees(jobs_per_batch, trainee<Game>(learner, meter));
  random_stream order(seed, UINT64_MAX - 1);
  lesson_book last_batch;
  network learning = learner.values;
  for (std::uint64_t batch = 0; batch < batches; ++batch) {
    // Noise, partial credit and the size of a step all fall as practice goes on.
    const auto falling = [&](std::uint64_t first, std::uint64_t last) {
      return last + (first - last) * (batches - batch) / batches;
    };
    const auto noise = batch == 0 ? reckless : static_cast<std::size_t>(falling(150, 15));
    const auto credit = static_cast<worth>(falling(full_worth, 0));
    learner.partial_credit = static_cast<worth>(std::int64_t{credit} * credit / full_worth / 8 * 7);
    in_parallel(jobs_per_batch + 1, threads, [&](std::size_t task) {
      if (task == 0) return last_batch.teach(learning, static_cast<std::int32_t>(falling(8000, 100)), order);
      const std::size_t job = task - 1;
      for (std::size_t i = 0; i < games_per_job; ++i) {
        const std::uint64_t number = (batch * jobs_per_batch + job) * games_per_job + i;
        trainees[job].practise(decks[static_cast<std::size_t>(number % decks.size())], {~seed, number},
                               noise);
      }
    });
    learner.values = learning;
    for (trainee<Game>& one : trainees) {
      meter.spend(one.take_work());
      last_batch.take_from(one.book());
      learner.usual_best = (std::max)(learner.usual_best, one.best_score());
    }
  }
  learner.partial_credit = 0;
}

} // namespace exodds::deck::detail
