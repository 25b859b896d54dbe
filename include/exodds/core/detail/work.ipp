#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/work.hpp>

#include <cstdint>

namespace exodds::detail {

EXODDS_LAZY cost limbs_in_power(const integer& base, cost exponent) {
  return cost(bit_length(base - 1)) * exponent / limb_bits + 1;
}

EXODDS_LAZY cost bytes_in_power(const integer& base, cost exponent) {
  return limbs_in_power(base, exponent) * sizeof(limb);
}

EXODDS_LAZY integer bounded_power(const integer& base, std::uint64_t exponent, const work_meter& meter) {
  const cost width = limbs_in_power(base, exponent);
  meter.spend(width * width / 8);
  return power(base, exponent);
}

} // namespace exodds::detail
