#pragma once

// A whole table of players against one hand of the banker's.

#include <exodds/chinchirorin/detail/seat_counts.hpp>
#include <exodds/chinchirorin/round.hpp>
#include <exodds/counting/sums.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace exodds::chinchirorin {

struct bettor {
  dice thrown = fair_dice();
  rational stake = 1;
};

namespace detail {

/// The banker's gain from a table of players, in whole units so that sums take the fast path.
/// It is a template only so that it is not compiled for those who never call it.
template <class Rules>
class banker_table {
public:
  banker_table(const Rules& in_force, const std::vector<bettor>& players, const dice& banker,
               const budget& limits)
      : rules_(&in_force), banker_(turn_score(banker, in_force.turn)), limits_(&limits),
        usage_(limits, "the banker's total", "use fewer different players") {
    for (const bettor& player : players) {
      if (player.stake <= 0) throw bad_input(concat("a stake is ", player.stake, ", but must be above 0"));
      const distribution<score> scores = turn_score(player.thrown, in_force.turn);
      const auto alike = std::find_if(groups_.begin(), groups_.end(), [&](const group& other) {
        return other.stake == player.stake && other.scores == scores;
      });
      if (alike != groups_.end()) {
        ++alike->seats;
        continue;
      }
      groups_.push_back({scores, player.stake, 1});
      const distribution<rational> payoff = payoff_of(in_force, banker_, scores);
      for (const rational& gain : payoff.outcomes())
        units_ = common_multiple(units_, (gain * player.stake).denominator());
    }
  }

  distribution<rational> total() {
    const money in_units = rules_->ties == tie_rule::replay ? with_replays() : in_one_round();
    return in_units.transform([&](std::int64_t gain) { return rational(gain, units_); }, *limits_);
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

  money add(const money& a, const money& b) {
    usage_.spend(cost(a.size()) * b.size() * (4 + a.rows().width() * b.rows().width()));
    return sum(a, b, *limits_);
  }

  money in_one_round() {
    const auto against = [&](score banker) {
      money gain = certain(std::int64_t{0});
      for (const group& players : groups_)
        gain = add(gain, sum(gain_from(players, banker), players.seats, *limits_));
      return gain;
    };
    return banker_.and_then(against, *limits_);
  }

  std::vector<partly_settled> one_throw(const seat_counts& counts, std::size_t playing, score banker) {
    std::vector<partly_settled> ways{{0, banker_.probability(banker), certain(std::int64_t{0})}};
    for (std::size_t g = 0; g < groups_.size(); ++g) {
      const int seats = counts.seats(playing, g);
      if (seats == 0) continue;
      const money one = gain_from(groups_[g], banker);
      const rational tie = one.probability(0);
      const money decided = tie == 1 ? one : one.given([](std::int64_t gain) { return gain != 0; });
      std::vector<partly_settled> longer;
      const distribution<int> ties =
          sum(one.transform([](std::int64_t gain) { return gain == 0 ? 1 : 0; }), seats);
      for (const int tied : ties.outcomes()) {
        const money gain = sum(decided, seats - tied, *limits_);
        for (const partly_settled& way : ways)
          longer.push_back({way.tied + static_cast<std::size_t>(tied) * counts.one_of(g),
                            way.chance * ties.probability(tied), add(way.gain, gain)});
      }
      ways = std::move(longer);
    }
    return ways;
  }

  /// Those who tie play again together, against one new hand of the banker's.
  money with_replays() {
    seat_counts counts;
    for (const group& players : groups_) counts.add_group(players.seats);
    usage_.foresee(counts.nested_pairs() * counts.size() * 2000);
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
        for (const auto& way : by_tied[tied]) chance += way.second;
        if (chance != 0) onward.emplace_back(add(mixture(by_tied[tied], *limits_), gains[tied]), chance);
      }
      gains.push_back(mixture(onward, *limits_));
    }
    return gains.back();
  }

  const Rules* rules_;
  distribution<score> banker_;
  std::vector<group> groups_;
  integer units_ = 1; // in a stake of 1
  const budget* limits_;
  meter usage_;
};

} // namespace detail

/// One round for a banker whose one hand faces 1 to 20 players.
template <std::same_as<rules> Rules = rules>
round_result banker_round(const Rules& in_force, const std::vector<bettor>& players,
                          const dice& banker = fair_dice(), const budget& limits = {}) {
  detail::require_banker(in_force);
  detail::require_range("the number of players", static_cast<std::int64_t>(players.size()), 1,
                        detail::most_seats);
  return detail::summarise(detail::banker_table(in_force, players, banker, limits).total());
}

} // namespace exodds::chinchirorin
