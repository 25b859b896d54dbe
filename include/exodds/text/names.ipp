#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/text/detail/edit_distance.hpp>
#include <exodds/text/detail/folding.hpp>
#include <exodds/text/names.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::text {

EXODDS_INLINE std::string fold(std::string_view name) {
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

EXODDS_INLINE bool is_misspelling(std::string_view one, std::string_view other) {
  const std::string a = fold(one), b = fold(other);
  const auto stem = [](std::string_view name) {
    name = name.substr(0, name.find_last_not_of("0123456789") + 1);
    return name.size() > 2 && name.find_first_of(" -_", name.size() - 2) == name.size() - 2
               ? name.substr(0, name.size() - 1)
               : name;
  };
  return a.size() + b.size() >= 7 && stem(a) != stem(b) && detail::is_one_slip_apart(a, b);
}

} // namespace exodds::text

namespace exodds::detail {

EXODDS_INLINE bad_input unknown_among(std::string_view what, std::string_view name,
                                      const std::vector<std::string_view>& names) {
  constexpr std::size_t compared = 60;
  const std::string wanted = fold(name).substr(0, compared);
  std::string nearest;
  std::size_t least = std::string::npos;
  for (const std::string_view candidate : names) {
    const std::string folded = fold(candidate).substr(0, compared);
    const bool part = wanted.size() > 2 && folded.find(wanted) != std::string::npos;
    const std::size_t distance = part ? 1 : edit_distance(wanted, folded);
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  std::string message = concat("unknown ", what, ' ', quote(name));
  if (!nearest.empty()) message += concat("; the nearest is ", quote(nearest));
  if (names.size() > 1 && names.size() <= 8) message += concat(" (one of: ", join(names, ", "), ')');
  return bad_input{message};
}

EXODDS_INLINE std::size_t find_among(std::string_view what, std::string_view name,
                                     const std::vector<std::string_view>& names) {
  const std::string wanted = fold(name);
  for (std::size_t i = 0; i < names.size(); ++i)
    if (fold(names[i]) == wanted) return i;
  throw unknown_among(what, name, names);
}

} // namespace exodds::detail
