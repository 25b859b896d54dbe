#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/explode.hpp>

namespace exodds {

EXODDS_LAZY rational exploding_at_least(const distribution<int>& roll, int dice, int target,
                                        const budget& limits) {
  return exploding_at_least(
      roll, [&](int face) { return face == roll.highest(); }, dice, target, limits);
}

} // namespace exodds
