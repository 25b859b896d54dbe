#pragma once

// The first coefficients of a product of powers (a u + b)^n, which count the ways for some of a pool's dice
// to do one thing while the rest do another.
//
// With H the product and H_s = H / (a_s u + b_s), H' is the sum of n_s a_s H_s, and each gives the other's
// next coefficient. Invariant: every division is exact. Cost: factors x coefficients operations on long
// numbers.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/work.hpp>

#include <cstddef>
#include <vector>

namespace exodds::detail {

struct linear_power {
  integer a, b;
  int exponent;
};

EXODDS_LAZY std::vector<integer> first_coefficients(const std::vector<linear_power>& factors,
                                                    std::size_t count, const work_meter& meter);

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/linear_powers.ipp>
#endif
