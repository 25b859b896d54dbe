#pragma once

#include <exodds/core/compose.hpp>
#include <exodds/core/detail/compile_mode.hpp>

#include <utility>

namespace exodds {

EXODDS_LAZY distribution<bool> coin(const rational& chance) {
  const integer &ways = chance.numerator(), &total = chance.denominator();
  detail::require_probability("the chance", chance);
  detail::weight_table weights(detail::limb_count(total), 2);
  detail::assign(weights[0], detail::limbs_of(total - ways));
  detail::assign(weights[1], detail::limbs_of(ways));
  return distribution<bool>({{false, true}, std::move(weights), total});
}

} // namespace exodds
