#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/row_multiplier.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace exodds::detail {

EXODDS_LAZY row_multiplier::row_multiplier(polynomial terms)
    : degree_(terms.back().exponent), terms_(differences(terms)),
      by_differences_(terms_.size() + 1 < terms.size()) {
  if (!by_differences_) terms_ = std::move(terms);
}

EXODDS_LAZY weight_table row_multiplier::times(const weight_table& rows, std::size_t size,
                                               const work_meter& meter) const {
  meter.store(size, 2 * rows.row_bytes());
  weight_table product(rows.width(), size);
  for (const term& item : terms_) {
    if (item.exponent >= size) break;
    meter.spend(cost(size) * rows.width() * (limb_count(item.coefficient) + 1));
    const limb_span target = product.flat(item.exponent);
    if (&item == &terms_.front() && item.coefficient == 1)
      std::copy_n(rows.flat().begin(), (std::min)(rows.flat().size(), target.size()), target.begin());
    else
      add_product(target, rows.flat(), item.coefficient);
  }
  // Each row gains the finished one before it.
  if (by_differences_ && size > 1) add(product.flat(1), product.flat());
  return product;
}

} // namespace exodds::detail
