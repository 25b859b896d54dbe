#pragma once

// Multiplies a polynomial, held as a row for each power, by a short one such as a die's.
//
// The whole table is treated as one long number (Kronecker substitution), so each term is a single pass with
// no loop over rows. A fair die is (1 - x^s) / (1 - x), which is three passes for any s. Invariant: the
// caller has made the rows wide enough for the result. Cost: terms x rows x width.

#include <exodds/counting/detail/polynomial.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace exodds::detail {

class row_multiplier {
public:
  explicit row_multiplier(polynomial terms)
      : degree_(terms.back().exponent), terms_(differences(terms)),
        by_differences_(terms_.size() + 1 < terms.size()) {
    if (!by_differences_) terms_ = std::move(terms);
  }

  [[nodiscard]] std::size_t degree() const { return degree_; }

  /// The first `size` rows of the product.
  [[nodiscard]] weight_table times(const weight_table& rows, std::size_t size,
                                   const work_meter& meter) const {
    meter.store(size, 2 * rows.row_bytes());
    weight_table product(rows.width(), size);
    for (const term& item : terms_) {
      if (item.exponent >= size) break;
      meter.spend(cost(size) * rows.width() * (limb_count(item.coefficient) + 1));
      add_product(product.flat(item.exponent), rows.flat(), item.coefficient);
    }
    // Each row gains the finished one before it.
    if (by_differences_ && size > 1) add_multiple(product.flat(1), product.flat(), 1);
    return product;
  }

private:
  std::size_t degree_;
  polynomial terms_;
  bool by_differences_;
};

} // namespace exodds::detail
