#pragma once

// The sum of the highest k of n like dice, by conditioning on an order statistic.
//
// Fix the face t of the lowest die kept. Some j < k dice lie above t, so the sum is k t plus their excess
// over t. The polynomial of that excess is the j-th power of the polynomial of the faces above t. Invariant:
// `partial` holds that j-th power, whose coefficients are short numbers, and each is scaled once by the ways
// for the other dice to fall. Cost: about faces x k x (the number of sums) multiplications.

#include <exodds/counting/detail/combinations.hpp>
#include <exodds/counting/detail/polynomial.hpp>

#include <cassert>
#include <cstddef>
#include <vector>

namespace exodds::detail {

/// For each j < kept: the ways for j dice to be set aside above a face, and the lowest kept to show it.
inline std::vector<integer> ways_to_stop_at(int dice, int kept, const integer& here, const integer& below) {
  const auto dropped = static_cast<std::uint64_t>(dice - kept);
  std::vector<integer> ways(static_cast<std::size_t>(kept));
  // `rest` counts the rolls of m dice with none above the face and at most `dropped` below it. Of those,
  // `edge` have exactly `dropped` below, and so cannot take one more there.
  integer rest = power(here + below, dropped);
  integer edge = power(below, dropped);
  for (int m = dice - kept + 1; m <= dice; ++m) {
    rest = rest * (here + below) - edge * below;
    edge = exact_quotient(edge * (here * m), m - (dice - kept));
    ways[static_cast<std::size_t>(dice - m)] = rest;
  }
  integer picks = 1;
  for (int j = 0; j < kept; ++j) {
    ways[static_cast<std::size_t>(j)] *= picks;
    picks = exact_quotient(picks * (dice - j), j + 1);
  }
  return ways;
}

/// Multiplies the first `size` rows in place by a polynomial with no constant term, where every result fits
/// in `width` limbs. With `by_differences`, the polynomial is given by its differences, and a running sum
/// undoes them.
inline void multiply_rows(weight_table& rows, std::size_t size, std::size_t new_size, std::size_t width,
                          const polynomial& terms, bool by_differences) {
  for (std::size_t i = size; i-- > 0;) {
    const limb_span value = rows[i].first(width);
    if (significant(value).empty()) continue;
    for (const term& item : terms)
      if (i + item.exponent < new_size)
        add_product(rows[i + item.exponent].first(width), value, item.coefficient);
    assign(value, {});
  }
  if (by_differences)
    for (std::size_t i = 1; i < new_size; ++i) add(rows[i].first(width), rows[i - 1]);
}

/// The weights of each sum of the highest `kept` (at least 1) of `dice`. They add up to `total`.
inline weight_table highest_sums(const polynomial& faces, int dice, int kept, const integer& total,
                                 const work_meter& meter) {
  assert(0 < kept && kept <= dice);
  const auto count = static_cast<std::size_t>(kept);
  weight_table sums(limb_count(total), faces.back().exponent * count + 1);
  meter.foresee(cost(sums.size()) * count * faces.size() * sums.width() / 2);
  weight_table partial(sums.width(), sums.size());
  integer below;
  for (auto face = faces.begin(); face != faces.end(); below += face->coefficient, ++face) {
    polynomial above(face + 1, faces.end());
    for (term& item : above) item.exponent -= face->exponent;
    const std::size_t reach = faces.back().exponent - face->exponent;
    const polynomial steps = differences(above);
    const bool by_differences = steps.size() + 1 < above.size();
    const polynomial& terms = by_differences ? steps : above;

    meter.spend(cost(sums.width()) * sums.width());
    const std::vector<integer> ways = ways_to_stop_at(dice, kept, face->coefficient, below);
    const integer weight_above = sum_of_coefficients(above);
    integer bound = 1; // on each coefficient of the power
    std::size_t size = 1;
    partial[0][0] = 1;
    for (std::size_t j = 0;; ++j, size += reach) {
      meter.spend(cost(size + reach) * (terms.size() + 2 + limb_count(ways[j])) * (limb_count(bound) + 2));
      for (std::size_t i = 0; i < size; ++i)
        add_product(sums[face->exponent * count + i], limbs_of(ways[j]),
                    significant(partial[i].first(limb_count(bound))));
      if (j + 1 == count || reach == 0) break;
      bound *= weight_above;
      multiply_rows(partial, size, size + reach, limb_count(bound), terms, by_differences);
    }
    for (std::size_t i = 0; i < size; ++i) assign(partial[i], {});
  }
  return sums;
}

} // namespace exodds::detail
