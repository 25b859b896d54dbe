#pragma once

#include <exodds/core/detail/common_denominator.hpp>
#include <exodds/core/detail/compile_mode.hpp>

namespace exodds::detail {

EXODDS_LAZY void common_denominator::include(const rational& fraction) {
  value_ = common_multiple(value_, fraction.denominator());
}

EXODDS_LAZY integer common_denominator::whole(const rational& fraction) const {
  return fraction.numerator() * exact_quotient(value_, fraction.denominator());
}

} // namespace exodds::detail
