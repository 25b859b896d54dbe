#pragma once

// Numbers as keyboards and spreadsheets write them.

#include <exodds/text/detail/folding.hpp>
#include <exodds/text/strings.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace exodds::detail {

/// Full-width forms, and every kind of dash, as ASCII.
std::string plain_digits(std::string_view text);

/// What a spreadsheet makes of three small numbers: `2006-04-05`, `4/5/06`, `5-Apr-06`, `2004年5月6日`, or
/// the day's serial number, `38812`.
bool looks_like_a_date(std::string_view text);

struct whole_number {
  std::string digits;
  bool may_be_rounded = false; ///< `1.2E+03` does not say what its last digits were.
};

/// Reads `21`, `21.0`, `21,00` or `2.1E+01`. Not `1.000`, which might be a thousand.
std::optional<whole_number> read_whole_number(std::string_view text);

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/text/detail/typed_numbers.ipp>
#endif
