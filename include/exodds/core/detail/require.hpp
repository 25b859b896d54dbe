#pragma once

// Checks of arguments. Each error names the argument and quotes its value.

#include <exodds/core/detail/show.hpp>
#include <exodds/core/rational.hpp>

#include <cstdint>
#include <string_view>

namespace exodds::detail {

inline void require_probability(std::string_view what, const rational& value) {
  if (value < 0 || value > 1) throw bad_input(concat(what, " is ", value, ", but must be from 0 to 1"));
}

inline void require_strict_probability(std::string_view what, const rational& value) {
  if (value <= 0 || value >= 1) throw bad_input(concat(what, " is ", value, ", but must be between 0 and 1"));
}

inline void require_not_negative(std::string_view what, std::int64_t value) {
  if (value < 0) throw bad_input(concat(what, " is ", value, ", but cannot be negative"));
}

/// Below `low` is nonsense; above `high` is only past what we support.
constexpr void require_range(std::string_view what, std::int64_t value, std::int64_t low, std::int64_t high) {
  if (value < low) throw bad_input(concat(what, " is ", value, ", but must be from ", low, " to ", high));
  if (value > high) throw too_large(concat(what, " is ", value, ", past the limit of ", high));
}

inline void require_part_of(std::string_view what, std::int64_t part, std::string_view whole_name,
                            std::int64_t whole) {
  require_not_negative(what, part);
  if (part > whole)
    throw bad_input(concat(what, " is ", part, ", but cannot be more than ", whole_name, ", ", whole));
}

} // namespace exodds::detail
