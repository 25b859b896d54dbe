#pragma once

#include <exodds/play/detail/limits.hpp>
#include <exodds/play/estimate.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace exodds::deck::detail {

/// Rounded down to a billionth.
inline rational root_of(const rational& square) {
  const integer billion = 1'000'000'000;
  return {sqrt(integer(square.numerator() * billion * billion / square.denominator())), billion};
}

/// The scores of some games, each from 0 to a known highest.
struct score_sums {
  std::uint64_t games = 0, sum = 0, sum_of_squares = 0;

  void add(int score) {
    const auto points = static_cast<std::uint64_t>(score);
    *this += {1, points, points * points};
  }

  void operator+=(const score_sums& more) {
    games += more.games;
    sum += more.sum;
    sum_of_squares += more.sum_of_squares;
  }

  [[nodiscard]] rational mean() const { return {sum, games}; }
  [[nodiscard]] rational variance() const { return rational(sum_of_squares, games) - mean() * mean(); }

  /// Wilson's score interval, widened by half a point for continuity. It is worked in whole numbers and
  /// rounded outwards to millionths, so every machine prints the same. `zero` is the score that stands for 0.
  [[nodiscard]] estimate summary(int highest, int zero = 0) const {
    constexpr int millionths = 1'000'000;
    const rational z_squared{6'635, 1'000}; // of the normal distribution's 99.5% point, rounded up
    const rational n = games;
    const rational spread = variance() * n;
    const rational centre = (sum + z_squared * highest / 2) / (n + z_squared);
    const rational square =
        z_squared * (spread + z_squared * highest * highest / 4) / ((n + z_squared) * (n + z_squared));
    const auto floor_of = [](const rational& value) { return value.numerator() / value.denominator(); };
    integer reach = sqrt(floor_of(square * millionths * millionths)) + floor_of(millionths / (2 * n)) + 2;
    integer middle = floor_of(centre * millionths);
    if (highest > 1) {
      // A count's variance does not follow from its mean, so Wilson's shift is allowed for on both sides.
      const integer shifted = std::exchange(middle, floor_of(mean() * millionths));
      reach += abs(shifted - middle);
    }
    const auto within_range = [&](const integer& units) {
      return to_double(
          {std::clamp(units, integer(), integer(highest) * millionths) - integer(zero) * millionths,
           millionths});
    };
    return {within_range(floor_of(mean() * millionths + rational{1, 2})), within_range(middle - reach),
            within_range(middle + reach + 1), games};
  }
};

/// Decks are compared by several plans, so that a difference does not rest on the luck of one.
inline constexpr std::size_t plans_to_compare = 4;

/// A deck's scores, and how far each was from the first deck's on the same shuffle, plus the highest score.
struct paired_sums {
  score_sums scores, differences;

  void operator+=(const paired_sums& more) {
    scores += more.scores;
    differences += more.differences;
  }
};

/// A difference over several plans, each of which played a share of the shuffles. How far they disagree gives
/// the variance between plans, as in a random-effects model, and Student's t for that widens the interval.
inline estimate difference_over_plans(std::span<const paired_sums> of_plans, int highest) {
  score_sums all;
  for (const paired_sums& one : of_plans) all += one.differences;
  estimate found = all.summary(2 * highest, highest);
  if (of_plans.size() == 1) return found;
  require_invariant(of_plans.size() == plans_to_compare, "t is for that many plans");
  const rational t{5'841, 1'000}; // its 99.5% point with three degrees of freedom
  // Four plans can agree by luck. Were all of the shuffles' part taken off, one interval in thirty would
  // miss.
  rational between = -rational(3, 10) * all.variance() * plans_to_compare / all.games;
  for (const paired_sums& one : of_plans) {
    if (one.differences.games == 0) continue;
    const rational gap = one.differences.mean() - all.mean();
    between += gap * gap / (plans_to_compare - 1);
  }
  if (between <= 0) return found;
  const rational middle = in_millionths(found.value);
  const auto widened = [&](double end, int sign) {
    const rational reach = in_millionths(end) - middle;
    const rational wider = root_of(reach * reach + t * t * between / plans_to_compare) * 1'000'000;
    const rational rounded_up{wider.numerator() / wider.denominator() + 1, 1'000'000};
    return to_double(std::clamp(middle + sign * rounded_up, rational(-highest), rational(highest)));
  };
  return {found.value, widened(found.low, -1), widened(found.high, 1), found.games};
}

/// Its interval spans both of theirs, and so is wider than it need be.
inline estimate unpaired_difference(const estimate& a, const estimate& b) {
  return {a.value - b.value, a.low - b.high, a.high - b.low, (std::min)(a.games, b.games)};
}

} // namespace exodds::deck::detail
