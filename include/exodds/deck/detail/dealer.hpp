#pragma once

// Random moves on a whole table of states.

#include <exodds/core/detail/gcd.hpp>
#include <exodds/deck/detail/state_table.hpp>

#include <deque>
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
  explicit dealer(meter& usage) : usage_(&usage) {}

  const integer& choose(int n, int k) {
    static const integer none;
    if (k < 0 || k > n) return none;
    if (choices_.size() <= static_cast<std::size_t>(n)) choices_.resize(static_cast<std::size_t>(n) + 1);
    std::deque<integer>& row = choices_[static_cast<std::size_t>(n)];
    if (row.empty()) row.emplace_back(1);
    for (auto known = static_cast<int>(row.size()); known <= (std::min)(k, n - k); ++known) {
      row.push_back(exact_quotient(row.back() * (n - known + 1), known));
      usage_->allocate(choice_bytes_ = choice_bytes_ + sizeof(integer) + width_of(row.back()) * sizeof(word));
    }
    return row[static_cast<std::size_t>((std::min)(k, n - k))];
  }

  /// Calls `visit(taken, ways)` for each way to make the pick.
  template <class Visit>
  void for_each_way(const pick& made, Visit visit) {
    std::vector<int> taken(made.heaps.size());
    const auto walk = [&](const auto& self, std::size_t heap, int cards, int available,
                          const integer& ways) -> void {
      if (cards == 0) return visit(std::as_const(taken), ways);
      while (made.heaps[heap] == 0) ++heap;
      const int size = made.heaps[heap];
      for (int k = (std::max)(0, cards - (available - size)); k <= (std::min)(size, cards); ++k) {
        taken[heap] = k;
        if (k == 0 || k == size)
          self(self, heap + 1, cards - k, available - size, ways);
        else
          self(self, heap + 1, cards - k, available - size, ways * choose(size, k));
      }
      taken[heap] = 0;
    };
    walk(walk, 0, made.cards, size_of(made), 1);
  }

  /// Refuses at once a pick with more ways than the budget can hold or walk.
  void plan(const pick& made, const layout& shape) {
    ways_.assign(static_cast<std::size_t>(made.cards) + 1, 0);
    ways_[0] = 1;
    for (const int heap : made.heaps)
      for (int cards = made.cards; heap != 0 && cards > 0; --cards)
        for (int k = 1; k <= (std::min)(heap, cards); ++k)
          ways_[static_cast<std::size_t>(cards)] =
              ways_[static_cast<std::size_t>(cards)] + ways_[static_cast<std::size_t>(cards - k)];
    usage_->store(ways_.back(), 0);
    planned_ = planned_ + ways_.back() * work_per_way(shape);
    usage_->foresee(planned_);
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
      usage_->spend(work_per_way(shape));
      scale_of[i] = &scales[ways_in_all(now)];
    }
    integer shared = 1;
    for (const auto& item : scales) shared = common_multiple(shared, item.first);
    for (auto& [ways, scale] : scales) scale = exact_quotient(shared, ways);

    state_table next(shape, from.total() * shared, *usage_);
    std::vector<word> weight(width_of(next.total()));
    for (std::size_t i = 0; i < from.size(); ++i) {
      now.load(from.state(i));
      assign(weight, {});
      add_product(weight, from.weight(i), *scale_of[i]);
      branch(now, [&](position& successor, const integer& ways) {
        usage_->spend(work_per_way(shape) + weight.size() * width_of(ways));
        successor.tidy(ahead);
        add_product(next[successor.stored()], weight, ways);
      });
    }
    return next;
  }

  /// `prepare(position, pick)` does the certain part of a move and describes the random part;
  /// `apply(position, taken, successor)` fills in each successor.
  template <class Prepare, class Apply>
  state_table deal(const state_table& from, const layout& shape, const outlook& ahead, Prepare prepare,
                   Apply apply) {
    pick made;
    position successor(shape);
    const auto start = [&](position& now) {
      made.heaps.clear();
      made.cards = 0;
      prepare(now, made);
    };
    const auto ways_in_all = [&](position& now) -> const integer& {
      start(now);
      plan(made, shape);
      return choose(size_of(made), made.cards);
    };
    return expand(from, shape, ahead, ways_in_all, [&](position& now, const auto& emit) {
      start(now);
      for_each_way(made, [&](const std::vector<int>& taken, const integer& ways) {
        apply(std::as_const(now), taken, successor);
        emit(successor, ways);
      });
    });
  }

private:
  static int size_of(const pick& made) { return std::accumulate(made.heaps.begin(), made.heaps.end(), 0); }
  static cost work_per_way(const layout& shape) { return 100 + 2 * shape.cells(); }

  meter* usage_;
  std::deque<std::deque<integer>> choices_; // a deque, so that references to entries last
  cost choice_bytes_ = 0;
  std::vector<cost> ways_;
  cost planned_ = 0;
};

} // namespace exodds::deck::detail
