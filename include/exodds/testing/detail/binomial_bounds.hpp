#pragma once

// Proven bounds on binomial probabilities, by interval arithmetic in fixed point.
//
// The likeliest count is given the weight 2^precision, and each neighbour follows from a ratio of small
// numbers, rounded down for its lower bound and up for its upper. Weights fall away on both sides, so a walk
// outwards stops where the lower bound reaches 0. Invariant: every count's true weight is within its bounds,
// and beyond the end of a walk is at most the last upper bound. Cost: about sqrt(trials x precision) steps,
// on numbers of that precision, and constant memory.

#include <exodds/core/detail/work.hpp>
#include <exodds/core/rational.hpp>

#include <cstdint>

namespace exodds::testing::detail {

using namespace exodds::detail;

class binomial_bounds {
public:
  struct bounds {
    integer low, high;
  };

  /// `chance` must be strictly between 0 and 1.
  binomial_bounds(std::int64_t trials, const rational& chance, unsigned precision, const work_meter& meter)
      : trials_(trials), hit_(chance.numerator()), miss_(chance.denominator() - hit_), meter_(&meter),
        mode_(narrow<std::int64_t>(hit_ * (integer(trials) + 1) / chance.denominator())),
        peak_{integer(1) << precision, integer(1) << precision} {}

  [[nodiscard]] bounds weight(std::int64_t count) const {
    bounds found = peak_;
    for (std::int64_t at = mode_; at != count && found.low != 0;) step(at, count < mode_ ? -1 : 1, found);
    return found;
  }

  /// Whether all the rounding of a walk is less than one part in 2^48 of this weight.
  [[nodiscard]] bool resolves(const bounds& known) const {
    return known.low >> 48U > (integer(trials_) + 1) * (trials_ + integer(1));
  }

  /// At least the chance of the counts for which `may_count(count, bounds)` holds.
  template <class MayCount>
  [[nodiscard]] rational chance_at_most(MayCount may_count) const {
    integer counted = may_count(mode_, peak_) ? peak_.high : 0;
    integer all = peak_.low;
    for (const int direction : {-1, 1}) {
      const std::int64_t end = direction < 0 ? 0 : trials_;
      bounds last = peak_;
      std::int64_t at = mode_;
      while (at != end && last.low != 0) {
        step(at, direction, last);
        all += last.low;
        if (may_count(at, last)) counted += last.high;
      }
      counted += last.high * (end - at) * direction; // all beyond the walk, to be safe
    }
    return counted < all ? rational(counted, all) : 1;
  }

private:
  void step(std::int64_t& at, int direction, bounds& known) const {
    const integer top = direction > 0 ? hit_ * (trials_ - at) : miss_ * at;
    const integer bottom = direction > 0 ? miss_ * (at + 1) : hit_ * (trials_ - at + 1);
    meter_->spend(200 + 20 * limb_count(known.high) * limb_count(bottom));
    known = {known.low * top / bottom, known.high * top / bottom + 1};
    at += direction;
  }

  std::int64_t trials_;
  integer hit_, miss_;
  const work_meter* meter_;
  std::int64_t mode_;
  bounds peak_;
};

} // namespace exodds::testing::detail
