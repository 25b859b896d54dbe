#pragma once

// The arithmetic on whole numbers that the layers above share.

#include <exodds/core/detail/limbs.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace exodds::detail {

/// Marks a numerator and a denominator that have no common factor.
struct already_reduced {};

inline std::size_t bit_length(const integer& value) {
  const limb_view limbs = limbs_of(value);
  return (limbs.size() - 1) * limb_bits + static_cast<std::size_t>(std::bit_width(limbs.back()));
}

integer power(integer base, std::uint64_t exponent);

/// value *= factor, for two that are not negative. It swaps memory with `spare` instead of allocating.
inline void multiply_by(integer& value, const integer& factor, integer& spare) {
  add_product_to(spare = 0U, limbs_of(value), limbs_of(factor));
  value.swap(spare);
}

/// `divisor` must be positive and go evenly.
integer exact_quotient(integer value, const integer& divisor);

integer common_divisor(const integer& a, const integer& b);

integer common_multiple(const integer& a, const integer& b);

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/core/detail/integer_math.ipp>
#endif
