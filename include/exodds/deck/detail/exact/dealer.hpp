#pragma once

// Random moves on a whole table of states.
//
// Taking cards at random from several heaps is a multivariate hypergeometric draw, whose ways are products of
// binomial coefficients. States can differ in their total ways, so a first pass finds the least common
// multiple and a second scales each state to it. Invariant: all weights of a table are whole numbers over its
// one total. Cost: one look-up for each way from each state; the first pass counts them, and refuses too many
// at once.

#include <exodds/deck/detail/exact/state_table.hpp>

#include <algorithm>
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
};

class dealer {
public:
  explicit dealer(const work_meter& meter) : meter_(&meter) {}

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
    walk(walk, 0, request.cards, size_of(request), 1);
  }

  /// Refuses at once a pick with more ways than the budget can hold or walk.
  void plan(const pick& request, const layout& shape) {
    cost most_ways = 1;
    for (const int heap : request.heaps) most_ways = most_ways * ((std::min)(heap, request.cards) + 1);
    if (most_ways.value() <= 512) return; // counting so few would take as long as walking them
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
    meter_->store(ways_.back(), 0);
    planned_ = planned_ + cost(ways_.back()) * work_per_way(shape);
    meter_->foresee(planned_);
  }

  /// Replaces each state by its successors. `ways_in_all(position)` is the sum of the ways that
  /// `branch(position, emit)` passes to `emit(successor, ways)`; each may change its position.
  template <class WaysInAll, class Branch>
  state_table expand(const state_table& from, const layout& shape, const outlook& ahead,
                     WaysInAll ways_in_all, Branch branch) {
    position now(from.shape());
    std::map<integer, integer> scales;
    std::vector<const integer*> scale_of(from.size());
    planned_ = 0;
    for (std::size_t i = 0; i < from.size(); ++i) {
      now.load(from.state(i));
      meter_->spend(work_per_way(shape));
      scale_of[i] = &scales[ways_in_all(now)];
    }
    integer common_ways = 1;
    for (const auto& item : scales) {
      meter_->spend(6 * limb_count(common_ways) * limb_count(item.first));
      common_ways = common_multiple(common_ways, item.first);
    }
    for (auto& [ways, scale] : scales) scale = exact_quotient(common_ways, ways);

    state_table next(shape, from.total() * common_ways, *meter_);
    integer scaled;
    for (std::size_t i = 0; i < from.size(); ++i) {
      now.load(from.state(i));
      const bool needs_scaling = *scale_of[i] != 1;
      if (needs_scaling) {
        meter_->spend(limb_count(from.total()) * limb_count(*scale_of[i]));
        scaled = from.weight(i).value() * *scale_of[i];
      }
      const weight_view weight = needs_scaling ? weight_view(scaled) : from.weight(i);
      branch(now, [&](position& successor, const integer& ways) {
        meter_->spend(work_per_way(shape));
        successor.tidy(ahead);
        next.add(successor.stored(), weight, ways);
      });
    }
    return next;
  }

  /// `prepare(position, pick)` does the certain part of a move and describes the random part;
  /// `apply(position, taken, successor)` fills in each successor.
  template <class Prepare, class Apply>
  state_table deal(const state_table& from, const layout& shape, const outlook& ahead, Prepare prepare,
                   Apply apply) {
    pick request;
    position successor(shape);
    const auto start = [&](position& now) {
      request.heaps.clear();
      request.cards = 0;
      prepare(now, request);
    };
    const auto ways_in_all = [&](position& now) -> const integer& {
      start(now);
      plan(request, shape);
      return choose(size_of(request), request.cards);
    };
    return expand(from, shape, ahead, ways_in_all, [&](position& now, const auto& emit) {
      start(now);
      for_each_way(request, [&](const std::vector<int>& taken, const integer& ways) {
        apply(std::as_const(now), taken, successor);
        emit(successor, ways);
      });
    });
  }

private:
  static int size_of(const pick& request) {
    return std::accumulate(request.heaps.begin(), request.heaps.end(), 0);
  }
  static cost work_per_way(const layout& shape) { return 70 + 2 * shape.cells(); }

  const work_meter* meter_;
  std::vector<std::vector<integer>> pascal_; // the left half of each row of the triangle
  cost pascal_bytes_ = 0;
  std::vector<std::uint64_t> ways_;
  cost planned_ = 0;
};

} // namespace exodds::deck::detail
