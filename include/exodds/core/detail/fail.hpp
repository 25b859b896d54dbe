#pragma once

// Refusals for the headers that a game ships with, which need neither Boost nor exceptions.

#include <exodds/core/errors.hpp>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

namespace exodds::detail {

/// Throws, or where exceptions are off prints the message and aborts.
template <class Error = bad_input>
[[noreturn]] void fail(const std::string& message) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  throw Error(message);
#else
  std::fprintf(stderr, "exodds: %s\n", message.c_str());
  std::abort();
#endif
}

/// The start of a message about a value: `throws is 0`.
inline std::string stating(std::string_view what, std::int64_t value) {
  return std::string(what).append(" is ").append(std::to_string(value));
}

/// Below `low` is nonsense; above `high` is only past what we support.
constexpr void require_range(std::string_view what, std::int64_t value, std::int64_t low, std::int64_t high) {
  if (value < low)
    fail(stating(what, value) + ", but must be from " + std::to_string(low) + " to " + std::to_string(high));
  if (value > high) fail<too_large>(stating(what, value) + ", past the limit of " + std::to_string(high));
}

[[noreturn]] inline void fail_invariant(const char* invariant) {
  fail<error>(std::string("a fault in exodds: it should hold that ") + invariant);
}

/// An assertion that is cheap enough to keep in a release build.
inline void require_invariant(bool holds, const char* invariant) {
  if (!holds) fail_invariant(invariant);
}

} // namespace exodds::detail
