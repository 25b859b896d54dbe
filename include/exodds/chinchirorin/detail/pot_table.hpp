#pragma once

#include <exodds/chinchirorin/detail/seat_counts.hpp>
#include <exodds/core/distribution.hpp>
#include <exodds/counting/choose.hpp>

#include <set>
#include <vector>

namespace exodds::chinchirorin::detail {

inline constexpr int most_kinds_of_dice = 8;

/// A pot as a chain on who is still in, with seats that have the same dice counted together.
class pot_table {
public:
  pot_table(const std::vector<distribution<int>>& strengths, const std::vector<int>& seats, meter& usage)
      : usage_(&usage) {
    std::set<int> levels;
    for (const auto& strength : strengths)
      levels.insert(strength.outcomes().begin(), strength.outcomes().end());
    for (std::size_t g = 0; g < strengths.size(); ++g) {
      counts_.add_group(seats[g]);
      integer shared;
      for (const auto& item : strengths[g]) shared = common_divisor(shared, item.weight);
      group& made = groups_.emplace_back();
      for (const int level : levels) {
        const integer at = strengths[g].weight(level) / shared;
        made.at.push_back(powers(at, seats[g]));
        made.below.push_back(powers(made.total, seats[g]));
        made.total += at;
      }
      throw_bits_ = throw_bits_ + bit_length(made.total) * static_cast<std::size_t>(seats[g]);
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
    const cost width = throw_bits_ * counts_.size() / (2 * word_bits) + 1;
    usage_->store(counts_.size(), width * sizeof(word));
    usage_->foresee(counts_.nested_pairs() * (width * (throw_bits_ / (2 * word_bits) + 1) + 1000));
    // Over the product of every selection's ways to move on, all chances are whole numbers.
    std::vector<integer> ways_on(counts_.size());
    integer scale = 1;
    for (std::size_t playing = 1; playing < counts_.size(); ++playing) {
      if (counts_.seats(playing) < 2) continue;
      ways_on[playing] = total_ways(playing) - ways_all_tie(playing);
      if (ways_on[playing] != 0) scale *= ways_on[playing];
    }
    weight_table reached(width_of(scale), counts_.size());
    assign(reached[counts_.size() - 1], words_of(scale));
    for (std::size_t playing = counts_.size() - 1; playing > 0; --playing) {
      if (counts_.seats(playing) < 2 || significant(reached[playing]).empty()) continue;
      if (ways_on[playing] == 0)
        throw impossible("ties is replay, but some seats always tie, so the pot may never be won");
      exact_divisor(ways_on[playing]).divide(reached[playing]);
      const const_words each_way = significant(reached[playing]);
      for_each_lead(playing, [&](std::size_t leaders, const integer& ways) {
        usage_->spend(each_way.size() * width_of(ways));
        if (leaders != playing) add_product(reached[leaders], each_way, ways);
      });
    }
    std::vector<rational> chances;
    for (std::size_t g = 0; g < groups_.size(); ++g)
      chances.emplace_back(to_integer(reached[counts_.one_of(g)]), scale);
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
      usage_->spend(levels() * 40);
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
        self(self, g + 1, leaders + lead * counts_.one_of(g), picks * choose(seats, leading, *usage_));
      }
    };
    walk(walk, 0, 0, 1);
  }

  seat_counts counts_;
  std::vector<group> groups_;
  cost throw_bits_ = 0;
  meter* usage_;
};

} // namespace exodds::chinchirorin::detail
