#pragma once

// Solves one loop of a Markov chain, by fraction-free Gaussian elimination (Bareiss, 1968).
//
// States are removed in turn: whatever flowed into a state is redirected to wherever that state leads.
// Invariant: after k states are gone, every entry is a minor of order k + 1 of the first matrix, so it is a
// whole number and dividing by the previous pivot is exact. A row that a step does not touch is not rescaled
// until it is next used. Cost: s b^2 multiplications for s states in a band of b, on numbers whose length
// grows with s.

#include <exodds/core/budget.hpp>
#include <exodds/core/concepts.hpp>
#include <exodds/core/detail/integer_math.hpp>
#include <exodds/core/detail/limbs.hpp>
#include <exodds/core/detail/shared_work.hpp>
#include <exodds/core/detail/work.hpp>
#include <exodds/counting/detail/flow_row.hpp>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace exodds::detail {

template <class = on_demand>
class elimination {
public:
  /// Row i holds minus the state's total weight at column i, plus its weight to each column. The one row
  /// after the states holds what enters each.
  elimination(std::vector<flow_row> rows, const work_meter& meter)
      : rows_(std::move(rows)), states_(rows_.size() - 1), level_(rows_.size()), waiting_(states_),
        meter_(&meter) {
    for (std::size_t row = 0; row < rows_.size(); ++row) enqueue(row);
  }

  /// What leaves by each later column, and the number that it is all to be divided by.
  std::pair<flow_row, integer> solve() && {
    for (std::size_t state = 0; state < states_; ++state) remove(state);
    return {std::move(rows_.back()), scales_[level_.back()]};
  }

  /// In proportion, how much goes through each row for each unit of its weights. The row that enters is last.
  std::vector<integer> visits() && {
    std::vector<flow_row> inflows(states_); // by the rows that they come from
    for (std::size_t state = 0; state < states_; ++state) {
      for (const std::size_t row : waiting_[state])
        if (row != state)
          inflows[state].push_back(
              {row, exact_quotient(rows_[row].front().amount * scales_[state], scales_[level_[row]])});
      entries_ += inflows[state].size();
      remove(state);
    }
    std::vector<integer> found(states_ + 1);
    found.back() = scales_.back();
    for (std::size_t state = states_; state-- > 0;) {
      meter_->spend(cost(inflows[state].size() + 1) *
                    (50 + limb_count(found.back()) * limb_count(scales_[state])));
      for (const auto& [row, amount] : inflows[state])
        add_product_to(found[state], limbs_of(found[row]), limbs_of(amount));
      exact_divisor(scales_[state + 1]).divide(found[state]);
    }
    return found;
  }

private:
  void enqueue(std::size_t row) {
    if (!rows_[row].empty() && rows_[row].front().column < states_)
      waiting_[rows_[row].front().column].push_back(row);
  }

  void remove(std::size_t state) {
    flow_row pivot = std::move(rows_[state]);
    if (level_[state] != state) {
      const exact_divisor old_scale(scales_[level_[state]]);
      for (flow& entry : pivot) {
        entry.amount *= scales_[state];
        old_scale.divide(entry.amount);
      }
    }
    assert(pivot.front().column == state && pivot.front().amount < 0);
    scales_.push_back(-pivot.front().amount);
    meter_->allocate(cost(scales_.size() + entries_) * (bytes_in(scales_.back()) + sizeof(flow)));

    std::vector<std::size_t> sources = std::move(waiting_[state]);
    std::erase(sources, state);
    cost work = 0;
    for (const std::size_t row : sources) {
      work = work + redirect_work(row, pivot);
      if (level_[row] != 0) entries_ -= (std::min)(entries_, rows_[row].size());
    }
    share_out(sources.size(), workers_for(sources.size(), work, *meter_), *meter_,
              [&](std::size_t job, const work_tab& tab) {
                tab.spend(redirect_work(sources[job], pivot));
                redirect(sources[job], pivot);
              });
    for (const std::size_t row : sources) {
      entries_ += rows_[row].size();
      level_[row] = state + 1;
      enqueue(row);
    }
    entries_ -= (std::min)(entries_, pivot.size());
  }

  [[nodiscard]] cost redirect_work(std::size_t row, const flow_row& pivot) const {
    return cost(rows_[row].size() + pivot.size()) *
           (50 + 2 * limb_count(scales_.back()) * limb_count(rows_[row].front().amount));
  }

  /// Replaces the row's flow into the pivot's state with flows to wherever that state leads.
  void redirect(std::size_t row, const flow_row& pivot) {
    flow_row& old = rows_[row];
    const integer& scale = scales_.back();
    const integer& share = old.front().amount;
    const exact_divisor old_scale(scales_[level_[row]]);
    flow_row merged;
    merged.reserve(old.size() + pivot.size());
    auto own = old.begin() + 1;
    auto added = pivot.begin() + 1;
    while (own != old.end() || added != pivot.end()) {
      const std::size_t column = (std::min)(own == old.end() ? SIZE_MAX : own->column,
                                            added == pivot.end() ? SIZE_MAX : added->column);
      integer amount = own != old.end() && own->column == column ? (own++)->amount * scale : integer();
      if (added != pivot.end() && added->column == column) {
        if (amount.backend().sign())
          amount += added->amount * share;
        else
          add_product_to(amount, limbs_of(added->amount), limbs_of(share));
        ++added;
      }
      old_scale.divide(amount);
      merged.push_back({column, std::move(amount)});
    }
    old = std::move(merged);
  }

  std::vector<flow_row> rows_;
  std::size_t states_;
  std::vector<std::size_t> level_;                // how many states were gone when each row was last updated
  std::vector<std::vector<std::size_t>> waiting_; // the rows that start at each column
  std::vector<integer> scales_{1};                // by level
  std::size_t entries_ = 0;                       // in updated rows, which hold the long numbers
  const work_meter* meter_;
};

} // namespace exodds::detail
