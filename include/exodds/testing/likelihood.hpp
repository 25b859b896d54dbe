#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/distribution.hpp>
#include <exodds/testing/detail/logarithm.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace exodds::testing {

/// How much likelier a log is under a stated cheat than under fair play. Under fair play it ever reaches
/// 1/alpha with probability at most alpha (Ville's inequality), so it may be read after every observation.
template <outcome T>
class likelihood_ratio {
public:
  /// Every outcome of `cheat` must be possible under `fair`.
  likelihood_ratio(const distribution<T>& fair, const distribution<T>& cheat, const rational& alpha) {
    detail::require_strict_probability("alpha", alpha);
    threshold_ = 1 / alpha;
    log_threshold_ = detail::rough_log(threshold_);
    for (const T& value : cheat.outcomes())
      if (fair.weight(value) == 0) refuse_unfair(value);
    for (const T& value : fair.outcomes()) {
      const rational ratio = cheat.probability(value) / fair.probability(value);
      factors_.emplace(value, factor{ratio, ratio == 0 ? detail::rough_log() : detail::rough_log(ratio)});
    }
  }

  /// Takes constant time and memory, unless the ratio is within a hair of 1/alpha. Floating point only says
  /// when it is not.
  void observe(const T& value) {
    const auto found = factors_.find(value);
    if (found == factors_.end()) refuse_unfair(value);
    ++found->second.uses;
    ++observations_;
    is_zero_ = is_zero_ || found->second.ratio.numerator().is_zero();
    if (is_zero_) return;
    log_ += found->second.log;
    if (!first_passed_ && !log_.is_surely_below(log_threshold_) &&
        (log_threshold_.is_surely_below(log_) || this->value() >= threshold_))
      first_passed_ = observations_;
    if (observations_ % trail_step_ == 0) extend_trail();
  }

  /// Its length grows with the observations, and the time with their square.
  [[nodiscard]] rational value() const {
    if (is_zero_) return 0;
    std::map<rational, std::uint64_t> uses;
    for (const auto& item : factors_) uses[item.second.ratio] += item.second.uses;
    rational product = 1;
    for (const auto& [ratio, times] : uses)
      product *= {detail::already_reduced{}, detail::power(ratio.numerator(), times),
                  detail::power(ratio.denominator(), times)};
    return product;
  }

  /// log10 of the ratio, rounded to two places, at any length. Nothing once the ratio is 0.
  [[nodiscard]] std::optional<rational> rounded_log10() const {
    return is_zero_ ? std::nullopt : std::optional(rational(hundredths_of_log10(), 100));
  }

  [[nodiscard]] std::int64_t observations() const { return observations_; }

  /// The observation, from 1, at which the ratio first reached 1/alpha.
  [[nodiscard]] std::optional<std::int64_t> first_passed() const { return first_passed_; }

  /// For a chart only: `rounded_log10` at up to 500 observations, until the ratio is 0.
  [[nodiscard]] std::map<rational, rational> trail() const {
    std::map<rational, rational> points{{0, 0}};
    for (std::size_t i = 0; i < trail_.size(); ++i) points[integer(trail_step_) * (i + 1)] = {trail_[i], 100};
    if (!is_zero_) points[observations_] = *rounded_log10();
    return points;
  }

  EXODDS_PRINTS_FIELDS(likelihood_ratio, observations(), rounded_log10(), first_passed())

private:
  struct factor {
    rational ratio;
    detail::rough_log log;
    std::uint64_t uses = 0;
  };

  [[noreturn]] static void refuse_unfair(const T& value) {
    throw bad_input(
        detail::concat("the outcome ", value, " can never happen under fair play, so it needs no test"));
  }

  /// From the counts, since the running sum gathers error.
  [[nodiscard]] std::int64_t hundredths_of_log10() const {
    double log = 0;
    for (const auto& item : factors_) log += item.second.log.value * static_cast<double>(item.second.uses);
    return std::llround(100 * log);
  }

  /// A full trail drops every other point, and from then on grows half as often.
  void extend_trail() {
    constexpr std::size_t kept = 249;
    trail_.push_back(hundredths_of_log10());
    if (trail_.size() < 2 * kept) return;
    for (std::size_t i = 0; i < kept; ++i) trail_[i] = trail_[2 * i + 1];
    trail_.resize(kept);
    trail_step_ *= 2;
  }

  std::map<T, factor> factors_;
  rational threshold_;
  detail::rough_log log_threshold_, log_;
  bool is_zero_ = false;
  std::int64_t observations_ = 0;
  std::optional<std::int64_t> first_passed_;
  std::vector<std::int64_t> trail_; // in hundredths, at each multiple of the step
  std::int64_t trail_step_ = 1;
};

} // namespace exodds::testing
