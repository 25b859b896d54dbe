#pragma once

// The power of an exact binomial test at every number of trials, by interval arithmetic.
//
// One more trial, or a cutoff one higher, changes a tail by one term, and each term is a small multiple of
// the last. Invariant: the true tail and that term lie within their bounds, which are rounded outwards. Cost:
// a few operations on 256-bit numbers for each trial, up to a horizon that Chernoff's bound proves.

#include <exodds/counting/binomial.hpp>

#include <algorithm>
#include <cstdint>

namespace exodds::testing::detail {

using namespace exodds::detail;

/// P(X >= cutoff) as the trials and the cutoff grow by ones. It keeps proven whole-number bounds of fixed
/// length, and falls back on the exact tail whenever they cannot decide a comparison.
class moving_tail {
public:
  moving_tail(const rational& chance, const rational& level, const work_meter& meter)
      : chance_(chance), level_(level), hit_(chance.numerator()), miss_(chance.denominator() - hit_),
        meter_(&meter), scaled_level_(edge_.times(level.numerator(), level.denominator())) {}

  void add_trial() {
    ++trials_;
    if (is_degenerate()) return;
    const bounds gained = edge_.times(hit_, hit_ + miss_);
    tail_ = {tail_.low + gained.low, tail_.high + gained.high};
    edge_ = edge_.times(miss_ * trials_, (hit_ + miss_) * (trials_ - cutoff_ + 1));
  }

  void raise_cutoff() {
    if (!is_degenerate()) {
      edge_ = edge_.times(hit_ * (trials_ - cutoff_ + 1), miss_ * cutoff_);
      tail_ = {tail_.low - edge_.high, tail_.high - edge_.low};
    }
    ++cutoff_;
  }

  /// The sign of the tail less the level.
  [[nodiscard]] int against_level() const {
    if (is_degenerate()) return miss_ == 0 && cutoff_ <= trials_ ? 1 : -1;
    if (tail_.low > scaled_level_.high) return 1;
    if (tail_.high < scaled_level_.low) return -1;
    return (binomial_at_least({trials_, chance_}, cutoff_, *meter_) - level_).numerator().sign();
  }

private:
  struct bounds {
    integer low, high;
    [[nodiscard]] bounds times(const integer& top, const integer& bottom) const {
      return {low * top / bottom, high * top / bottom + 1};
    }
  };
  static constexpr unsigned precision = 256;

  [[nodiscard]] bool is_degenerate() const { return hit_ == 0 || miss_ == 0; }

  rational chance_, level_;
  integer hit_, miss_;
  const work_meter* meter_;
  std::int64_t trials_ = 0;
  std::int64_t cutoff_ = 1;
  bounds edge_{integer(1) << precision, integer(1) << precision}; // P(X = cutoff - 1)
  bounds tail_;
  bounds scaled_level_;
};

/// Trials after which the share of successes strays from `chance` to `limit` with probability at most `risk`.
/// Chernoff's bound is exp(-n KL), and KL is at least the gap squared over twice the largest variance
/// between.
inline rational trials_to_separate(const rational& chance, const rational& limit, const rational& risk) {
  const rational nearest_half =
      std::clamp(rational(1, 2), (std::min)(chance, limit), (std::max)(chance, limit));
  const rational log_bound =
      rational(7, 10) * bit_length(risk.denominator() / risk.numerator()); // ln 2 < 0.7
  return 2 * nearest_half * (1 - nearest_half) * log_bound / ((limit - chance) * (limit - chance));
}

/// A number of trials from which the power is proven to stay reached.
inline integer safe_horizon(const rational& fair, const rational& cheat, const rational& alpha,
                            const rational& power) {
  constexpr int cuts = 32;
  integer best;
  for (int cut = 1; cut < cuts; ++cut) {
    const rational limit = fair + (cheat - fair) * rational(cut, cuts);
    const rational trials =
        (std::max)(trials_to_separate(fair, limit, alpha), trials_to_separate(cheat, limit, 1 - power));
    const integer whole = trials.numerator() / trials.denominator() + 1;
    if (cut == 1 || whole < best) best = whole;
  }
  return best;
}

} // namespace exodds::testing::detail
