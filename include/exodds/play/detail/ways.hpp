#pragma once

// Taking cards at random from several heaps: a multivariate hypergeometric draw, whose ways are products of
// binomial coefficients.

#include <exodds/core/detail/work.hpp>
#include <exodds/play/detail/limits.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <numeric>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Taking `cards` at random from heaps of these sizes.
struct pick {
  std::vector<int> heaps;
  int cards = 0;

  [[nodiscard]] int size() const { return std::accumulate(heaps.begin(), heaps.end(), 0); }
};

/// Gives each total of ways the factor that brings it to their least common multiple, and returns that.
inline integer scale_to_common_ways(std::map<integer, integer>& scales, const work_meter& meter) {
  integer common_ways = 1;
  for (const auto& item : scales) {
    meter.spend(6 * limb_count(common_ways) * limb_count(item.first));
    common_ways = common_multiple(common_ways, item.first);
  }
  for (auto& [ways, scale] : scales) scale = exact_quotient(common_ways, ways);
  return common_ways;
}

class way_counter {
public:
  explicit way_counter(const work_meter& meter) : meter_(&meter) {}

  const integer& choose(int n, int k) {
    static const integer none;
    if (k < 0 || k > n) return none;
    if (pascal_.size() <= static_cast<std::size_t>(n)) pascal_.resize(static_cast<std::size_t>(n) + 1);
    std::vector<integer>& row = pascal_[static_cast<std::size_t>(n)];
    if (row.empty()) {
      row.reserve(static_cast<std::size_t>(n) / 2 + 1); // so that references to entries last
      pascal_bytes_ = pascal_bytes_ + row.capacity() * sizeof(integer);
      row.emplace_back(1);
    }
    for (auto known = static_cast<int>(row.size()); known <= (std::min)(k, n - k); ++known) {
      row.push_back(exact_quotient(row.back() * (n - known + 1), known));
      pascal_bytes_ = pascal_bytes_ + bytes_in(row.back());
      meter_->allocate(pascal_bytes_);
      meter_->spend(100 + 6 * limb_count(row.back()));
    }
    return row[static_cast<std::size_t>((std::min)(k, n - k))];
  }

  /// Calls `visit(taken, ways)` for each way to make the pick.
  template <class Visit>
  void for_each_way(const pick& request, Visit visit) {
    std::vector<int> taken(request.heaps.size());
    const auto walk = [&](const auto& self, std::size_t heap, int cards, int available,
                          const integer& ways) -> void {
      if (cards == 0) return visit(std::as_const(taken), ways);
      while (request.heaps[heap] == 0) ++heap;
      const int size = request.heaps[heap];
      for (int k = (std::max)(0, cards - (available - size)); k <= (std::min)(size, cards); ++k) {
        taken[heap] = k;
        if (k == 0 || k == size) {
          self(self, heap + 1, cards - k, available - size, ways);
          continue;
        }
        const integer& picks = choose(size, k);
        meter_->spend(2 * limb_count(ways) * limb_count(picks));
        self(self, heap + 1, cards - k, available - size, ways * picks);
      }
      taken[heap] = 0;
    };
    walk(walk, 0, request.cards, request.size(), 1);
  }

  /// How many calls `for_each_way` would make, or 0 if they are so few that counting takes as long as they
  /// do.
  std::uint64_t count_if_many(const pick& request) {
    cost most_ways = 1;
    for (const int heap : request.heaps) most_ways = most_ways * ((std::min)(heap, request.cards) + 1);
    if (most_ways.value() <= 512) return 0;
    // The ways to take each number of cards from the heaps so far, as differences of running sums.
    constexpr std::uint64_t plenty = std::uint64_t{1}
                                     << 48U; // past any budget, yet their sums cannot overflow
    ways_.assign(static_cast<std::size_t>(request.cards) + 1, 0);
    ways_[0] = 1;
    for (const int heap : request.heaps) {
      if (heap == 0) continue;
      meter_->spend(3 * ways_.size());
      std::partial_sum(ways_.begin(), ways_.end(), ways_.begin());
      const auto span = static_cast<std::size_t>(heap) + 1;
      for (std::size_t cards = ways_.size(); cards-- > 0;)
        ways_[cards] = (std::min)(plenty, ways_[cards] - (cards < span ? 0 : ways_[cards - span]));
    }
    return ways_.back();
  }

private:
  const work_meter* meter_;
  std::vector<std::vector<integer>> pascal_; // the left half of each row of the triangle
  cost pascal_bytes_ = 0;
  std::vector<std::uint64_t> ways_;
};

} // namespace exodds::deck::detail
