#pragma once

#include <exodds/chinchirorin/detail/die_text.hpp>
#include <exodds/chinchirorin/dice.hpp>
#include <exodds/core/combine.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/dice.hpp>
#include <exodds/text/detail/typed_numbers.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::chinchirorin {

EXODDS_INLINE dice::dice(const distribution<int>& first, const distribution<int>& second,
                         const distribution<int>& third)
    : dice_{first, second, third} {
  for (const distribution<int>& one : dice_)
    for (const int face : one.outcomes())
      if (face < 1 || face > 6)
        throw bad_input(detail::concat("a die has the face ", face, ", but faces run from 1 to 6"));
}

EXODDS_INLINE dice::dice(const distribution<int>& each) : dice(each, each, each) {}

EXODDS_INLINE dice fair_dice() { return dice(die(6)); }

EXODDS_INLINE dice shigoro_dice() { return dice(detail::shigoro_die()); }

EXODDS_INLINE distribution<roll> rolls(const dice& thrown) {
  const auto& each = thrown.each();

  const auto as_roll = [](const std::pair<int, int>& two, int third) {
    return roll{two.first, two.second, third};
  };
  return combine(product(each[0], each[1]), each[2], as_roll);
}

EXODDS_INLINE roll parse_roll(std::string_view text) {
  std::string typed = detail::plain_digits(text);
  if (const auto whole = detail::read_whole_number(typed);
      whole && whole->digits.size() == 3 && !whole->may_be_rounded)
    typed = whole->digits;
  std::string faces = typed;
  std::erase_if(faces, [](char c) { return c == '-' || c == ',' || c == '/' || detail::is_space(c); });
  if (faces.size() == 3 &&
      std::all_of(faces.begin(), faces.end(), [](char c) { return c >= '1' && c <= '6'; }))
    return {faces[0] - '0', faces[1] - '0', faces[2] - '0'};
  if (text::fold(text) == "spill") return spilled;
  if (detail::looks_like_a_date(typed))
    throw bad_input(text::quote(text) +
                    " looks like a date. A spreadsheet turns dice such as 4-5-6 into dates; "
                    "format the column as text, or write 456");
  throw bad_input(text::quote(text) + " is not three dice from 1 to 6, such as 456 or 4-5-6");
}

EXODDS_INLINE dice parse_dice(std::string_view text) {
  const std::vector<std::string_view> parts = detail::split(text, "+");
  if (parts.size() == 1) return dice(detail::parse_die(parts[0]));
  if (parts.size() != 3)
    throw bad_input(detail::concat(detail::quote(text), " joins ", parts.size(), " dice, but a throw has 3"));
  return {detail::parse_die(parts[0]), detail::parse_die(parts[1]), detail::parse_die(parts[2])};
}

EXODDS_INLINE std::string to_string(const dice& thrown) {
  const auto& [first, second, third] = thrown.each();
  if (first == second && second == third) return detail::describe_die(first);
  return detail::concat(detail::describe_die(first), '+', detail::describe_die(second), '+',
                        detail::describe_die(third));
}

} // namespace exodds::chinchirorin
