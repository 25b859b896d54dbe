#pragma once

// Random moves on a whole table of states.
//
// Taking cards at random from several heaps is a multivariate hypergeometric draw, whose ways are products of
// binomial coefficients. States can differ in their total ways, so a first pass finds the least common
// multiple and a second scales each state to it. Invariant: all weights of a table are whole numbers over its
// one total. Cost: one look-up for each way from each state; the first pass counts them, and refuses too many
// at once.

#include <exodds/deck/detail/exact/state_table.hpp>
#include <exodds/play/detail/ways.hpp>

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

class dealer : public way_counter {
public:
  /// `block_of` is kept up to date by its owner.
  dealer(const partition& block_of, const work_meter& meter)
      : way_counter(meter), block_of_(&block_of), meter_(&meter) {}

  [[nodiscard]] stand_ins alike_in(const outlook& ahead, const layout& shape) const {
    meter_->spend(cost(shape.zones) * (block_of_->size() + 20));
    return {ahead, *block_of_, shape.blocks};
  }

  /// Refuses at once a pick with more ways than the budget can hold or walk.
  void plan(const pick& request, const layout& shape) {
    const std::uint64_t ways = count_if_many(request);
    if (ways == 0) return;
    meter_->store(ways, 0);
    planned_ = planned_ + cost(ways) * work_per_way(shape);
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
    const integer common_ways = scale_to_common_ways(scales, *meter_);
    state_table next(shape, from.total() * common_ways, *meter_);
    const stand_ins alike = alike_in(ahead, shape);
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
        successor.tidy(alike);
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
      return choose(request.size(), request.cards);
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
  static cost work_per_way(const layout& shape) { return 70 + 2 * shape.cells(); }

  const partition* block_of_;
  const work_meter* meter_;
  cost planned_ = 0;
};

} // namespace exodds::deck::detail
