#pragma once

#include <exodds/counting/binomial.hpp>

#include <algorithm>
#include <cstdint>

namespace exodds::testing {

/// A one-sided binomial test of `fair` at level `alpha`, which should catch `cheat` with chance `power`.
struct test_plan {
  rational fair;
  rational cheat;
  rational alpha;
  rational power;
};

struct sample_size {
  std::int64_t least;       ///< The first number of trials that reaches the power.
  std::int64_t stable_from; ///< The power is reached here and at every larger number.
  friend bool operator==(const sample_size&, const sample_size&) = default;
};

namespace detail {

using namespace exodds::detail;

/// P(X >= cutoff) as the trials and the cutoff grow by ones. It keeps proven whole-number bounds of fixed
/// length, and falls back on the exact tail whenever they cannot decide a comparison.
class moving_tail {
public:
  moving_tail(const rational& chance, const rational& level, const budget& limits)
      : chance_(chance), level_(level), hit_(chance.numerator()), miss_(chance.denominator() - hit_),
        limits_(&limits), scaled_level_(edge_.times(level.numerator(), level.denominator())) {}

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
    return (binomial_at_least({trials_, chance_}, cutoff_, *limits_) - level_).numerator().sign();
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
  const budget* limits_;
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
inline integer safe_horizon(const test_plan& plan) {
  constexpr int cuts = 32;
  integer best;
  for (int cut = 1; cut < cuts; ++cut) {
    const rational limit = plan.fair + (plan.cheat - plan.fair) * rational(cut, cuts);
    const rational trials = (std::max)(trials_to_separate(plan.fair, limit, plan.alpha),
                                       trials_to_separate(plan.cheat, limit, 1 - plan.power));
    const integer whole = trials.numerator() / trials.denominator() + 1;
    if (cut == 1 || whole < best) best = whole;
  }
  return best;
}

} // namespace detail

/// Scans every number of trials, since the power of an exact test rises in a saw-tooth.
inline sample_size trials_needed(test_plan plan, const budget& limits = {}) {
  detail::require_probability("the fair chance", plan.fair);
  detail::require_probability("the cheat's chance", plan.cheat);
  detail::require_strict_probability("alpha", plan.alpha);
  detail::require_strict_probability("power", plan.power);
  if (plan.cheat == plan.fair) throw impossible("a cheat with the fair chance can never be caught");
  if (plan.cheat < plan.fair) plan = {1 - plan.fair, 1 - plan.cheat, plan.alpha, plan.power};

  detail::meter usage(limits, "the scan for a sample size", "look for a larger effect");
  const integer horizon = detail::safe_horizon(plan);
  const detail::cost step_work = detail::cost(1000) * (detail::width_of(plan.fair.denominator()) +
                                                       detail::width_of(plan.cheat.denominator()));
  usage.foresee(step_work * narrow<std::int64_t>((std::min)(horizon, integer(INT64_MAX))));
  detail::moving_tail false_alarm(plan.fair, plan.alpha, limits);
  detail::moving_tail caught(plan.cheat, plan.power, limits);
  sample_size found{0, 1};
  for (std::int64_t trials = 1; trials <= horizon; ++trials) {
    usage.spend(step_work);
    false_alarm.add_trial();
    caught.add_trial();
    if (false_alarm.against_level() > 0) { // one more trial moves the cutoff by one at most
      false_alarm.raise_cutoff();
      caught.raise_cutoff();
    }
    if (caught.against_level() < 0)
      found.stable_from = trials + 1;
    else if (found.least == 0)
      found.least = trials;
  }
  return found;
}

} // namespace exodds::testing
