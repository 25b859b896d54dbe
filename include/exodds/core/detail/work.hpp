#pragma once

// What arithmetic on large numbers costs, in a budget's steps, known before it is done.

#include <exodds/core/budget.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/integer_math.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace exodds::detail {

/// An upper bound on the limbs in base^exponent, known without computing it.
EXODDS_LAZY cost limbs_in_power(const integer& base, cost exponent);

EXODDS_LAZY cost bytes_in_power(const integer& base, cost exponent);

/// base^exponent, refused before it starts if the budget cannot hold it.
EXODDS_LAZY integer bounded_power(const integer& base, std::uint64_t exponent, const work_meter& meter);

inline cost bytes_in(const integer& value) { return limb_count(value) * sizeof(limb); }

/// What a look-up costs beyond the usual, in a table too large for the cache.
inline std::uint64_t far_work(std::size_t rows) { return (std::min)(rows >> 14U, std::size_t{120}); }

/// The work of a gcd, and so of reducing a fraction, with terms about as long as `term`.
inline cost gcd_work(const integer& term) {
  return cost(limb_count(term) + 12) * (limb_count(term) + 12) * 2;
}

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/core/detail/work.ipp>
#endif
