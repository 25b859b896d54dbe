#pragma once

// Tails of a binomial distribution, without its table.
//
// Neighbouring terms C(n, k) a^k b^(n - k) have a ratio of small numbers, so their sum is a hypergeometric
// series. Binary splitting sums each half of a range as one fraction and joins the two, which keeps the large
// multiplications few and of like sizes. Invariant: a segment's `sum / bottom` is the sum of its terms, each
// divided by the term before the segment. Cost: about one multiplication of numbers of n log n bits.

#include <exodds/core/detail/require.hpp>
#include <exodds/core/detail/work.hpp>

#include <cstdint>
#include <utility>

namespace exodds::detail {

inline void require_trials(std::int64_t trials, const rational& chance) {
  require_not_negative("trials", trials);
  require_probability("the chance", chance);
}

/// first * (first + 1) * ... * last, in halves so that the big multiplications are of like sizes.
inline integer range_product(std::int64_t first, std::int64_t last) {
  if (first >= last) return first == last ? first : 1;
  const std::int64_t middle = first + (last - first) / 2;
  return range_product(first, middle) * range_product(middle + 1, last);
}

/// weight / base^exponent. Only factors of `base` can cancel, which saves a gcd of two huge numbers.
inline rational over_power(integer weight, const integer& base, std::int64_t exponent) {
  integer total = power(base, static_cast<std::uint64_t>(exponent));
  if (weight == 0 || weight == total) return weight == 0 ? 0 : 1;
  for (integer probe = base;; probe *= probe) {
    const integer shared = common_divisor(common_divisor(weight, probe), total);
    if (shared == 1) return {already_reduced{}, std::move(weight), std::move(total)};
    weight = exact_quotient(std::move(weight), shared);
    total = exact_quotient(std::move(total), shared);
    probe = shared;
  }
}

/// For a chance with this denominator.
inline cost tail_work(std::int64_t trials, const integer& denominator) {
  const cost width = limbs_in_power(denominator * (integer(trials) + 1), trials);
  return width * width / 16;
}

/// The weights C(n, k) hit^k miss^(n - k) of a binomial distribution too large to store.
class binomial_weights {
public:
  binomial_weights(std::int64_t trials, const rational& chance, const work_meter& meter)
      : trials_(trials), hit_(chance.numerator()), miss_(chance.denominator() - hit_) {
    require_trials(trials, chance);
    meter.spend(tail_work(trials, chance.denominator()));
  }

  [[nodiscard]] integer total() const { return power(hit_ + miss_, static_cast<std::uint64_t>(trials_)); }
  [[nodiscard]] rational probability(integer weight) const {
    return over_power(std::move(weight), hit_ + miss_, trials_);
  }

  /// Adds up the shorter side.
  [[nodiscard]] integer at_most(std::int64_t count) const {
    if (count < 0) return 0;
    if (count >= trials_) return total();
    return count < trials_ - count ? head(count, hit_, miss_)
                                   : total() - head(trials_ - count - 1, miss_, hit_);
  }

  [[nodiscard]] integer at_least(std::int64_t count) const {
    return count <= 0 ? total() : total() - at_most(count - 1);
  }

  /// The sign of weight(a) - weight(b), for a chance strictly between 0 and 1.
  [[nodiscard]] int compare(std::int64_t a, std::int64_t b) const {
    if (a < b) return -compare(b, a);
    const auto apart = static_cast<std::uint64_t>(a - b);
    return (range_product(trials_ - a + 1, trials_ - b) * power(hit_, apart))
        .compare(range_product(b + 1, a) * power(miss_, apart));
  }

private:
  /// For terms whose ratios are p(k) / q(k): the products of p and of q, and the terms' sum times the latter.
  struct segment {
    integer top, bottom, sum;
  };

  [[nodiscard]] segment split(std::int64_t first, std::int64_t last, const integer& up,
                              const integer& down) const {
    if (first == last) return {up * (trials_ - first + 1), down * first, up * (trials_ - first + 1)};
    const std::int64_t middle = first + (last - first) / 2;
    const segment left = split(first, middle, up, down);
    const segment right = split(middle + 1, last, up, down);
    return {left.top * right.top, left.bottom * right.bottom, left.sum * right.bottom + left.top * right.sum};
  }

  /// The sum of C(n, k) up^k down^(n - k) for k from 0 to `last`, by binary splitting.
  [[nodiscard]] integer head(std::int64_t last, const integer& up, const integer& down) const {
    integer rest = power(down, static_cast<std::uint64_t>(trials_ - last));
    if (last == 0) return rest;
    const segment all = split(1, last, up, down);
    return rest * exact_quotient(all.bottom + all.sum, range_product(1, last));
  }

  std::int64_t trials_;
  integer hit_;
  integer miss_;
};

} // namespace exodds::detail
