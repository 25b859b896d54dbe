#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/play/detail/estimate/estimator.hpp>
#include <exodds/play/detail/estimate/practice.hpp>
#include <exodds/play/detail/estimate/relay_notes.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// For each deck, and within that for each plan.
struct deck_tallies {
  std::vector<paired_sums> sums;

  void operator+=(const deck_tallies& more) {
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += more.sums[i];
  }
};

struct loss_tally {
  score_sums scores = {};
  std::uint64_t explained = 0;
  std::map<std::string, std::uint64_t> causes = {};

  void operator+=(const loss_tally& more) {
    scores += more.scores;
    explained += more.explained;
    for (const auto& [cause, games] : more.causes) causes[cause] += games;
  }

  void add(std::vector<std::string> of_one_game) {
    if (of_one_game.empty()) of_one_game.emplace_back("some other part of the question");
    ++explained;
    for (const std::string& cause : std::set(of_one_game.begin(), of_one_game.end())) ++causes[cause];
  }

  /// Commonest first.
  [[nodiscard]] std::vector<failure_cause> failures() const {
    std::vector<failure_cause> found;
    found.reserve(causes.size());
    for (const auto& [cause, games] : causes)
      found.push_back({cause, score_sums{explained, games, games}.summary(1)});
    std::stable_sort(found.begin(), found.end(),
                     [](const auto& a, const auto& b) { return a.share.value > b.share.value; });
    return found;
  }
};

/// Each writes a tally to a note, or reads it from one.
void pass_tally(score_sums& tally, auto& note) { note(tally); }
void pass_tally(deck_tallies& tally, auto& note) { note(tally.sums); }
void pass_tally(loss_tally& tally, auto& note) {
  note(tally.scores);
  note(tally.explained);
  note(tally.causes);
}

EXODDS_INLINE work_meter estimate_meter(const sampling& setup, int cards, const budget& limits) {
  work_meter meter(limits, "the estimate", "play fewer games");
  const auto bounded = [](std::uint64_t number) {
    return static_cast<std::int64_t>((std::min)(number, std::uint64_t{INT64_MAX}));
  };
  require_range("the number of games", bounded(setup.games), 1, most_games);
  require_range("the practice", bounded(setup.practice), 1, most_practice);
  meter.foresee(cost(setup.games) * (5 * cards + 100)); // the first shuffle of each
  return meter;
}

EXODDS_INLINE estimator::estimator(std::shared_ptr<const void> rules, std::unique_ptr<const seat> game,
                                   estimate_task task, const work_meter& meter)
    : rules_(std::move(rules)), game_(std::move(game)), task_(std::move(task)),
      first_deck_(game_->layout().copies_in(task_.lists.front())), shop_(*game_, task_.setup.threads, meter) {
  const budget& limits = meter;
  if (task_.has_choices)
    practise(lay_out(task_.lists).decks,
             task_.setup.practice_work.value_or((limits.work - meter.spent()) / 2));
  else
    plans_.emplace_back(fact_counts{}, 0);
}

/// Lists that differ only in names that nothing tells apart are one deck.
EXODDS_INLINE estimator::laid_out estimator::lay_out(const list_counts& lists) const {
  laid_out all;
  for (const std::vector<int>& counts : lists) {
    const std::vector<int> copies = game_->layout().copies_in(counts);
    const deck_slots slots = all.decks.empty() ? deck_slots(copies) : all.decks.front().changed_to(copies);
    all.deck_of_list.push_back(
        static_cast<std::size_t>(std::find(all.decks.begin(), all.decks.end(), slots) - all.decks.begin()));
    if (all.deck_of_list.back() == all.decks.size()) all.decks.push_back(slots);
  }
  return all;
}

/// A difference settles sooner than a score does, so each of several plans may stop at twice the gain.
EXODDS_INLINE void estimator::practise(const std::vector<deck_slots>& decks, std::uint64_t work) {
  constexpr int level_gain = 15; // 0.75 points of a chance near a half
  const sampling& setup = task_.setup;
  const std::size_t plans = decks.size() == 1 ? 1 : plans_to_compare;
  meter().allocate(cost(game_->all_facts().in_all(game_->layout().copies.size())) * learner::bytes_per_fact);
  while (plans_.size() < plans) {
    const practice_setup own{random_stream(~setup.seed, plans_.size()).next(),
                             setup.practice,
                             work / plans,
                             setup.games,
                             plans == 1 ? level_gain : 2 * level_gain,
                             plans_.empty() ? setup.on_practice : nullptr};
    add_plan(decks, own);
  }
}

EXODDS_INLINE void estimator::add_plan(const std::vector<deck_slots>& decks, const practice_setup& setup) {
  relay* const shared = task_.setup.shared;
  const bool is_noted = has_note(shared);
  std::uint64_t spent = meter().spent();
  practice::result found =
      is_noted ? practice::result{plan(game_->all_facts(), game_->layout().copies.size()), false}
               : practice(shop_, *game_, decks, setup).run();
  spent = meter().spent() - spent;
  const auto pass_to = [&](auto& note) {
    note(spent);
    note(found.has_levelled_off);
    note(found.learned.inputs);
    note(found.learned.outputs);
  };
  if (is_noted) {
    note_reader note(*shared);
    pass_to(note);
    meter().spend(spent);
  } else if (shared != nullptr) {
    note_writer note;
    pass_to(note);
    std::move(note).add_to(*shared);
  }
  plans_.push_back(std::move(found.learned));
  is_still_improving_ = is_still_improving_ || !found.has_levelled_off;
}

/// Calls `play(number, worker, steps, tally)` for each game.
template <class Tally, class Play>
Tally estimator::play_here(std::uint64_t games, const Tally& empty, const Play& play,
                           const game_report& report) {
  constexpr std::uint64_t jobs = workshop::jobs_per_round, steps_per_round = 100'000'000;
  Tally all = empty;
  // Rounds start small, so that a budget stops even very long games soon.
  for (std::uint64_t done = 0, per_job = 1; done < games;) {
    const std::uint64_t last = (std::min)(games, done + jobs * per_job), spent_before = meter().spent();
    std::vector<Tally> tallies(jobs, empty);
    shop_.run(jobs, [&](std::size_t job, worker& own, std::uint64_t& steps) {
      Tally tally = empty;
      for (std::uint64_t number = done + job * per_job; number < (std::min)(last, done + (job + 1) * per_job);
           ++number)
        play(number, own, steps, tally);
      tallies[job] = std::move(tally);
    });
    for (const Tally& tally : tallies) all += tally;
    const std::uint64_t spent = meter().spent() - spent_before;
    meter().foresee(cost(spent / (last - done) / 2) * (games - last));
    if (spent < steps_per_round / 2) per_job *= 2;
    done = last;
    if (report) report(done);
  }
  return all;
}

/// The same, but shared if there is a relay and the first games show that the rest are worth it.
template <class Tally, class Play>
Tally estimator::play_all(std::uint64_t games, const Tally& empty, const Play& play,
                          const game_report& report) {
  constexpr std::uint64_t first_games = 256, work_worth_sharing = 2'000'000'000;
  relay* const shared = task_.setup.shared;
  if (shared == nullptr || games <= first_games) return play_here(games, empty, play, report);
  const auto play_rest = [&](std::uint64_t part, std::uint64_t parts) {
    const auto play_one = [&](std::uint64_t i, worker& own, std::uint64_t& steps, Tally& tally) {
      play(first_games + part + i * parts, own, steps, tally);
    };
    const auto report_all = [&](std::uint64_t done) {
      if (report) report((std::min)(first_games + done * parts, games));
    };
    return play_here((games - first_games + parts - 1 - part) / parts, empty, play_one, report_all);
  };
  const std::uint64_t at_start = meter().spent();
  Tally all = play_here(first_games, empty, play, nullptr);
  const std::uint64_t after_first = meter().spent();
  if ((cost((after_first - at_start) / first_games) * games).value() < work_worth_sharing) {
    all += play_rest(0, 1);
    return all;
  }
  if (!has_note(shared) && shared->part) {
    Tally mine = play_rest(*shared->part, shared->parts);
    note_writer note;
    note(meter().spent() - after_first);
    pass_tally(mine, note);
    std::move(note).add_to(*shared);
    throw handed_over{};
  }
  if (!has_note(shared)) throw handed_over{};
  for (unsigned part = 0; part < shared->parts; ++part) {
    note_reader note(*shared);
    std::uint64_t spent = 0;
    Tally theirs = empty;
    note(spent);
    pass_tally(theirs, note);
    meter().spend(spent);
    all += theirs;
  }
  return all;
}

EXODDS_INLINE bool estimator::counts(const seat& over) const {
  return !task_.given.holds || task_.given.holds(over.cards());
}

EXODDS_INLINE estimate estimator::summary_of(const score_sums& scores) const {
  if (scores.games == 0)
    throw impossible(concat("the given condition ", quote(task_.given_text), " never held in ",
                            task_.setup.games, " games"));
  estimate found = scores.summary(game_->layout().highest_score);
  found.is_still_improving = is_still_improving_;
  return found;
}

EXODDS_INLINE play_guide<estimate> estimator::measure() {
  const std::uint64_t games_explained = task_.has_choices && !game_->layout().is_counted ? 10'000 : 0;
  const auto play = [&](std::uint64_t number, worker& own, std::uint64_t& steps, loss_tally& tally) {
    if (number < games_explained)
      own.game->start_to_explain(first_deck_, {task_.setup.seed, number});
    else
      own.game->start(first_deck_, {task_.setup.seed, number});
    const int score = shop_.follow(learned(), own, steps);
    if (counts(*own.game)) tally.scores.add(score);
    if (score != 0 || number >= games_explained) return;
    tally.add(own.game->why_lost());
    steps += 20'000;
  };
  const loss_tally all = play_all(task_.setup.games, loss_tally(), play);
  return {.value = summary_of(all.scores), .failures = all.failures()};
}

EXODDS_INLINE estimate estimator::play_out(std::uint64_t games,
                                           const std::function<void(seat&, std::uint64_t)>& start) {
  const auto play = [&](std::uint64_t number, worker& own, std::uint64_t& steps, score_sums& scores) {
    start(*own.game, number);
    scores.add(shop_.follow(learned(), own, steps));
  };
  return summary_of(play_all(games, score_sums(), play));
}

EXODDS_INLINE std::vector<compared_estimate> estimator::compare(const list_counts& lists,
                                                                const game_report& report) {
  const laid_out all = lay_out(lists);
  const std::vector<deck_slots>& decks = all.decks;
  const int highest = game_->layout().highest_score;
  // A game that never met the cards in which a deck differs need not be played again. With no choices, an
  // `if` may look into the deck.
  std::vector<std::optional<slot_changes>> changes(decks.size());
  for (std::size_t deck = 1; task_.has_choices && deck < decks.size(); ++deck)
    changes[deck] = decks[deck].changes_from(decks.front());

  const auto play = [&](std::uint64_t number, worker& own, std::uint64_t& steps, deck_tallies& tally) {
    const auto by = static_cast<std::size_t>(number % plans_.size());
    std::vector<bool> is_same(decks.size());
    int first_score = 0;
    for (std::size_t deck = 0; deck < decks.size(); ++deck) {
      if (!is_same[deck]) own.game->start(decks[deck], {task_.setup.seed, number});
      const int score = is_same[deck] ? first_score : shop_.follow(plans_[by], own, steps);
      for (std::size_t other = 1; deck == 0 && other < decks.size(); ++other)
        is_same[other] = changes[other] && !own.game->has_met(*changes[other]);
      if (deck == 0) first_score = score;
      paired_sums& sums = tally.sums[deck * plans_.size() + by];
      if (counts(*own.game)) sums.scores.add(score);
      sums.differences.add(score - first_score + highest);
      steps += 20;
    }
  };
  const deck_tallies tallies = play_all(
      task_.setup.games, deck_tallies{std::vector<paired_sums>(decks.size() * plans_.size())}, play, report);

  std::vector<compared_estimate> found;
  for (const std::size_t deck : all.deck_of_list) {
    const auto of_plans = std::span(tallies.sums).subspan(deck * plans_.size(), plans_.size());
    score_sums scores;
    for (const paired_sums& one : of_plans) scores += one.scores;
    const estimate value = summary_of(scores);
    // A given condition keeps different games of each deck, so they are not pairs.
    found.push_back({value, deck == 0           ? estimate{0, 0, 0, value.games}
                            : task_.given.holds ? unpaired_difference(value, found.front().value)
                                                : difference_over_plans(of_plans, highest)});
  }
  return found;
}

} // namespace exodds::deck::detail
