#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/linear_powers.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace exodds::detail {

EXODDS_LAZY std::vector<integer> first_coefficients(const std::vector<linear_power>& factors,
                                                    std::size_t count, const work_meter& meter) {
  struct moving_factor {
    const linear_power* source;
    exact_divisor b;
    integer carried; // a times the last coefficient of H_s
  };
  std::vector<moving_factor> moving;
  std::size_t lowest = 0;
  integer next = 1;
  for (const linear_power& one : factors) {
    if (one.b == 0) lowest += static_cast<std::size_t>(one.exponent);
    if (lowest < count)
      next *= bounded_power(one.b == 0 ? one.a : one.b, static_cast<std::uint64_t>(one.exponent), meter);
    if (one.a != 0 && one.b != 0) moving.push_back({&one, exact_divisor(one.b), 0});
  }
  meter.store(count, bytes_in(next) + sizeof(integer));
  std::vector<integer> found(count);
  for (std::size_t j = lowest; j < count && next != 0; ++j) {
    found[j] = std::exchange(next, 0);
    for (moving_factor& one : moving) {
      meter.spend(cost(limb_count(found[j]) + 10) * (2 * limb_count(one.source->b) + 4));
      one.carried = found[j] - one.carried;
      one.b.divide(one.carried);
      one.carried *= one.source->a;
      next += one.carried * one.source->exponent;
    }
    exact_divisor(j + 1 - lowest).divide(next);
  }
  return found;
}

} // namespace exodds::detail
