#pragma once

#include <exodds/core/detail/ascii.hpp>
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
#include <boost/multiprecision/cpp_int.hpp>
#include <boost/version.hpp>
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

/// `value` as a built-in integer. Throws `too_large` where Boost's `convert_to` would saturate.
template <std::integral Target>
Target narrow(const integer& value) {
  const Target low = (std::numeric_limits<Target>::min)();
  const Target high = (std::numeric_limits<Target>::max)();
  if (value < low || value > high)
    throw too_large((abs(value) >> 256U != 0 ? "a number" : value.str()) +
                    " is past the limit of its type, " + integer(low).str() + " to " + integer(high).str());
  return value.convert_to<Target>();
}

/// Reads an optional sign and decimal digits, and nothing else. `010` is ten.
inline integer parse_integer(std::string_view text) {
  constexpr std::size_t most_digits = 100'000;
  std::string_view digits = detail::trim(text);
  const bool negative = digits.starts_with('-');
  if (negative || digits.starts_with('+')) digits.remove_prefix(1);
  if (!detail::all_digits(digits)) throw bad_input(detail::quote(text) + " is not a whole number");
  if (digits.size() > most_digits)
    throw too_large(detail::quote(text) + " is past the limit of " + std::to_string(most_digits) + " digits");
  integer value;
  while (!digits.empty()) {
    unsigned chunk = 0;
    unsigned scale = 1;
    for (; !digits.empty() && scale < 1'000'000'000U; digits.remove_prefix(1), scale *= 10)
      chunk = chunk * 10 + static_cast<unsigned>(digits.front() - '0');
    value *= scale;
    value += chunk;
  }
  return negative ? -value : value;
}

} // namespace exodds
