#pragma once

#include <exodds/core/detail/enumerators.hpp>
#include <exodds/core/detail/fail.hpp>
#include <exodds/core/detail/printing.hpp>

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
      detail::fail("a die shows " + std::to_string(face) + ", but faces run from 1 to 6");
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
EXODDS_PRINTS_AS_STRING(score)

inline std::string to_string(hand held) {
  static constexpr std::array<std::string_view, 11> ids{"123", "none", "1",   "2",      "3",  "4",
                                                        "5",   "6",    "456", "triple", "111"};
  return std::string(ids.at(static_cast<std::size_t>(held)));
}
EXODDS_PRINTS_AS_STRING(hand)

inline std::string to_string(roll thrown) {
  if (thrown == spilled) return "spill";
  return std::to_string(thrown.first) + '-' + std::to_string(thrown.second) + '-' +
         std::to_string(thrown.third);
}
EXODDS_PRINTS_AS_STRING(roll)

} // namespace exodds::chinchirorin
