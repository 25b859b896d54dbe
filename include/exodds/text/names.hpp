#pragma once

// Matching what a user typed against known names.

#include <exodds/core/errors.hpp>
#include <exodds/text/detail/edit_distance.hpp>
#include <exodds/text/detail/folding.hpp>
#include <exodds/text/strings.hpp>

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace exodds::text {

/// The form in which two names are compared: one kind of space and of apostrophe, no full-width forms, and
/// lower case for Latin-1, Greek and Cyrillic.
inline std::string fold(std::string_view name) {
  std::u32string characters;
  while (!name.empty()) {
    const char32_t next = detail::fold_character(detail::pop_character(name));
    const char32_t last = characters.empty() ? U' ' : characters.back();
    if (const char32_t joined = detail::composed(last, next); joined != 0)
      characters.back() = joined;
    else if (next != ' ' || last != ' ')
      characters += next;
  }
  std::string folded;
  for (const char32_t code : characters) detail::append_character(folded, code);
  return std::string(trim(folded));
}

/// A way to compare names: two are the same if it gives the same text. `fold` is the default wherever one is
/// taken. A replacement should fold at least as much.
using folding = std::function<std::string(std::string_view)>;

/// Whether one of two names is plainly a slip for the other. Short names, and those that end in a number or a
/// lone letter, differ by one on purpose.
inline bool is_misspelling(std::string_view one, std::string_view other) {
  const std::string a = fold(one), b = fold(other);
  const auto stem = [](std::string_view name) {
    name = name.substr(0, name.find_last_not_of("0123456789") + 1);
    return name.size() > 2 && name.find_first_of(" -_", name.size() - 2) == name.size() - 2
               ? name.substr(0, name.size() - 1)
               : name;
  };
  return a.size() + b.size() >= 7 && stem(a) != stem(b) && detail::is_one_slip_apart(a, b);
}

/// The error for a name that is not among `names`: it suggests the nearest, and lists a short set.
template <class Names>
bad_input unknown_name(std::string_view what, std::string_view name, const Names& names) {
  constexpr std::size_t compared = 60;
  const std::string wanted = fold(name).substr(0, compared);
  std::string nearest;
  std::size_t least = std::string::npos;
  for (const auto& candidate : names) {
    const std::string folded = fold(candidate).substr(0, compared);
    const bool part = wanted.size() > 2 && folded.find(wanted) != std::string::npos;
    const std::size_t distance = part ? 1 : detail::edit_distance(wanted, folded);
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  std::string message = concat("unknown ", what, ' ', quote(name));
  if (!nearest.empty()) message += concat("; the nearest is ", quote(nearest));
  if (std::size(names) > 1 && std::size(names) <= 8) message += concat(" (one of: ", join(names, ", "), ')');
  return bad_input{message};
}

/// Position of `name` among `names`, ignoring letter case.
template <class Names>
std::size_t find_name(std::string_view what, std::string_view name, const Names& names) {
  const std::string wanted = fold(name);
  for (std::size_t i = 0; i < std::size(names); ++i)
    if (fold(names[i]) == wanted) return i;
  throw unknown_name(what, name, names);
}

} // namespace exodds::text
