#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/rational.hpp>

namespace exodds::detail {

/// The least denominator of some fractions, over which they can be added as whole numbers.
class common_denominator {
public:
  EXODDS_LAZY void include(const rational& fraction);

  [[nodiscard]] const integer& value() const { return value_; }

  /// The numerator of a fraction that was included.
  EXODDS_LAZY [[nodiscard]] integer whole(const rational& fraction) const;

private:
  integer value_ = 1;
};

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/core/detail/common_denominator.ipp>
#endif
