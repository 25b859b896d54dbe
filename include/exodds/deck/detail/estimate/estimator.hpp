#pragma once

// Estimates a question by playing real shuffled games. Where there are choices it first learns a plan, on
// other shuffles, so the games that are counted are independent of it and their mean is a floor for best
// play.

#include <exodds/deck/detail/estimate/endless_loops.hpp>
#include <exodds/deck/detail/estimate/score_sums.hpp>
#include <exodds/deck/detail/estimate/training.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

inline constexpr std::int64_t most_games = 1'000'000'000;

/// One question.
class estimator {
public:
  estimator(const decklist& cards, const step_list& played, const question& asked, const sampling& setup,
            const budget& limits)
      : meter_(limits, "the estimate", "play fewer games"), setup_(setup), given_(asked.given) {
    require_range("the number of games",
                  static_cast<std::int64_t>((std::min)(setup.games, std::uint64_t{INT64_MAX})), 1,
                  most_games);
    meter_.foresee(cost(setup.games) * (5 * cards.size() + 100)); // the first shuffle of each
    const goal& scored = has_choice(played) ? goal_of(asked) : asked.asked;
    // A given condition is no part of the program, so it may tell apart cards that the program does not.
    compiler compiled(
        cards, played,
        given_ ? all_cards(cards) : kinds_in(compile_by_name(cards, played, scored, meter_), meter_), meter_);
    if (given_) is_given_ = compiled.test_of(*given_);
    rules_ = std::move(compiled).finish(scored);
    look_for_endless_loops(rules_, meter_);
    const feature_map features(rules_,
                               relevance_search(rules_, meter_).run(rules_.empty_table(), every_kind));
    meter_.allocate(cost(features.size()) * network::bytes_per_feature);
    plan_.emplace(
        plan{&rules_, features, network(features.size(), rules_.code.size(), {setup.seed, UINT64_MAX})});
    if (has_choice(played)) train(*plan_, practice_games(), setup.seed, setup.threads, meter_);
  }
  estimator(const estimator&) = delete;
  estimator& operator=(const estimator&) = delete;

  [[nodiscard]] const plan& learned() const { return *plan_; }
  [[nodiscard]] const sampling& setup() const { return setup_; }
  [[nodiscard]] const work_meter& meter() const { return meter_; }

  [[nodiscard]] estimate value() const {
    const score_sums sums = play_out(setup_.games, [&](game& played, std::uint64_t number) {
      played.start({setup_.seed, number});
    });
    if (sums.games == 0)
      throw impossible(concat("the given condition ", quote(to_string(*given_)), " never held in ",
                              setup_.games, " games"));
    return sums.summary(rules_.goal().highest);
  }

  /// `start(game, number)` sets each game up.
  template <class Start>
  score_sums play_out(std::uint64_t games, const Start& start) const {
    constexpr std::size_t jobs = 64;
    score_sums all;
    // Rounds start small, so that a budget stops even very long games soon.
    for (std::uint64_t done = 0, per_job = 1; done < games;
         done += jobs * std::exchange(per_job, (std::min)(2 * per_job, std::uint64_t{256}))) {
      std::vector<std::pair<score_sums, std::uint64_t>> results(jobs);
      in_parallel(jobs, setup_.threads, [&](std::size_t job) {
        game played(rules_);
        player following(*plan_);
        move_list moves;
        score_sums sums;
        std::uint64_t work = 0;
        for (std::uint64_t number = done + job * per_job;
             number < (std::min)(games, done + (job + 1) * per_job); ++number) {
          start(played, number);
          following.forget_line();
          for (played.run(moves); !moves.empty(); played.run(moves)) {
            played.make(following.choose(played, moves));
            work += played.take_work() + following.take_work();
            meter_.foresee(work);
          }
          if (!given_ || is_given_.holds(played.cards)) sums.add(rules_.goal().score(played.cards));
        }
        results[job] = {sums, work + played.take_work()};
      });
      const std::uint64_t spent_before = meter_.spent();
      for (const auto& [sums, work] : results) {
        all += sums;
        meter_.spend(work);
      }
      const std::uint64_t played = (std::min)(games, done + jobs * per_job);
      meter_.foresee(cost((meter_.spent() - spent_before) / (played - done) / 2) * (games - played));
    }
    return all;
  }

private:
  /// More kinds of card take longer to learn; with twenty, a plan practises on as many games as are counted.
  [[nodiscard]] std::uint64_t practice_games() const {
    return std::clamp<std::uint64_t>(setup_.games * (std::min)(rules_.copies.size(), std::size_t{30}) / 20,
                                     20'000, 1'000'000);
  }

  work_meter meter_;
  sampling setup_;
  std::optional<condition> given_;
  table_test is_given_;
  program rules_;
  std::optional<plan> plan_;
};

} // namespace exodds::deck::detail
