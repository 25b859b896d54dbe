#pragma once

// What arithmetic on large numbers costs, in a budget's steps, known before it is done.

#include <exodds/core/budget.hpp>
#include <exodds/core/detail/integer_math.hpp>

#include <cstdint>

namespace exodds::detail {

/// An upper bound on the limbs in base^exponent, known without computing it.
inline cost limbs_in_power(const integer& base, cost exponent) {
  return cost(bit_length(base - 1)) * exponent / limb_bits + 1;
}

inline cost bytes_in_power(const integer& base, cost exponent) {
  return limbs_in_power(base, exponent) * sizeof(limb);
}

/// base^exponent, refused before it starts if the budget cannot hold it.
inline integer bounded_power(const integer& base, std::uint64_t exponent, const work_meter& meter) {
  const cost width = limbs_in_power(base, exponent);
  meter.spend(width * width / 8);
  return power(base, exponent);
}

inline cost bytes_in(const integer& value) { return limb_count(value) * sizeof(limb); }

/// The work of a gcd, and so of reducing a fraction, with terms about as long as `term`.
inline cost gcd_work(const integer& term) {
  return cost(limb_count(term) + 12) * (limb_count(term) + 12) * 2;
}

} // namespace exodds::detail
