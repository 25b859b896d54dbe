#pragma once

// The product of two long polynomials with long coefficients.
//
// It is found modulo one prime after another, each by a number-theoretic transform, and put together by the
// Chinese remainder theorem. With M the product of the primes, a coefficient is the sum of y M / p over them,
// less a multiple of M. Invariant: it is below M / 2, so that multiple is the whole part of the sum of y / p,
// which fixed point finds with room to spare. Cost: rows x width x (log rows + width), where pair by pair is
// the square of rows x width.

#include <exodds/core/concepts.hpp>
#include <exodds/core/detail/shared_work.hpp>
#include <exodds/core/detail/weight_table.hpp>
#include <exodds/core/weight_view.hpp>
#include <exodds/counting/detail/placed_weights.hpp>
#include <exodds/counting/detail/prime_field.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <optional>
#include <vector>

namespace exodds::detail {

inline cost transform_work(cost rows, std::size_t width) {
  return rows * (width + 1) * (cost(std::bit_width(rows.value())) * 8 + 3 * width + 20) + 50'000 * width;
}

/// Primes of that many bits that suit a transform of that length, in whole batches, and whose product is over
/// twice `bound`. There may be too few.
template <class = on_demand>
std::optional<std::vector<prime_field>> fields_for(std::size_t length, std::size_t bits, std::size_t batch,
                                                   const integer& bound, integer& product) {
  const limb top = limb{1} << bits;
  std::vector<prime_field> fields;
  product = 1;
  for (limb candidate = top + 1; bit_length(product) < bit_length(bound) + 2 || fields.size() % batch != 0;) {
    if (candidate - top / 2 <= length) return std::nullopt;
    const prime_field field(candidate -= static_cast<limb>(length));
    if (!field.is_prime()) continue;
    fields.push_back(field);
    product *= candidate;
  }
  return fields;
}

/// The inverse of `length` times `cofactor`, lifted.
inline limb divisor_for(const prime_field& field, std::size_t length, const integer& cofactor) {
  const limb to_undo = field.times(field.lifted(static_cast<limb>(length)),
                                   field.lifted(static_cast<limb>(cofactor % field.modulus())));
  return field.power(to_undo, field.modulus() - 2);
}

/// Its coefficients add up to `total`, and there are at least two `rows`.
template <class = on_demand>
std::optional<weight_table> transform_product(const placed_weights& a, const placed_weights& b,
                                              std::size_t rows, const integer& total,
                                              const work_meter& meter) {
  constexpr std::size_t fraction_bits = limb_bits - 3;
  const std::size_t length = std::bit_ceil(rows);
  integer product;
  const std::optional<std::vector<prime_field>> fields = fields_for(length, limb_bits - 1, 1, total, product);
  if (!fields) return std::nullopt;
  meter.store(length / 2, 10 * sizeof(limb));
  const std::size_t primes = fields->size();
  meter.store(rows, primes * sizeof(limb));
  const cost half_work = transform_work(rows, limb_count(total)) / 2;
  weight_table shares(rows, primes);
  std::vector<integer> cofactors(primes);
  std::vector<limb> reciprocals(primes);
  share_out(primes, workers_for(primes, half_work, meter, 3 * length * sizeof(limb)), meter,
            [&](std::size_t prime, const work_tab& tab) {
              tab.spend(half_work / primes);
              const prime_field& field = (*fields)[prime];
              const auto residues = [&](const placed_weights& factor) {
                std::vector<limb> values(length);
                for (const auto& [row, weight] : factor.terms)
                  values[row] = field.residue(limbs_of(weight), factor.width);
                return values;
              };
              std::vector<limb> values = residues(a), others = residues(b);
              field.multiply(values, others);

              // One factor undoes the length and each division by R, and divides by M / p.
              cofactors[prime] = exact_quotient(product, field.modulus());
              const limb factor =
                  field.times(divisor_for(field, length, cofactors[prime]),
                              field.power(field.lifted(field.lifted(1)),
                                          static_cast<limb>(a.width) + static_cast<limb>(b.width) + 1));
              reciprocals[prime] =
                  static_cast<limb>((double_limb{1} << (limb_bits + fraction_bits)) / field.modulus());
              for (std::size_t row = 0; row < rows; ++row)
                shares[prime][row] = field.times(values[(length - row) & (length - 1)], factor);
            });

  weight_table sums(limb_count(total), rows);
  constexpr std::size_t each = 64;
  const std::size_t jobs = (rows + each - 1) / each;
  share_out(jobs, workers_for(jobs, half_work, meter), meter, [&](std::size_t job, const work_tab& tab) {
    tab.spend(half_work / jobs);
    for (std::size_t row = job * each; row < (std::min)(rows, (job + 1) * each); ++row) {
      double_limb whole = double_limb{1} << (fraction_bits - 2);
      for (std::size_t prime = 0; prime < primes; ++prime) {
        add_multiple(sums[row], limbs_of(cofactors[prime]), shares[prime][row]);
        whole += double_limb{shares[prime][row]} * reciprocals[prime] >> limb_bits;
      }
      subtract_multiple(sums[row], limbs_of(product), static_cast<limb>(whole >> fraction_bits));
    }
  });
  return sums;
}

} // namespace exodds::detail
