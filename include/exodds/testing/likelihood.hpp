#pragma once

#include <exodds/core/distribution.hpp>

#include <cmath>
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
    exodds::detail::require_strict_probability("alpha", alpha);
    threshold_ = 1 / alpha;
    for (const T& value : cheat.outcomes())
      if (fair.weight(value) == 0) refuse_unfair(value);
    for (const T& value : fair.outcomes())
      factors_.emplace(value, cheat.probability(value) / fair.probability(value));
  }

  /// Takes constant time and memory, unless the ratio is within a hair of 1/alpha.
  void observe(const T& value) {
    const auto factor = factors_.find(value);
    if (factor == factors_.end()) refuse_unfair(value);
    ++uses_[factor->second];
    ++observations_;
    scale_bound(factor->second);
    if (!first_passed_ && bound_reaches_threshold() && this->value() >= threshold_)
      first_passed_ = observations_;
    if (observations_ % trail_step_ != 0 || mantissa_ == 0) return;
    trail_[observations_] = hundredths_of_log10();
    if (trail_.size() < 2 * trail_points) return;
    trail_step_ *= 2;
    std::erase_if(trail_, [&](const auto& point) { return point.first % trail_step_ != 0; });
  }

  [[nodiscard]] rational value() const {
    rational product = 1;
    for (const auto& [factor, uses] : uses_)
      product *= {exodds::detail::already_reduced{}, exodds::detail::power(factor.numerator(), uses),
                  exodds::detail::power(factor.denominator(), uses)};
    return product;
  }

  [[nodiscard]] std::int64_t observations() const { return observations_; }

  /// The observation, from 1, at which the ratio first reached 1/alpha.
  [[nodiscard]] std::optional<std::int64_t> first_passed() const { return first_passed_; }

  /// For a chart only: log10 of the ratio to two places, at up to 500 observations, until the ratio is 0.
  [[nodiscard]] std::map<rational, rational> trail() const {
    std::map<rational, rational> points{{0, 0}};
    for (const auto& [observation, hundredths] : trail_) points[observation] = {hundredths, 100};
    if (mantissa_ != 0) points[observations_] = {hundredths_of_log10(), 100};
    return points;
  }

private:
  static constexpr std::size_t trail_points = 249;
  static constexpr unsigned precision = 96;

  [[noreturn]] static void refuse_unfair(const T& value) {
    throw bad_input(exodds::detail::concat("the outcome ", value,
                                           " can never happen under fair play, so it needs no test"));
  }

  /// mantissa * 2^exponent stays at or just above the ratio.
  void scale_bound(const rational& factor) {
    if (mantissa_ == 0 || factor == 0) {
      mantissa_ = 0;
      return;
    }
    const std::size_t room = exodds::detail::bit_length(factor.denominator());
    mantissa_ = ((mantissa_ * factor.numerator()) << room) / factor.denominator();
    const std::size_t excess = exodds::detail::bit_length(mantissa_) - precision;
    mantissa_ = (mantissa_ >> excess) + 1;
    exponent_ += static_cast<std::int64_t>(excess) - static_cast<std::int64_t>(room);
  }

  [[nodiscard]] bool bound_reaches_threshold() const {
    if (exponent_ < -2 * std::int64_t{precision}) return false;
    const auto shift = static_cast<std::size_t>(exponent_ + 2 * std::int64_t{precision});
    return (mantissa_ * threshold_.denominator()) << shift >= threshold_.numerator() << (2 * precision);
  }

  [[nodiscard]] std::int64_t hundredths_of_log10() const {
    const auto leading = static_cast<double>(narrow<std::uint64_t>(mantissa_ >> 48));
    return std::llround(100 * (std::log10(leading) + static_cast<double>(exponent_ + 48) * std::log10(2.0)));
  }

  std::map<T, rational> factors_;
  std::map<rational, std::uint64_t> uses_;
  rational threshold_;
  integer mantissa_ = integer(1) << precision;
  std::int64_t exponent_ = -std::int64_t{precision};
  std::int64_t observations_ = 0;
  std::optional<std::int64_t> first_passed_;
  std::map<std::int64_t, std::int64_t> trail_;
  std::int64_t trail_step_ = 1;
};

} // namespace exodds::testing
