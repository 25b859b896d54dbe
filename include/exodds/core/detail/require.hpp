#pragma once

// Checks of arguments. Each error names the argument and quotes its value.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/concat.hpp>
#include <exodds/core/detail/fail.hpp>
#include <exodds/core/rational.hpp>

#include <cstdint>
#include <string_view>

namespace exodds::detail {

EXODDS_LAZY void require_probability(std::string_view what, const rational& value);

EXODDS_LAZY void require_strict_probability(std::string_view what, const rational& value);

EXODDS_LAZY void require_not_negative(std::string_view what, std::int64_t value);

EXODDS_LAZY void require_part_of(std::string_view what, std::int64_t part, std::string_view whole_name,
                                 std::int64_t whole);

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/core/detail/require.ipp>
#endif
