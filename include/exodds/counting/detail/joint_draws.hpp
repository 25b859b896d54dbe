#pragma once

// The multivariate hypergeometric distribution, by a depth-first walk over the count of each kind.
//
// The walk visits the count vectors in ascending order, so they need no sorting or look-up. Invariant:
// `partial_[k]` is the product of the binomial coefficients of the kinds before k. The rows are counted
// first, so a table that is too large is refused before it is made. Cost: about one multiplication for each
// row.

#include <exodds/core/distribution.hpp>
#include <exodds/counting/detail/combinations.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace exodds::detail {

template <class Counts>
class joint_draws {
public:
  joint_draws(const Counts& copies, std::int64_t draws, const work_meter& meter)
      : copies_(copies), taken_(copies), after_(copies.size() + 1) {
    for (std::size_t kind = copies.size(); kind-- > 0;) {
      require_range("the number of copies", copies[kind], 0, INT32_MAX);
      after_[kind] = after_[kind + 1] + copies[kind];
    }
    require_part_of("draws", draws, "the population", after_[0]);
    require_range("the number of kinds", static_cast<std::int64_t>(copies.size()), 1, 1000);
    const cost width = limbs_in_choose(after_[0], draws);
    const cost rows = count_rows(draws, meter);
    meter.store(rows, width * sizeof(limb) + sizeof(Counts) + copies.size() * sizeof(copies[0]));
    meter.spend(rows * (width * width + copies.size()));

    result_.total = choose(after_[0], draws, meter);
    result_.weights = weight_table(limb_count(result_.total), static_cast<std::size_t>(rows.value()));
    result_.outcomes.reserve(result_.weights.size());
    partial_ = weight_table(result_.weights.width(), copies.size() + 1);
    partial_[0][0] = 1;
    for (const std::int64_t size : copies) {
      std::vector<integer>& ways = ways_.emplace_back(1, 1);
      for (std::int64_t k = 0; k < (std::min)(size, draws); ++k) {
        meter.allocate(cost(k) * limb_count(ways.back()) * sizeof(limb));
        ways.push_back(exact_quotient(ways.back() * (size - k), k + 1));
      }
    }
    copies.size() == 1 ? finish(draws) : walk(0, draws);
  }

  distribution<Counts> result() && { return distribution<Counts>(std::move(result_)); }

private:
  [[nodiscard]] std::int64_t least(std::size_t kind, std::int64_t left) const {
    return (std::max)(std::int64_t{0}, left - after_[kind + 1]);
  }
  [[nodiscard]] std::int64_t most(std::size_t kind, std::int64_t left) const {
    return (std::min)(std::int64_t{copies_[kind]}, left);
  }

  cost count_rows(std::int64_t draws, const work_meter& meter) const {
    meter.store(draws + 1, 2 * sizeof(cost));
    std::vector<cost> paths(static_cast<std::size_t>(draws) + 1, 0); // by the draws still to make
    paths.back() = 1;
    for (std::size_t kind = 0; kind < copies_.size(); ++kind) {
      std::vector<cost> next(paths.size(), 0);
      cost reached = 0;
      for (std::int64_t left = 0; left <= draws; ++left) {
        const cost here = paths[static_cast<std::size_t>(left)];
        if (here.value() == 0) continue;
        reached = reached + here * (most(kind, left) - least(kind, left) + 1);
        meter.store(reached, 1);
        for (std::int64_t k = least(kind, left); k <= most(kind, left); ++k) {
          cost& there = next[static_cast<std::size_t>(left - k)];
          there = there + here;
        }
      }
      paths = std::move(next);
    }
    return paths.front();
  }

  void walk(std::size_t kind, std::int64_t left) {
    if (kind + 2 == copies_.size() && partial_.width() == 1) return finish_two(kind, left);
    for (std::int64_t k = least(kind, left), last = most(kind, left); k <= last; ++k) {
      const limb_span weight = partial_[kind + 1];
      assign(weight, {});
      take(kind, k, weight);
      if (kind + 2 == copies_.size())
        finish(left - k);
      else
        walk(kind + 1, left - k);
    }
  }

  /// The last two kinds, with weights of one limb. Nearly all the time of an ordinary deck goes here.
  void finish_two(std::size_t kind, std::int64_t left) {
    using count = typename Counts::value_type;
    const limb so_far = partial_[kind][0];
    const integer *const first = ways_[kind].data(), *const second = ways_[kind + 1].data();
    limb* weight = result_.weights.flat(result_.outcomes.size()).data();
    for (std::int64_t k = least(kind, left), last = most(kind, left); k <= last; ++k) {
      *weight++ = so_far * limbs_of(first[k])[0] * limbs_of(second[left - k])[0];
      Counts& taken = result_.outcomes.emplace_back(taken_);
      taken[kind] = static_cast<count>(k);
      taken[kind + 1] = static_cast<count>(left - k);
    }
  }

  BOOST_FORCEINLINE void take(std::size_t kind, std::int64_t count, limb_span weight) {
    taken_[kind] = static_cast<typename Counts::value_type>(count);
    add_product(weight, partial_[kind], limbs_of(ways_[kind][static_cast<std::size_t>(count)]));
  }

  /// The last kind takes what is left.
  BOOST_FORCEINLINE void finish(std::int64_t left) {
    take(copies_.size() - 1, left, result_.weights[result_.outcomes.size()]);
    result_.outcomes.push_back(taken_);
  }

  Counts copies_;
  Counts taken_;
  std::vector<std::int64_t> after_; // cards of this kind and all later ones
  std::vector<std::vector<integer>> ways_;
  weight_table partial_{1};
  sorted_weights<Counts> result_{{}, weight_table(1), 0};
};

} // namespace exodds::detail
