#pragma once

// Proven bounds on binomial probabilities, by interval arithmetic in fixed point.
//
// The likeliest count is given the weight 2^precision, and each neighbour follows from a ratio of small
// numbers, rounded down for its lower bound and up for its upper. Weights fall away on both sides, so the
// walk stops where the lower bound reaches 0. Invariant: every count's true weight is within its bounds, and
// beyond either end is at most the last upper bound. Cost: about sqrt(trials x precision) steps, on numbers
// of that precision.

#include <exodds/core/detail/work.hpp>
#include <exodds/core/rational.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>

namespace exodds::testing::detail {

using namespace exodds::detail;

class binomial_bounds {
public:
  struct bounds {
    integer low, high;
  };

  /// `chance` must be strictly between 0 and 1.
  binomial_bounds(std::int64_t trials, const rational& chance, unsigned precision, const work_meter& meter)
      : trials_(trials),
        first_(narrow<std::int64_t>(chance.numerator() * (integer(trials) + 1) / chance.denominator())) {
    const integer& hit = chance.numerator();
    const integer miss = chance.denominator() - hit;
    const auto scaled = [&](const bounds& weight, const integer& top, const integer& bottom) {
      meter.spend(200 + 20 * limb_count(weight.high) * limb_count(bottom));
      meter.store(weights_.size(), sizeof(bounds) + precision / 4);
      return bounds{weight.low * top / bottom, weight.high * top / bottom + 1};
    };
    weights_.push_back({integer(1) << precision, integer(1) << precision});
    for (std::int64_t k = first_; k < trials && weights_.back().low != 0; ++k)
      weights_.push_back(scaled(weights_.back(), hit * (trials - k), miss * (k + 1)));
    for (; first_ > 0 && weights_.front().low != 0; --first_)
      weights_.push_front(scaled(weights_.front(), miss * first_, hit * (trials - first_ + 1)));
  }

  [[nodiscard]] const bounds& weight(std::int64_t count) const {
    return weights_[static_cast<std::size_t>(std::clamp(count, first_, last()) - first_)];
  }

  /// At least the chance of the counts that `may_count` accepts. All that lie beyond the walk are taken too.
  template <class MayCount>
  [[nodiscard]] rational chance_at_most(MayCount may_count) const {
    integer counted = beyond();
    integer all;
    for (std::int64_t count = first_; count <= last(); ++count) {
      all += weight(count).low;
      if (may_count(count)) counted += weight(count).high;
    }
    return counted < all ? rational(counted, all) : 1;
  }

  /// Whether the rounding is less than one part in 2^64 of this count's weight.
  [[nodiscard]] bool resolves(std::int64_t count) const {
    const integer slack =
        beyond() + (weight(count).high - weight(count).low + 1) * weights_.size() * weights_.size();
    return weight(count).low >> 64U > slack;
  }

private:
  [[nodiscard]] std::int64_t last() const { return first_ + static_cast<std::int64_t>(weights_.size()) - 1; }
  [[nodiscard]] integer beyond() const {
    return weights_.front().high * first_ + weights_.back().high * (trials_ - last());
  }

  std::int64_t trials_;
  std::int64_t first_; // the count of the first weight
  std::deque<bounds> weights_;
};

} // namespace exodds::testing::detail
