#pragma once

#include "arguments.hpp"

namespace commands {

/// What every check of a record says: the lines that it passed over, and whether its p-values are only
/// bounds.
inline void describe_record(const arguments& given, const std::vector<std::string>& titles, bool is_exact,
                            exodds::report::document& page) {
  for (const std::string& title : titles)
    page.notes.push_back("Above the header, and not counted: " + quote(title));
  if (!is_exact)
    given.warn(
        "the record is too long for exact fractions, so each p-value is a proven upper bound, good to 12 "
        "digits down to 1e-1000; a larger --budget gives the fractions");
}

} // namespace commands
