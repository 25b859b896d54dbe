#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/rational.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

namespace exodds::detail {

inline constexpr int most_places = 100'000;

/// |value| * 10^exponent, rounded half away from zero.
EXODDS_LAZY integer round_scaled(const rational& value, std::int64_t exponent);

EXODDS_LAZY std::string place_point(std::string digits, std::size_t places);

/// log2 |value|, to within one.
EXODDS_LAZY std::int64_t magnitude(const rational& value);

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/core/detail/rounding.ipp>
#endif
