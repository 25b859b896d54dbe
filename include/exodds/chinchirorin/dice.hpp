#pragma once

#include <exodds/chinchirorin/hand.hpp>
#include <exodds/core/compose.hpp>
#include <exodds/core/detail/printing.hpp>

#include <array>
#include <string>
#include <string_view>

namespace exodds::chinchirorin {

/// The three dice of one seat. They need not be alike.
class dice {
public:
  dice(const distribution<int>& first, const distribution<int>& second, const distribution<int>& third);

  explicit dice(const distribution<int>& each);

  [[nodiscard]] const std::array<distribution<int>, 3>& each() const { return dice_; }
  friend bool operator==(const dice&, const dice&) = default;

private:
  std::array<distribution<int>, 3> dice_;
};

dice fair_dice();

/// The cheat's dice, with 4, 5 and 6 twice each.
dice shigoro_dice();

/// One throw, die by die.
distribution<roll> rolls(const dice& thrown);

/// Reads `456`, `4-5-6`, `4 5 6`, `4,5,6` or `spill`.
roll parse_roll(std::string_view text);

/// Reads `fair`, `456` or six weights such as `1,1,1,1,1,2`; or three of those joined with `+`.
dice parse_dice(std::string_view text);

std::string to_string(const dice& thrown);
EXODDS_PRINTS_AS_STRING(dice)

} // namespace exodds::chinchirorin

#ifndef EXODDS_COMPILED
#include <exodds/chinchirorin/dice.ipp>
#endif
