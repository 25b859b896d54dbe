#pragma once

// The mean and variance alone, which stay exact where a distribution has no end.

#include <exodds/core/statistics.hpp>

namespace exodds::detail {

/// The operators are for independent values.
struct moments {
  rational mean, variance;

  friend bool operator==(const moments&, const moments&) = default;
  friend moments operator+(const moments& a, const moments& b) {
    return {a.mean + b.mean, a.variance + b.variance};
  }
  friend moments operator-(const moments& a, const moments& b) {
    return {a.mean - b.mean, a.variance + b.variance};
  }
  friend moments operator*(const moments& a, const moments& b) {
    return {a.mean * b.mean, a.variance * (b.variance + b.mean * b.mean) + b.variance * a.mean * a.mean};
  }
};

template <exact_number T>
moments moments_of(const distribution<T>& values) {
  return {mean(values), variance(values)};
}

/// Wald's identities.
inline moments sum_of_random_count(const moments& roll, const moments& count) {
  return {count.mean * roll.mean, count.mean * roll.variance + count.variance * roll.mean * roll.mean};
}

/// `first` with that chance, and otherwise `second`.
inline moments either_of(const rational& chance, const moments& first, const moments& second) {
  require_probability("the chance", chance);
  const rational gap = first.mean - second.mean;
  return {second.mean + chance * gap,
          chance * first.variance + (1 - chance) * (second.variance + chance * gap * gap)};
}

/// The total of rolls that go on with that chance, with no limit. Each but the last is `going_on`.
inline moments exploding_moments(const rational& chance, const moments& going_on, const moments& last) {
  require_probability("the chance", chance);
  if (chance == 1) throw impossible("every face explodes, so the roll never ends");
  const rational repeats = chance / (1 - chance);
  return sum_of_random_count(going_on, {repeats, repeats / (1 - chance)}) + last;
}

} // namespace exodds::detail
