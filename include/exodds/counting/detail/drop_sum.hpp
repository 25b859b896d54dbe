#pragma once

// The sum of many like dice, less the lowest few.
//
// Take a face, and the rolls with m dice below it, where m is less than the d that are dropped. The rest are
// a power of the die cut off at that face, and d - m of them are still to be dropped. Counting those as this
// face, and taking away the same rolls with them counted as the face below, leaves each roll counted once, at
// the face of its highest dropped die. Invariant: sums past the highest that can be kept cancel, so they are
// left out. Cost: faces x d powers by `polynomial_power.hpp`.

#include <exodds/counting/detail/combinations.hpp>
#include <exodds/counting/detail/polynomial_power.hpp>

#include <cstddef>
#include <cstdint>
#include <iterator>

namespace exodds::detail {

/// The weight of each sum, from 0. The die has a face of 0.
template <class = on_demand>
weight_table sums_less_lowest(const polynomial& faces, int dice, int dropped, const integer& total,
                              const work_meter& meter) {
  const auto kept = static_cast<std::size_t>(dice - dropped);
  meter.store(cost(faces.back().exponent) * dice + 1, bytes_in(total));
  weight_table sums(limb_count(total), kept * faces.back().exponent + 1);
  limb_buffer scaled(sums.width());
  integer weight_below;
  for (auto face = faces.begin(); face != faces.end(); weight_below += face++->coefficient) {
    polynomial upper(face, faces.end());
    for (term& item : upper) item.exponent -= face->exponent;
    const bool is_lowest = face == faces.begin();
    for (int below = 0; below < (is_lowest ? 1 : dropped); ++below) {
      const integer ways =
          choose(dice, below, meter) * bounded_power(weight_below, static_cast<std::uint64_t>(below), meter);
      const weight_table rest = power_coefficients(
          {{upper, dice - below}},
          bounded_power(sum_of_coefficients(upper), static_cast<std::uint64_t>(dice - below), meter), meter);
      meter.spend(cost(rest.size()) * (sums.width() * (limb_count(ways) + 2) + 10));
      const std::size_t first = kept * face->exponent;
      const std::size_t gap = is_lowest ? sums.size()
                                        : (face->exponent - std::prev(face)->exponent) *
                                              static_cast<std::size_t>(dropped - below);
      for (std::size_t row = first; row < sums.size(); ++row) {
        assign(scaled, {});
        add_product(scaled, significant(rest[row - first]), limbs_of(ways));
        add(sums[row], scaled);
        if (row + gap < sums.size()) subtract_limbs(sums[row + gap], scaled);
      }
    }
  }
  return sums;
}

} // namespace exodds::detail
