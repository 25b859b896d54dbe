#pragma once

// Each seat's share of a pot, as a Markov chain on who is still in.
//
// Seats with the same dice are counted together, so a state is how many of each kind remain. A round leads to
// the part of them that tied for the lead, which has a smaller number, so one pass downwards solves the
// chain. A round in which all tie changes nothing, and is divided out. Invariant: every weight is over one
// denominator, the product of all the states' ways to move on, so it is a whole number and no gcd is needed
// until the end. Cost: one multiplication for each pair of a state and a part of it.

#include <exodds/chinchirorin/detail/seat_counts.hpp>
#include <exodds/core/distribution.hpp>
#include <exodds/counting/choose.hpp>

#include <cstddef>
#include <set>
#include <vector>

namespace exodds::chinchirorin::detail {

inline constexpr int most_kinds_of_dice = 8;

class pot_table {
public:
  pot_table(const std::vector<distribution<int>>& strengths, const std::vector<int>& seats,
            const work_meter& meter)
      : meter_(&meter) {
    std::set<int> levels;
    for (const auto& strength : strengths)
      levels.insert(strength.outcomes().begin(), strength.outcomes().end());
    for (std::size_t g = 0; g < strengths.size(); ++g) {
      counts_.add_group(seats[g]);
      integer common_factor;
      for (const auto& item : strengths[g]) common_factor = common_divisor(common_factor, item.weight);
      group& dice = groups_.emplace_back();
      for (const int level : levels) {
        const integer at = strengths[g].weight(level) / common_factor;
        meter.spend(gcd_work(strengths[g].total()) * seats[g] * seats[g] / 2);
        dice.at.push_back(powers(at, seats[g]));
        dice.below.push_back(powers(dice.total, seats[g]));
        dice.total += at;
      }
      throw_bits_ = throw_bits_ + bit_length(dice.total) * static_cast<std::size_t>(seats[g]);
    }
  }

  /// Each group's expected share when tied leaders split the pot.
  std::vector<rational> split() {
    const std::size_t everyone = counts_.size() - 1;
    std::vector<rational> shares(groups_.size());
    for_each_lead(everyone, [&](std::size_t leaders, const integer& ways) {
      for (std::size_t g = 0; g < groups_.size(); ++g)
        shares[g] += rational(ways * counts_.seats(leaders, g), counts_.seats(leaders));
    });
    for (rational& share : shares) share /= total_ways(everyone);
    return shares;
  }

  /// Each group's chance of the pot when tied leaders play again.
  std::vector<rational> replay() {
    const cost width = throw_bits_ * counts_.size() / (2 * limb_bits) + 1;
    meter_->store(counts_.size(), width * bytes_in(1));
    meter_->foresee(counts_.nested_pairs() * (width * (throw_bits_ / (2 * limb_bits) + 1) + 1000));
    // Over the product of every selection's ways to move on, all chances are whole numbers.
    std::vector<integer> ways_on(counts_.size());
    integer scale = 1;
    for (std::size_t playing = 1; playing < counts_.size(); ++playing) {
      if (counts_.seats(playing) < 2) continue;
      ways_on[playing] = total_ways(playing) - ways_all_tie(playing);
      if (ways_on[playing] != 0) scale *= ways_on[playing];
    }
    distribution_builder<std::size_t> reached(*meter_); // numbered as the selections are
    for (std::size_t playing = 0; playing < counts_.size(); ++playing) reached.add(playing, 0);
    reached.add(counts_.size() - 1, scale);
    for (std::size_t playing = counts_.size() - 1; playing > 0; --playing) {
      const integer weight = reached.weight_at(playing).value();
      if (counts_.seats(playing) < 2 || weight == 0) continue;
      if (ways_on[playing] == 0)
        throw impossible("ties is replay, but some seats always tie, so the pot may never be won");
      const integer each_way = exact_quotient(weight, ways_on[playing]);
      for_each_lead(playing, [&](std::size_t leaders, const integer& ways) {
        require_invariant(leaders <= playing, "the leaders are still playing");
        if (leaders != playing) reached.add(leaders, each_way, ways);
      });
    }
    meter_->spend(gcd_work(scale) * groups_.size());
    std::vector<rational> chances;
    for (std::size_t g = 0; g < groups_.size(); ++g)
      chances.emplace_back(reached.weight_at(counts_.one_of(g)).value(), scale);
    return chances;
  }

private:
  struct group {
    std::vector<std::vector<integer>> at, below; // by level, then by power
    integer total;
  };

  static std::vector<integer> powers(const integer& base, int highest) {
    std::vector<integer> all{1};
    for (int i = 0; i < highest; ++i) all.push_back(all.back() * base);
    return all;
  }

  [[nodiscard]] std::size_t levels() const { return groups_.front().at.size(); }

  [[nodiscard]] integer total_ways(std::size_t playing) const {
    integer ways = 1;
    for (std::size_t g = 0; g < groups_.size(); ++g)
      ways *= power(groups_[g].total, static_cast<unsigned>(counts_.seats(playing, g)));
    return ways;
  }

  [[nodiscard]] integer ways_all_tie(std::size_t playing) const {
    integer all;
    for (std::size_t level = 0; level < levels(); ++level) {
      integer ways = 1;
      for (std::size_t g = 0; g < groups_.size(); ++g)
        ways *= groups_[g].at[level][static_cast<std::size_t>(counts_.seats(playing, g))];
      all += ways;
    }
    return all;
  }

  /// Calls `visit(leaders, ways)` for each part of `playing` that can share the best hand.
  template <class Visit>
  void for_each_lead(std::size_t playing, Visit visit) {
    std::vector<std::vector<integer>> partial(groups_.size() + 1, std::vector<integer>(levels(), 1));
    const auto walk = [&](const auto& self, std::size_t g, std::size_t leaders,
                          const integer& picks) -> void {
      const cost width = throw_bits_ / limb_bits;
      meter_->spend(levels() * (40 + width * width / 8));
      if (g == groups_.size()) {
        integer ways;
        for (const integer& at_level : partial[g]) ways += at_level;
        if (leaders != 0 && ways != 0) visit(leaders, ways * picks);
        return;
      }
      const int seats = counts_.seats(playing, g);
      for (int leading = 0; leading <= seats; ++leading) {
        const auto lead = static_cast<std::size_t>(leading);
        for (std::size_t level = 0; level < levels(); ++level)
          partial[g + 1][level] = partial[g][level] * groups_[g].at[level][lead] *
                                  groups_[g].below[level][static_cast<std::size_t>(seats - leading)];
        self(self, g + 1, leaders + lead * counts_.one_of(g),
             leading == 0 || leading == seats ? picks : picks * choose(seats, leading, *meter_));
      }
    };
    walk(walk, 0, 0, 1);
  }

  seat_counts counts_;
  std::vector<group> groups_;
  cost throw_bits_ = 0;
  const work_meter* meter_;
};

} // namespace exodds::chinchirorin::detail
