#pragma once

// Fractions as people read them. Every function here rounds once, from the exact value.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/require.hpp>
#include <exodds/core/detail/rounding.hpp>
#include <exodds/core/rational.hpp>

#include <string>

namespace exodds {

/// `value` with a fixed number of places, halves away from zero: 3/8 to two places is `0.38`.
EXODDS_LAZY std::string to_decimal(const rational& value, int places);

/// `value` to a number of significant digits: `0.0327`, `1250`, or `4.14e-11` when far from 1.
EXODDS_LAZY std::string to_significant(const rational& value, int digits);

/// `value` as a percentage. A value that only rounds to 0% or 100% prints as `<0.01%` or `>99.99%`.
EXODDS_LAZY std::string to_percent(const rational& value, int places = 2);

/// The nearest `double`, ties to even; infinity beyond its range.
double to_double(const rational& value);

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/core/decimal.ipp>
#endif
