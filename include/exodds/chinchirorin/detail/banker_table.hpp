#pragma once

// The banker's gain from a table of players, in whole units so that sums take the fast path.
//
// Given the banker's hand the players are independent, so the gain is a convolution, with players of like
// dice and stakes summed as one power. When ties replay, those who tie go on together. `with_replays` then
// works up from the smallest selection of players, since a round leads only to a part of those in it. Cost: a
// convolution for each of the banker's hands, times the pairs of a selection and a part under replays.

#include <exodds/chinchirorin/detail/seat_counts.hpp>
#include <exodds/chinchirorin/round.hpp>
#include <exodds/counting/sums.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace exodds::chinchirorin::detail {

class banker_table {
public:
  banker_table(const rules& in_force, const dice& banker, const work_meter& meter)
      : rules_(&in_force), banker_(turn_score(banker, in_force.turn, meter)), meter_(meter) {}

  void add_player(const dice& thrown, const rational& stake) {
    if (stake <= 0) throw bad_input(concat("a stake is ", stake, ", but must be above 0"));
    const distribution<score> scores = turn_score(thrown, rules_->turn, meter_);
    const auto alike = std::find_if(groups_.begin(), groups_.end(), [&](const group& other) {
      return other.stake == stake && other.scores == scores;
    });
    if (alike != groups_.end()) {
      ++alike->seats;
      return;
    }
    groups_.push_back({scores, stake, 1});
    const distribution<rational> payoff = payoff_of(*rules_, banker_, scores, meter_);
    for (const rational& gain : payoff.outcomes())
      units_ = common_multiple(units_, (gain * stake).denominator());
  }

  distribution<rational> total() {
    const money in_units = rules_->ties == tie_rule::replay ? with_replays() : in_one_round();
    return in_units.transform([&](std::int64_t gain) { return rational(gain, units_); }, meter_);
  }

private:
  using money = distribution<std::int64_t>;
  struct group {
    distribution<score> scores;
    rational stake;
    int seats;
  };
  /// Some players tie, and the rest have paid or been paid.
  struct partly_settled {
    std::size_t tied;
    rational chance;
    money gain;
  };

  [[nodiscard]] money gain_from(const group& players, score banker) const {
    return players.scores.transform([&](score player) {
      return narrow<std::int64_t>(
          (-rational(settle_valid(*rules_, banker, player).payoff) * players.stake * units_).numerator());
    });
  }

  money in_one_round() {
    const auto against = [&](score banker) {
      money gain = certain(std::int64_t{0});
      for (const group& players : groups_)
        gain = sum(gain, sum(gain_from(players, banker), players.seats, meter_), meter_);
      return gain;
    };
    return banker_.and_then(against, meter_);
  }

  std::vector<partly_settled> one_throw(const seat_counts& counts, std::size_t playing, score banker) {
    std::vector<partly_settled> ways{{0, banker_.probability(banker), certain(std::int64_t{0})}};
    for (std::size_t g = 0; g < groups_.size(); ++g) {
      const int seats = counts.seats(playing, g);
      if (seats == 0) continue;
      const money from_one = gain_from(groups_[g], banker);
      meter_.spend(gcd_work(from_one.total()));
      const rational tie = from_one.probability(0);
      const money decided = tie == 1 ? from_one : from_one.given([](std::int64_t gain) { return gain != 0; });
      std::vector<partly_settled> longer;
      const distribution<int> ties =
          sum(from_one.transform([](std::int64_t gain) { return gain == 0 ? 1 : 0; }), seats, meter_);
      for (const int tied : ties.outcomes()) {
        const money gain = sum(decided, seats - tied, meter_);
        meter_.spend(ways.size() * (2000 + 3 * gcd_work(ways.front().chance.denominator() * ties.total())));
        for (const partly_settled& way : ways)
          longer.push_back({way.tied + static_cast<std::size_t>(tied) * counts.one_of(g),
                            way.chance * ties.probability(tied), sum(way.gain, gain, meter_)});
      }
      ways = std::move(longer);
    }
    return ways;
  }

  /// Those who tie play again together, against one new hand of the banker's.
  money with_replays() {
    seat_counts counts;
    for (const group& players : groups_) counts.add_group(players.seats);
    meter_.foresee(counts.nested_pairs() * counts.size() * 2000);
    std::vector<money> gains{certain(std::int64_t{0})}; // by who is still playing
    for (std::size_t playing = 1; playing < counts.size(); ++playing) {
      std::vector<std::vector<std::pair<money, rational>>> by_tied(playing + 1);
      for (const score banker : banker_.outcomes())
        for (const partly_settled& way : one_throw(counts, playing, banker))
          by_tied[way.tied].emplace_back(way.gain, way.chance);
      // Leaving out the case where all tie again conditions on the round moving on.
      std::vector<std::pair<money, rational>> onward;
      for (std::size_t tied = 0; tied < playing; ++tied) {
        rational chance;
        for (const auto& way : by_tied[tied]) {
          meter_.spend(2 * gcd_work(way.second.denominator()));
          chance += way.second;
        }
        if (chance != 0)
          onward.emplace_back(sum(mixture(by_tied[tied], meter_), gains[tied], meter_), chance);
      }
      gains.push_back(mixture(onward, meter_));
    }
    return gains.back();
  }

  const rules* rules_;
  distribution<score> banker_;
  std::vector<group> groups_;
  integer units_ = 1; // in a stake of 1
  work_meter meter_;
};

} // namespace exodds::chinchirorin::detail
