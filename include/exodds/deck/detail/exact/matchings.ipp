#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/exact/matchings.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <map>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// For each set of sorts, how many more lands must be able to pay one of them. By Hall's theorem the symbols
/// can be paid when all are 0.
class shortfall {
public:
  explicit shortfall(const std::vector<int>& symbols) : lacking_(std::size_t{1} << symbols.size()) {
    for (std::size_t set = 1; set < lacking_.size(); ++set)
      lacking_[set] = lacking_[set & (set - 1)] + symbols[static_cast<std::size_t>(std::countr_zero(set))];
  }

  friend bool operator<(const shortfall& a, const shortfall& b) { return a.lacking_ < b.lacking_; }

  [[nodiscard]] std::size_t size() const { return lacking_.size(); }
  [[nodiscard]] bool is_met() const { return lacking_.back() == 0; }
  [[nodiscard]] bool lacks_first() const { return lacking_[1] != 0; }

  /// Returns whether it helped. A set lacks no less than any part of it, which makes equal states look alike.
  bool add_land(unsigned sorts) {
    bool helps = false;
    for (std::size_t set = 1; set < lacking_.size(); ++set) {
      int left = lacking_[set] - ((set & sorts) != 0 ? 1 : 0);
      for (std::size_t rest = set; rest != 0 && left < lacking_[set]; rest &= rest - 1)
        left = (std::max)(left, lacking_[set ^ (std::size_t{1} << std::countr_zero(rest))]);
      helps = helps || left != lacking_[set];
      lacking_[set] = left;
    }
    return helps;
  }

  /// For when no more lands can pay the first sort: the others must spare what it takes.
  void drop_first() {
    for (std::size_t set = 0; set < lacking_.size() / 2; ++set) lacking_[set] = lacking_[2 * set + 1];
    lacking_.resize(lacking_.size() / 2);
  }

private:
  std::vector<int> lacking_;
};

/// The number of ways to reach each shortfall, by the number of lands taken.
using shortfall_ways = std::map<shortfall, std::vector<integer>>;

inline shortfall_ways with_lands(const shortfall_ways& before, unsigned sorts, int copies, std::size_t sizes,
                                 const work_meter& meter) {
  std::vector<integer> picks;
  for (int taken = 0; taken <= copies && picks.size() < sizes; ++taken)
    picks.push_back(choose(copies, taken, meter));
  shortfall_ways after;
  for (const auto& [first, ways] : before) {
    meter.spend(picks.size() * (sizes + first.size()) * 20);
    meter.store(after.size(), sizes * sizeof(integer) + first.size() * sizeof(int));
    shortfall left = first;
    std::vector<integer>* sums = nullptr;
    for (std::size_t taken = 0; taken < picks.size(); ++taken) {
      if (taken == 0 || left.add_land(sorts)) sums = &after.try_emplace(left, sizes).first->second;
      for (std::size_t size = 0; size + taken < sizes; ++size)
        if (!ways[size].is_zero()) (*sums)[size + taken] += ways[size] * picks[taken];
    }
  }
  return after;
}

// The sorts are settled one at a time, so that the states are of ever fewer.
EXODDS_INLINE std::vector<integer> count_matchings(const matching_problem& problem, const work_meter& meter) {
  const auto sizes = static_cast<std::size_t>(problem.most_lands) + 1;
  shortfall_ways reached;
  reached.try_emplace(shortfall(problem.symbols), sizes).first->second[0] = 1;
  for (int sort = 0; sort < std::ssize(problem.symbols); ++sort) {
    for (const auto& [sorts, copies] : problem.lands)
      if (std::countr_zero(sorts) == sort) reached = with_lands(reached, sorts >> sort, copies, sizes, meter);
    shortfall_ways settled;
    for (const auto& [whole, ways] : reached) {
      if (whole.lacks_first()) continue;
      shortfall rest = whole;
      rest.drop_first();
      std::vector<integer>& sums = settled.try_emplace(rest, sizes).first->second;
      for (std::size_t size = 0; size < sizes; ++size) sums[size] += ways[size];
    }
    reached = std::move(settled);
  }
  if (problem.lands.contains(0)) reached = with_lands(reached, 0, problem.lands.at(0), sizes, meter);
  return reached.empty() ? std::vector<integer>(sizes) : reached.begin()->second;
}

EXODDS_INLINE bool has_matching(const matching_problem& problem) {
  shortfall left(problem.symbols);
  for (const auto& [sorts, copies] : problem.lands)
    for (int taken = 0; taken < copies; ++taken) left.add_land(sorts);
  return left.is_met();
}

} // namespace exodds::deck::detail
