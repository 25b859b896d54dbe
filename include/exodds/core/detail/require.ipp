#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/require.hpp>

#include <cstdint>
#include <string_view>

namespace exodds::detail {

EXODDS_LAZY void require_probability(std::string_view what, const rational& value) {
  if (value.numerator().sign() < 0 || value.numerator() > value.denominator())
    throw bad_input(concat(what, " is ", value, ", but must be from 0 to 1"));
}

EXODDS_LAZY void require_strict_probability(std::string_view what, const rational& value) {
  if (value <= 0 || value >= 1) throw bad_input(concat(what, " is ", value, ", but must be between 0 and 1"));
}

EXODDS_LAZY void require_not_negative(std::string_view what, std::int64_t value) {
  if (value < 0) throw bad_input(concat(what, " is ", value, ", but cannot be negative"));
}

EXODDS_LAZY void require_part_of(std::string_view what, std::int64_t part, std::string_view whole_name,
                                 std::int64_t whole) {
  require_not_negative(what, part);
  if (part > whole)
    throw bad_input(concat(what, " is ", part, ", but cannot be more than ", whole_name, ", ", whole));
}

} // namespace exodds::detail
