#pragma once

#include <exodds/core/detail/ascii.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/quote.hpp>
#include <exodds/core/errors.hpp>

// When optimising, g++ mistakes cpp_int's inline storage for uninitialised or too short.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif
#include <exodds/core/detail/hide_macros.inc>

#include <boost/multiprecision/cpp_int.hpp>
#include <boost/version.hpp>

#include <exodds/core/detail/restore_macros.inc>
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

static_assert(BOOST_VERSION >= 107400, "exodds needs Boost 1.74 or later");

namespace exodds {

/// An integer of any size. Expression templates are off, so `auto` is safe.
using integer =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

namespace detail {
EXODDS_LAZY [[noreturn]] void refuse_to_narrow(const integer& value, const integer& low, const integer& high);
} // namespace detail

/// `value` as a built-in integer. Throws `too_large` where Boost's `convert_to` would saturate.
template <std::integral Target>
Target narrow(const integer& value) {
  const Target low = (std::numeric_limits<Target>::min)();
  const Target high = (std::numeric_limits<Target>::max)();
  if (value < low || value > high) detail::refuse_to_narrow(value, low, high);
  return value.convert_to<Target>();
}

/// Reads an optional sign and decimal digits, and nothing else. `010` is ten.
integer parse_integer(std::string_view text);

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/core/integer.ipp>
#endif
