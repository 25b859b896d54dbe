#pragma once

#include <exodds/chinchirorin/detail/die_text.hpp>
#include <exodds/chinchirorin/hand.hpp>
#include <exodds/counting/dice.hpp>

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::chinchirorin {

/// The three dice of one seat. They need not be alike.
class dice {
public:
  dice(const distribution<int>& first, const distribution<int>& second, const distribution<int>& third)
      : dice_{first, second, third} {
    for (const distribution<int>& one : dice_)
      for (const int face : one.outcomes())
        if (face < 1 || face > 6)
          throw bad_input(detail::concat("a die has the face ", face, ", but faces run from 1 to 6"));
  }

  explicit dice(const distribution<int>& each) : dice(each, each, each) {}

  [[nodiscard]] const std::array<distribution<int>, 3>& each() const { return dice_; }
  friend bool operator==(const dice&, const dice&) = default;

private:
  std::array<distribution<int>, 3> dice_;
};

inline dice fair_dice() { return dice(die(6)); }

/// The cheat's dice, with 4, 5 and 6 twice each.
inline dice shigoro_dice() { return dice(detail::shigoro_die()); }

/// One throw, die by die.
inline distribution<roll> rolls(const dice& thrown) {
  const auto& each = thrown.each();

  const auto as_roll = [](const std::pair<int, int>& two, int third) {
    return roll{two.first, two.second, third};
  };
  return combine(product(each[0], each[1]), each[2], as_roll);
}

/// Reads `fair`, `456` or six weights such as `1,1,1,1,1,2`; or three of those joined with `+`.
inline dice parse_dice(std::string_view text) {
  const std::vector<std::string_view> parts = detail::split(text, "+");
  if (parts.size() == 1) return dice(detail::parse_die(parts[0]));
  if (parts.size() != 3)
    throw bad_input(detail::concat(detail::quote(text), " joins ", parts.size(), " dice, but a throw has 3"));
  return {detail::parse_die(parts[0]), detail::parse_die(parts[1]), detail::parse_die(parts[2])};
}

inline std::string to_string(const dice& thrown) {
  const auto& [first, second, third] = thrown.each();
  if (first == second && second == third) return detail::describe_die(first);
  return detail::concat(detail::describe_die(first), '+', detail::describe_die(second), '+',
                        detail::describe_die(third));
}

} // namespace exodds::chinchirorin
