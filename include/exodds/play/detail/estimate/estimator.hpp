#pragma once

// Estimates a question by playing real shuffled games. Where there are choices it first learns a plan, on
// other shuffles, so the games that are counted are independent of it and their mean is a floor for best
// play.

#include <exodds/play/detail/estimate/score_sums.hpp>
#include <exodds/play/detail/estimate/workshop.hpp>
#include <exodds/play/play_guide.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace exodds::deck::detail {

inline constexpr std::int64_t most_games = 1'000'000'000, most_practice = 1000;

using game_report = std::function<void(std::uint64_t)>;
/// Each gives the copies of each name, at most those in the game.
using list_counts = std::vector<std::vector<int>>;

/// Refuses too many games before anything is compiled for them.
work_meter estimate_meter(const sampling& setup, int cards, const budget& limits);

struct practice_setup;

/// What is estimated, beside the game.
struct estimate_task {
  list_counts lists; ///< To practise on.
  sampling setup;
  bool has_choices = true;
  table_test given = {}; ///< Only the games that end so are counted.
  std::string given_text = {};
};

/// One question, about one deck or several. Use it on one thread at a time.
class estimator {
public:
  /// It practises at once. It keeps `rules` for as long as the seat needs them.
  estimator(std::shared_ptr<const void> rules, std::unique_ptr<const seat> game, estimate_task task,
            const work_meter& meter);

  [[nodiscard]] const seat& game() const { return *game_; }
  [[nodiscard]] const plan& learned() const { return plans_.front(); }
  [[nodiscard]] const estimate_task& task() const { return task_; }
  [[nodiscard]] const work_meter& meter() const { return shop_.meter(); }
  [[nodiscard]] const deck_slots& first_deck() const { return first_deck_; }

  /// Of the first list, with why its games failed.
  play_guide<estimate> measure();

  /// One for each list, all on the same shuffles. `report` is told how many have been played.
  std::vector<compared_estimate> compare(const list_counts& lists, const game_report& report = nullptr);

  /// `start(seat, number)` sets each game up.
  estimate play_out(std::uint64_t games, const std::function<void(seat&, std::uint64_t)>& start);

private:
  struct laid_out {
    std::vector<deck_slots> decks;
    std::vector<std::size_t> deck_of_list;
  };

  [[nodiscard]] laid_out lay_out(const list_counts& lists) const;
  void practise(const std::vector<deck_slots>& decks, std::uint64_t work);
  void add_plan(const std::vector<deck_slots>& decks, const practice_setup& setup);
  template <class Tally, class Play>
  Tally play_here(std::uint64_t games, const Tally& empty, const Play& play, const game_report& report);
  template <class Tally, class Play>
  Tally play_all(std::uint64_t games, const Tally& empty, const Play& play,
                 const game_report& report = nullptr);
  [[nodiscard]] bool counts(const seat& over) const;
  [[nodiscard]] estimate summary_of(const score_sums& scores) const;

  std::shared_ptr<const void> rules_;
  std::unique_ptr<const seat> game_;
  estimate_task task_;
  deck_slots first_deck_;
  workshop shop_;
  std::vector<plan> plans_;
  bool is_still_improving_ = false;
};

} // namespace exodds::deck::detail

#ifndef EXODDS_COMPILED
#include <exodds/play/detail/estimate/estimator.ipp>
#endif
