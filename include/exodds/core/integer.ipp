#pragma once

#include <exodds/core/integer.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace exodds {

EXODDS_LAZY void detail::refuse_to_narrow(const integer& value, const integer& low, const integer& high) {
  throw too_large((abs(value) >> 256U != 0 ? "a number" : value.str()) + " is past the limit of its type, " +
                  low.str() + " to " + high.str());
}

EXODDS_INLINE integer parse_integer(std::string_view text) {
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
