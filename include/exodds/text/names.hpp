#pragma once

// Matching what a user typed against known names.

#include <exodds/core/errors.hpp>
#include <exodds/text/strings.hpp>

#include <cstddef>
#include <functional>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::text {

/// The form in which two names are compared: one kind of space and of apostrophe, no full-width forms, and
/// lower case for Latin-1, Greek and Cyrillic.
std::string fold(std::string_view name);

/// A way to compare names: two are the same if it gives the same text. `fold` is the default wherever one is
/// taken. A replacement should fold at least as much.
using folding = std::function<std::string(std::string_view)>;

/// Whether one of two names is plainly a slip for the other. Short names, and those that end in a number or a
/// lone letter, differ by one on purpose.
bool is_misspelling(std::string_view one, std::string_view other);

} // namespace exodds::text

namespace exodds::detail {

bad_input unknown_among(std::string_view what, std::string_view name,
                        const std::vector<std::string_view>& names);
std::size_t find_among(std::string_view what, std::string_view name,
                       const std::vector<std::string_view>& names);

} // namespace exodds::detail

namespace exodds::text {

/// The error for a name that is not among `names`: it suggests the nearest, and lists a short set.
template <class Names>
bad_input unknown_name(std::string_view what, std::string_view name, const Names& names) {
  return detail::unknown_among(what, name, std::vector<std::string_view>(std::begin(names), std::end(names)));
}

/// Position of `name` among `names`, ignoring letter case.
template <class Names>
std::size_t find_name(std::string_view what, std::string_view name, const Names& names) {
  return detail::find_among(what, name, std::vector<std::string_view>(std::begin(names), std::end(names)));
}

} // namespace exodds::text

#ifndef EXODDS_COMPILED
#include <exodds/text/names.ipp>
#endif
