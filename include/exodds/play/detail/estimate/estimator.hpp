#pragma once

// Estimates a question by playing real shuffled games. Where there are choices it first learns a plan, on
// other shuffles, so the games that are counted are independent of it and their mean is a floor for best
// play.

#include <exodds/play/detail/estimate/endless_loops.hpp>
#include <exodds/play/detail/estimate/score_sums.hpp>
#include <exodds/play/detail/estimate/training.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

inline constexpr std::int64_t most_games = 1'000'000'000;

using game_report = std::function<void(std::uint64_t)>;

/// Refuses too many games before anything is compiled for them.
inline work_meter estimate_meter(const sampling& setup, int cards, const budget& limits) {
  work_meter meter(limits, "the estimate", "play fewer games");
  require_range("the number of games",
                static_cast<std::int64_t>((std::min)(setup.games, std::uint64_t{INT64_MAX})), 1, most_games);
  meter.foresee(cost(setup.games) * (5 * cards + 100)); // the first shuffle of each
  return meter;
}

/// What is estimated, beside the game.
struct estimate_task {
  std::vector<std::vector<int>> lists; ///< Each gives the copies of each name, at most those in the game.
  sampling setup;
  bool has_choices = true;
  table_test given = {}; ///< Only the games that end so are counted.
  std::string given_text = {};
};

/// One question, about one deck or several.
template <playable Game>
class estimator {
public:
  using game = shuffled_game<Game>;

  estimator(const Game& start, const estimate_task& task, const work_meter& meter)
      : meter_(&meter), setup_(task.setup), has_choices_(task.has_choices), given_(task.given),
        given_text_(task.given_text), rules_(&start.layout()) {
    lay_out(task.lists);
    look_for_endless_loops(start, meter);
    const feature_map features(*rules_, start.foresight(meter).for_any_hand(start.cards),
                               start.own_features());
    meter.allocate(cost(features.size()) * network::bytes_per_feature);
    plan_.emplace(
        plan<Game>{start, features, network(features.size(), rules_->places, {setup_.seed, UINT64_MAX})});
    if (task.has_choices) train(*plan_, decks_, practice_games(), setup_.seed, setup_.threads, meter);
  }
  estimator(const estimator&) = delete;
  estimator& operator=(const estimator&) = delete;

  [[nodiscard]] const plan<Game>& learned() const { return *plan_; }
  [[nodiscard]] bool has_choices() const { return has_choices_; }
  [[nodiscard]] const sampling& setup() const { return setup_; }
  [[nodiscard]] const work_meter& meter() const { return *meter_; }

  [[nodiscard]] const std::vector<deck_slots>& decks() const { return decks_; }

  [[nodiscard]] estimate value() const { return compare().front().value; }

  /// One for each list of counts, all on the same shuffles. `report` is told how many have been played.
  [[nodiscard]] std::vector<compared_estimate> compare(const game_report& report = nullptr) const {
    const auto start = [&](game& played, std::uint64_t number, std::size_t deck) {
      played.start(decks_[deck], {setup_.seed, number});
    };
    const std::vector<paired_sums> sums = play_out(setup_.games, decks_.size(), start, report);
    const int highest = rules_->highest_score;
    std::vector<compared_estimate> found;
    for (const std::size_t deck : deck_of_list_) {
      if (sums[deck].scores.games == 0)
        throw impossible(
            concat("the given condition ", quote(given_text_), " never held in ", setup_.games, " games"));
      const estimate value = sums[deck].scores.summary(highest);
      const estimate first = found.empty() ? value : found.front().value;
      // A given condition keeps different games of each deck, so they are not pairs.
      found.push_back({value, deck == 0      ? estimate{0, 0, 0, value.games}
                              : given_.holds ? unpaired_difference(value, first)
                                             : sums[deck].differences.summary(2 * highest, highest)});
    }
    return found;
  }

  /// `start(game, number, deck)` sets each game up.
  template <class Start>
  std::vector<paired_sums> play_out(std::uint64_t games, std::size_t decks, const Start& start,
                                    const game_report& report = nullptr) const {
    constexpr std::size_t jobs = 64;
    const std::uint64_t most_per_job = (std::max)(256 / decks, std::size_t{1});
    std::vector<paired_sums> all(decks);
    // Rounds start small, so that a budget stops even very long games soon.
    for (std::uint64_t done = 0, per_job = 1; done < games;
         done += jobs * std::exchange(per_job, (std::min)(2 * per_job, most_per_job))) {
      std::vector<job_result> results(jobs);
      in_parallel(jobs, setup_.threads, [&](std::size_t job) {
        results[job] =
            play_job(done + job * per_job, (std::min)(games, done + (job + 1) * per_job), decks, start);
      });
      const std::uint64_t spent_before = meter_->spent();
      for (const job_result& result : results) {
        for (std::size_t deck = 0; deck < decks; ++deck) all[deck] += result.sums[deck];
        meter_->spend(result.work);
      }
      const std::uint64_t played = (std::min)(games, done + jobs * per_job);
      meter_->foresee(cost((meter_->spent() - spent_before) / (played - done) / 2) * (games - played));
      if (report) report(played);
    }
    return all;
  }

private:
  struct job_result {
    std::vector<paired_sums> sums;
    std::uint64_t work = 0;
  };

  template <class Start>
  job_result play_job(std::uint64_t first, std::uint64_t last, std::size_t decks, const Start& start) const {
    game played(plan_->start);
    player<Game> following(*plan_);
    move_list moves;
    job_result result{std::vector<paired_sums>(decks)};
    for (std::uint64_t number = first; number < last; ++number) {
      int first_score = 0;
      for (std::size_t deck = 0; deck < decks; ++deck) {
        start(played, number, deck);
        following.forget_line();
        for (played.run(moves); !moves.empty(); played.run(moves)) {
          played.make(following.choose(played, moves));
          result.work += played.take_work() + following.take_work();
          meter_->foresee(result.work);
        }
        const int score = played.game.score();
        if (deck == 0) first_score = score;
        if (!given_.holds || given_.holds(played.game.cards)) result.sums[deck].scores.add(score);
        result.sums[deck].differences.add(score - first_score + rules_->highest_score);
      }
    }
    result.work += played.take_work();
    return result;
  }

  /// Lists that differ only in names that nothing tells apart are one deck.
  void lay_out(const std::vector<std::vector<int>>& lists) {
    for (const std::vector<int>& counts : lists) {
      std::vector<int> copies(rules_->copies.size());
      for (std::size_t card = 0; card < counts.size(); ++card) copies[rules_->kind_of[card]] += counts[card];
      const deck_slots slots = decks_.empty() ? deck_slots(copies) : decks_.front().changed_to(copies);
      deck_of_list_.push_back(
          static_cast<std::size_t>(std::find(decks_.begin(), decks_.end(), slots) - decks_.begin()));
      if (deck_of_list_.back() == decks_.size()) decks_.push_back(slots);
    }
  }

  /// More kinds of card take longer to learn; with twenty, a plan practises on as many games as are counted.
  /// Decks that are compared have most of their play in common, so ten of them count as two.
  [[nodiscard]] std::uint64_t practice_games() const {
    const std::uint64_t counted = setup_.games * (decks_.size() + 8) / 9;
    return std::clamp<std::uint64_t>(counted * std::clamp<std::size_t>(rules_->copies.size(), 16, 30) / 20,
                                     20'000, 1'000'000);
  }

  const work_meter* meter_;
  sampling setup_;
  bool has_choices_;
  table_test given_;
  std::string given_text_;
  const game_layout* rules_;
  std::vector<deck_slots> decks_;
  std::vector<std::size_t> deck_of_list_;
  std::optional<plan<Game>> plan_;
};

} // namespace exodds::deck::detail
