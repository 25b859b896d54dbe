// The two big sums as powers of a polynomial in FLINT, the fastest peer that we know for them.

#include "workload.hpp"

#include <flint/fmpq.h>
#include <flint/fmpz_poly.h>

namespace bench {
namespace {

exodds::integer from_flint(const fmpz* value) {
  std::vector<ulong> limbs(static_cast<std::size_t>(fmpz_size(value)));
  fmpz_get_ui_array(limbs.data(), static_cast<slong>(limbs.size()), value);
  exodds::integer result;
  import_bits(result, limbs.begin(), limbs.end(), 0, false);
  return result;
}

/// `weights` start at the face 1.
exodds::rational tail_of_sum(const std::vector<ulong>& weights, slong dice, slong target) {
  fmpz_poly_t die, total;
  fmpq_t tail;
  fmpz_poly_init(die);
  fmpz_poly_init(total);
  fmpq_init(tail);
  for (std::size_t i = 0; i < weights.size(); ++i)
    fmpz_poly_set_coeff_ui(die, static_cast<slong>(i), weights[i]);
  fmpz_poly_pow(total, die, static_cast<ulong>(dice));
  for (slong i = target - dice; i < fmpz_poly_length(total); ++i)
    fmpz_add(fmpq_numref(tail), fmpq_numref(tail), total->coeffs + i);
  fmpz_set_ui(fmpq_denref(tail), std::accumulate(weights.begin(), weights.end(), ulong{0}));
  fmpz_pow_ui(fmpq_denref(tail), fmpq_denref(tail), static_cast<ulong>(dice));
  fmpq_canonicalise(tail);
  exodds::rational result{exodds::detail::already_reduced{}, from_flint(fmpq_numref(tail)),
                          from_flint(fmpq_denref(tail))};
  fmpq_clear(tail);
  fmpz_poly_clear(total);
  fmpz_poly_clear(die);
  return result;
}

std::vector<ulong> exploding_d6() {
  std::vector<ulong> weights;
  for (ulong weight = 10'077'696; weight != 0; weight /= 6)
    weights.insert(weights.end(), {weight, weight, weight, weight, weight, 0});
  weights.back() = 1;
  return weights;
}

} // namespace

std::vector<workload> flint_workloads() {
  return {{"sum_1000d6_flint",
           [] {
             return tail_of_sum({1, 1, 1, 1, 1, 1}, 1000, 3600);
           }},
          {"explode_40d6_depth9_flint", [] { return tail_of_sum(exploding_d6(), 40, 200); }}};
}

} // namespace bench
