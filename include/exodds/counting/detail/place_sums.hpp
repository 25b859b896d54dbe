#pragma once

// The sum of some places of a sorted roll of like dice, when few dice lie above the last such place.
//
// It goes up the faces. V_j is the polynomial of the places after the first j, for the rolls in which just j
// dice are above the face. A new face of weight w makes V_j the sum of C(j + i, i) w^i V_(j+i), moved up by
// that face for each of the i places. That is a Taylor shift, which Horner's rule does by passes that each
// add w times one to the next. The rolls that fill all the remaining places with this face are what V_j then
// lacks of its known total. Invariant: no weight is negative or above the whole total, so a pass can treat a
// table as one long number. Cost: faces x places^2 x sums x width, with only short multiplications.

#include <exodds/counting/detail/polynomial.hpp>

#include <cstddef>
#include <vector>

namespace exodds::detail {

inline void add_rows_times(limb_span target, limb_view rows, limb_view factor, std::size_t width) {
  if (width > 1)
    return factor.size() == 1 && factor[0] == 1 ? add(target, rows) : add_product(target, rows, factor);
  const limb single = factor[0];
  limb* const sums = target.data();
  if (single == 1)
    for (std::size_t row = 0; row < rows.size(); ++row) sums[row] += rows[row];
  else
    for (std::size_t row = 0; row < rows.size(); ++row) sums[row] += rows[row] * single;
}

/// For `places` down to the last that counts, of which `counted` do.
inline cost place_sums_work(const polynomial& faces, cost places, cost counted, const integer& total) {
  return cost(faces.size()) * places * places * (counted * faces.back().exponent / 12 + 4) *
         limb_count(total);
}

/// The weight of each sum, from 0. `times` is how often each place counts, from the highest, and its last is
/// not 0. The die has a face of 0 and another.
template <class = on_demand>
weight_table place_sums(const polynomial& faces, int dice, const std::vector<std::size_t>& times,
                        const integer& total, const work_meter& meter) {
  struct place {
    std::size_t later = 0; // how often it and the places after it count
    std::size_t first_row = 0;
    integer binomial = 1;
  };
  const std::size_t count = times.size(), width = limb_count(total), highest = faces.back().exponent;
  meter.store(count, bytes_in(total) + sizeof(place));
  std::vector<place> places(count);
  cost rows = 0;
  for (std::size_t j = count; j-- > 0;)
    places[j].later = times[j] + (j + 1 < count ? places[j + 1].later : 0);
  for (std::size_t j = 0; j < count; ++j) {
    places[j].first_row = static_cast<std::size_t>(rows.value());
    rows = rows + cost(places[j].later) * highest + 1;
    if (j > 0)
      places[j].binomial =
          exact_quotient(places[j - 1].binomial * (static_cast<std::size_t>(dice) - j + 1), j);
  }
  meter.store(cost(places[0].later) * highest + 1, 0);
  meter.allocate(rows * bytes_in(total));
  weight_table sums(width, static_cast<std::size_t>(rows.value())), totals(width, count), powers(width, 2);
  integer so_far;
  for (const auto& [face, weight] : faces) {
    const limb_view factor = limbs_of(weight);
    const std::size_t needed = face == highest ? 1 : count;
    for (std::size_t pass = 0; pass < needed && face != 0; ++pass) {
      std::size_t passed = 0;
      for (std::size_t j = count - 1; j-- > pass;) {
        const std::size_t length = places[j + 1].later * face;
        add_rows_times(sums.flat(places[j].first_row + times[j] * face),
                       sums.flat(places[j + 1].first_row).first(length * width), factor, width);
        add_product(totals[j], totals[j + 1], factor);
        passed += length + 5;
      }
      meter.spend(cost(passed) * width * factor.size());
    }

    so_far += weight;
    assign(powers[0], limbs_of(bounded_power(so_far, static_cast<std::size_t>(dice) - needed + 1, meter)));
    meter.spend(cost(needed) * (width * (limb_count(places.back().binomial) + limb_count(so_far)) + 20));
    for (std::size_t j = needed, now = 0; j-- > 0; now = 1 - now) {
      const limb_span top = sums[places[j].first_row + places[j].later * face];
      subtract_limbs(top, totals[j]);
      assign(totals[j], {});
      add_product(totals[j], powers[now], limbs_of(places[j].binomial));
      add(top, totals[j]);
      assign(powers[1 - now], {});
      add_product(powers[1 - now], powers[now], limbs_of(so_far));
    }
  }
  weight_table found(width, places[0].later * highest + 1);
  assign(found.flat(), sums.flat());
  return found;
}

} // namespace exodds::detail
