#pragma once

// Multiplies a polynomial, held as a row for each power, by a short one such as a die's.
//
// The whole table is treated as one long number (Kronecker substitution), so each term is a single pass with
// no loop over rows. A fair die is (1 - x^s) / (1 - x), which is three passes for any s. Invariant: the
// caller has made the rows wide enough for the result. Cost: terms x rows x width.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/polynomial.hpp>

#include <cstddef>

namespace exodds::detail {

class row_multiplier {
public:
  EXODDS_LAZY explicit row_multiplier(polynomial terms);

  [[nodiscard]] std::size_t degree() const { return degree_; }

  /// The first `size` rows of the product.
  EXODDS_LAZY [[nodiscard]] weight_table times(const weight_table& rows, std::size_t size,
                                               const work_meter& meter) const;

private:
  std::size_t degree_;
  polynomial terms_;
  bool by_differences_;
};

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/row_multiplier.ipp>
#endif
