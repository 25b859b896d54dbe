#pragma once

#include <exodds/core/detail/weight_table.hpp>
#include <exodds/core/rational.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>

namespace exodds {

namespace detail {

/// An upper bound on the words in C(n, k), from C(n, k) <= (e n / k)^k.
inline cost width_of_choose(std::int64_t n, std::int64_t k) {
  k = (std::min)(k, n - k);
  if (k <= 0) return 1;
  const cost bits = cost(k) * (cost(std::bit_width(static_cast<std::uint64_t>(n / k))) + 2);
  return cost((std::min)(bits.value(), static_cast<std::uint64_t>(n))) / word_bits + 1;
}

inline integer choose(std::int64_t n, std::int64_t k, meter& usage) {
  if (k < 0 || k > n) return 0;
  k = (std::min)(k, n - k);
  usage.foresee(width_of_choose(n, k) * k / 4);
  // As many factors at a time as fit in a word; each partial result is itself a binomial coefficient.
  const auto factor_bits = static_cast<unsigned>(std::bit_width(static_cast<std::uint64_t>(n) | 1U));
  const std::int64_t batch = 64 / factor_bits;
  integer result = 1;
  for (std::int64_t done = 0; done < k;) {
    std::uint64_t top = 1;
    std::uint64_t bottom = 1;
    for (const std::int64_t end = (std::min)(k, done + batch); done < end; ++done) {
      top *= static_cast<std::uint64_t>(n - done);
      bottom *= static_cast<std::uint64_t>(done + 1);
    }
    result *= top;
    exact_divisor(bottom).divide(result);
    usage.spend(3 * width_of(result));
  }
  return result;
}

} // namespace detail

/// The ways to pick `k` of `n` things; 0 when `k` is not from 0 to `n`.
inline integer choose(std::int64_t n, std::int64_t k, const budget& limits = {}) {
  detail::require_not_negative("the number to choose from", n);
  detail::meter usage(limits, "the binomial coefficient");
  return detail::choose(n, k, usage);
}

} // namespace exodds
