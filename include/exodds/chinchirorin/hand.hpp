#pragma once

#include <exodds/core/detail/enumerators.hpp>
#include <exodds/text/context.hpp>
#include <exodds/text/detail/typed_numbers.hpp>
#include <exodds/text/names.hpp>

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <string>
#include <string_view>

namespace exodds::chinchirorin {

namespace detail {
using namespace exodds::detail;
} // namespace detail

/// One throw of the three dice.
struct roll {
  int first, second, third;
  friend constexpr auto operator<=>(const roll&, const roll&) = default;
};

/// A throw in which a die leaves the bowl.
inline constexpr roll spilled{0, 0, 0};

/// The eleven hands, weakest first.
enum class hand { hifumi, none, point1, point2, point3, point4, point5, point6, shigoro, triple, pinzoro };

/// Everything that some rule set tells apart: the hands, with each triple and the spill on its own.
enum class score {
  hifumi,
  spill,
  none,
  point1,
  point2,
  point3,
  point4,
  point5,
  point6,
  shigoro,
  triple2,
  triple3,
  triple4,
  triple5,
  triple6,
  pinzoro
};

/// Strongest first, in the usual order.
inline constexpr std::array<score, 16> all_scores = exodds::detail::greatest_first<score, 16>();

/// Throws `bad_input` for a face that is not from 1 to 6.
constexpr score score_of(roll thrown) {
  if (thrown == spilled) return score::spill;
  std::array faces{thrown.first, thrown.second, thrown.third};
  for (const int face : faces)
    if (face < 1 || face > 6)
      throw bad_input(detail::concat("a die shows ", face, ", but faces run from 1 to 6"));
  std::sort(faces.begin(), faces.end());
  const auto [low, middle, high] = faces;
  const auto after = [](score base, int steps) { return static_cast<score>(static_cast<int>(base) + steps); };
  if (low == high) return low == 1 ? score::pinzoro : after(score::triple2, low - 2);
  if (low == middle || middle == high) return after(score::none, low == middle ? high : low);
  return low == 4 ? score::shigoro : high == 3 ? score::hifumi : score::none;
}

/// A spill counts as no hand.
constexpr hand hand_of(score result) {
  if (result == score::hifumi) return hand::hifumi;
  if (result == score::spill) return hand::none;
  if (result <= score::shigoro) return static_cast<hand>(static_cast<int>(result) - 1);
  return result == score::pinzoro ? hand::pinzoro : hand::triple;
}

constexpr hand classify(roll thrown) { return hand_of(score_of(thrown)); }

inline std::string to_string(score result) {
  static constexpr std::array<std::string_view, 16> ids{
      "123", "spill", "none", "1", "2", "3", "4", "5", "6", "456", "222", "333", "444", "555", "666", "111"};
  return std::string(ids.at(static_cast<std::size_t>(result)));
}

inline std::string to_string(hand held) {
  static constexpr std::array<std::string_view, 11> ids{"123", "none", "1",   "2",      "3",  "4",
                                                        "5",   "6",    "456", "triple", "111"};
  return std::string(ids.at(static_cast<std::size_t>(held)));
}

inline std::string to_string(roll thrown) {
  return thrown == spilled ? "spill" : detail::concat(thrown.first, '-', thrown.second, '-', thrown.third);
}

/// Reads `456`, `4-5-6`, `4 5 6`, `4,5,6` or `spill`.
inline roll parse_roll(std::string_view text) {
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

} // namespace exodds::chinchirorin
