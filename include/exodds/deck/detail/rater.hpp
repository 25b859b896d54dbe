#pragma once

// Rates decks once the method is settled.

#include <exodds/deck/estimation.hpp>
#include <exodds/deck/method.hpp>
#include <exodds/deck/rating.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

class rater {
public:
  rater(const method_setup& chosen, const std::optional<sampling>& games, const budget& limits)
      : chosen_(&chosen), games_(games), limits_(&limits) {}

  [[nodiscard]] const std::optional<sampling>& games() const { return games_; }

  /// For several calls of `rate` about one trial, which then share the practice of an estimate's plans.
  [[nodiscard]] rater practised_on(const trial& tried, const deck_counts& decks) const {
    rater ready = *this;
    if (games_ && !practised_)
      ready.practised_ = practise_on(scenario_of(tried, decks), decks, tried.asked, *games_, *limits_);
    return ready;
  }

  [[nodiscard]] std::vector<rating> rate(const trial& tried, const deck_counts& decks,
                                         const std::string& task = "playing") const {
    const auto report = [&](std::uint64_t done) {
      if (chosen_->progress) chosen_->progress(task, done, games_ ? games_->games : decks.size());
    };
    std::vector<rating> rated;
    if (games_) {
      for (const compared_estimate& one : practised_on(tried, decks).practised_(decks, report))
        rated.push_back({in_millionths(one.value.value), in_millionths(one.difference.value), one});
      return rated;
    }
    const scenario fullest = scenario_of(tried, decks);
    const question& asked = tried.asked;
    for (const std::vector<int>& counts : decks) {
      const scenario played = fullest.with_counts(counts);
      const auto* test = std::get_if<condition>(&asked.asked);
      const rational value = test != nullptr
                                 ? played.chance(*test, asked.given, *limits_)
                                 : played.mean(std::get<count>(asked.asked), asked.given, *limits_);
      rated.push_back({value, rated.empty() ? 0 : value - rated.front().value});
      report(rated.size());
    }
    return rated;
  }

private:
  const method_setup* chosen_;
  std::optional<sampling> games_;
  const budget* limits_;
  deck_estimates practised_ = nullptr;
};

template <class Work>
auto with_rater(const method_setup& chosen, const workload& load, const budget& limits, const Work& work) {
  return by_method(
      chosen, load, [&](const budget& shared) { return work(rater(chosen, std::nullopt, shared)); },
      [&](const sampling& games, const budget& shared) { return work(rater(chosen, games, shared)); },
      limits);
}

/// For `played` decks with the cards of `decks`. The more there are, the fewer games each gets.
inline workload shared_workload(trial tried, deck_counts decks, std::size_t played) {
  constexpr std::uint64_t games_in_all = 800'000, fewest_games = 10'000;
  decks.push_back(tried.cards.counts());
  tried.cards = tried.cards.covering(decks);
  workload work = workload_of(tried, static_cast<std::int64_t>(played));
  work.estimates = 1;
  work.practices = played == 1 ? 1 : 2;
  work.usual_games =
      std::clamp<std::uint64_t>(games_in_all / played / 1000 * 1000, fewest_games, work.usual_games);
  return work;
}

} // namespace exodds::deck::detail
