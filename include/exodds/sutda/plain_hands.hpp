#pragma once

#include <exodds/core/detail/enumerators.hpp>

#include <array>

namespace exodds::sutda {

/// The 28 plain hands, weakest first.
enum class hand {
  mangtong,
  kkeut1,
  kkeut2,
  kkeut3,
  kkeut4,
  kkeut5,
  kkeut6,
  kkeut7,
  kkeut8,
  gabo,
  seryuk,
  jangsa,
  jangpping,
  gupping,
  doksa,
  alli,
  ttaeng1,
  ttaeng2,
  ttaeng3,
  ttaeng4,
  ttaeng5,
  ttaeng6,
  ttaeng7,
  ttaeng8,
  ttaeng9,
  ttaeng10,
  gwang_ttaeng,
  gwang_ttaeng38
};

/// Strongest first.
inline constexpr std::array<hand, 28> all_hands = exodds::detail::greatest_first<hand, 28>();

} // namespace exodds::sutda
