#pragma once

// A die of whole numbers is a polynomial, with faces for exponents and weights for coefficients. Adding dice
// multiplies their polynomials.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/distribution.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace exodds::detail {

struct term {
  std::size_t exponent;
  integer coefficient;
};

/// The non-zero terms, in ascending order.
using polynomial = std::vector<term>;

/// terms * (1 - x). A run of equal weights shrinks to its two ends, so a fair die of any size has two terms.
EXODDS_LAZY polynomial differences(const polynomial& terms);

template <std::integral T>
std::uint64_t distance(T low, T high) {
  return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

/// The largest step that lands on every outcome; 0 when there is only one.
template <std::integral T>
std::uint64_t stride_of(const distribution<T>& values) {
  std::uint64_t stride = 0;
  for (const T value : values.outcomes()) stride = std::gcd(stride, distance(values.lowest(), value));
  return stride;
}

/// The polynomial of a die, in steps of `stride` from its lowest face, with the weights in lowest terms.
/// That face has the exponent `first`.
template <std::integral T>
polynomial polynomial_of(const distribution<T>& values, std::uint64_t stride, std::size_t first = 0) {
  polynomial terms;
  integer common_factor;
  for (const auto& [value, weight] : values) {
    terms.push_back({first + static_cast<std::size_t>(distance(values.lowest(), value) / stride), weight});
    if (common_factor != 1) common_factor = common_divisor(common_factor, weight);
  }
  for (term& item : terms) item.coefficient = exact_quotient(std::move(item.coefficient), common_factor);
  return terms;
}

/// The die turned upside down.
EXODDS_LAZY polynomial mirrored(polynomial terms);

EXODDS_LAZY integer sum_of_coefficients(const polynomial& terms);

/// The distribution with `weights` at lowest, lowest + stride, and so on. They must all fit in T.
template <std::integral T>
distribution<T> from_coefficients(weight_table weights, const integer& total, T lowest,
                                  std::uint64_t stride) {
  std::vector<T> outcomes(weights.size());
  for (std::size_t i = 0; i < outcomes.size(); ++i)
    outcomes[i] = static_cast<T>(static_cast<std::uint64_t>(lowest) + i * stride);
  return distribution<T>({std::move(outcomes), std::move(weights), total});
}

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/polynomial.ipp>
#endif
