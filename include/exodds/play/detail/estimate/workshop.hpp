#pragma once

#include <exodds/core/detail/crew.hpp>
#include <exodds/play/detail/estimate/plan.hpp>
#include <exodds/play/detail/estimate/seat.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// What one thread plays games with.
struct alignas(64) worker {
  std::unique_ptr<seat> game;
  fact_lists facts = {};
  std::vector<log_odds> ratings = {};
};

/// Plays games on several threads, within one budget. Nothing that comes of it depends on their number.
class workshop {
public:
  static constexpr std::size_t jobs_per_round = 32;

  workshop(const seat& first, unsigned threads, work_meter meter)
      : meter_(std::move(meter)), first_(&first),
        workers_(std::clamp<std::size_t>(threads, 1, jobs_per_round)), crew_(workers_.size()) {}

  [[nodiscard]] const work_meter& meter() const { return meter_; }

  /// Calls `work(job, worker, steps)` for each job, which counts its work in `steps`.
  template <class Work>
  void run(std::size_t jobs, const Work& work) {
    std::vector<std::uint64_t> steps(jobs);
    crew_.run(jobs, [&](std::size_t job, std::size_t number) {
      worker& own = workers_[number];
      if (!own.game) own.game = first_->another(); // here, so that threads share no line of cache
      std::uint64_t counted = 0;
      work(job, own, counted);
      steps[job] = counted + own.game->take_work();
    });
    for (const std::uint64_t counted : steps) meter_.spend(counted);
  }

  /// Plays the rest of a game. `choose()` picks each move by the worker's facts.
  template <class Choose>
  void play(worker& own, std::uint64_t& steps, const Choose& choose) const {
    while (own.game->next_decision(own.facts)) {
      own.game->make(choose());
      steps += own.game->take_work();
      meter_.foresee(steps * jobs_per_round / 2); // this only reads the meter, so threads can share it
    }
  }

  /// The same by a plan. Returns the score.
  int follow(const plan& followed, worker& own, std::uint64_t& steps) const {
    play(own, steps, [&] { return followed.rate(own.facts, own.ratings); });
    return own.game->score();
  }

private:
  work_meter meter_;
  const seat* first_;
  std::vector<worker> workers_;
  crew crew_;
};

} // namespace exodds::deck::detail
