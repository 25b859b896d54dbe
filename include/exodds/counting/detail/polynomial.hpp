#pragma once

// A die of whole numbers is a polynomial, with faces for exponents and weights for coefficients. Adding dice
// multiplies their polynomials.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/distribution.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

namespace exodds::detail {

struct term {
  std::size_t exponent;
  integer coefficient;

  friend bool operator==(const term&, const term&) = default;
};

/// The non-zero terms, in ascending order.
using polynomial = std::vector<term>;

/// terms * (1 - x). A run of equal weights shrinks to its two ends, so a fair die of any size has two terms.
EXODDS_LAZY polynomial differences(const polynomial& terms);

/// How many terms that has.
EXODDS_LAZY std::size_t count_differences(const polynomial& terms);

struct dice_of_kind {
  polynomial faces;
  std::int64_t count;
};

template <std::integral T>
std::uint64_t distance(T low, T high) {
  return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

/// The largest step that lands on every outcome; 0 when there is only one.
template <std::integral T>
std::uint64_t stride_of(const distribution<T>& values) {
  std::uint64_t stride = 0;
  for (std::size_t i = 1; i < values.size() && stride != 1; ++i)
    stride = std::gcd(stride, distance(values.lowest(), values.outcomes()[i]));
  return stride;
}

/// The polynomial of a die, in steps of `stride` from its lowest face, with the weights in lowest terms.
/// That face has the exponent `first`.
template <std::integral T>
polynomial polynomial_of(const distribution<T>& values, std::uint64_t stride, std::size_t first = 0) {
  polynomial terms;
  terms.reserve(values.size());
  integer common_factor;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::uint64_t steps = distance(values.lowest(), values.outcomes()[i]);
    terms.push_back({first + static_cast<std::size_t>(stride == 1 ? steps : steps / stride),
                     values.weight_at(i).value()});
    if (common_factor != 1) common_factor = common_divisor(common_factor, terms.back().coefficient);
  }
  if (common_factor != 1)
    for (term& item : terms) item.coefficient = exact_quotient(std::move(item.coefficient), common_factor);
  return terms;
}

/// The die turned upside down.
EXODDS_LAZY polynomial mirrored(polynomial terms);

EXODDS_LAZY integer sum_of_coefficients(const polynomial& terms);

/// The distribution with `weights` at lowest, lowest + stride, and so on. They must all fit in T.
template <std::integral T>
distribution<T> from_coefficients(weight_table weights, const integer& total, T lowest, std::uint64_t stride,
                                  std::shared_ptr<const dice_recipe> recipe = nullptr) {
  std::vector<T> outcomes(weights.size());
  for (std::size_t i = 0; i < outcomes.size(); ++i)
    outcomes[i] = static_cast<T>(static_cast<std::uint64_t>(lowest) + i * stride);
  return distribution<T>({std::move(outcomes), std::move(weights), total, std::move(recipe)});
}

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/polynomial.ipp>
#endif
