#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/dice.hpp>

#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace exodds {

EXODDS_LAZY distribution<int> die(int sides, const budget& limits) {
  if (sides < 1) throw bad_input(detail::concat("a die has ", sides, " sides, but needs at least 1"));
  detail::charge_once(limits, "the die", 0, sides, sizeof(int) + detail::bytes_in(1));
  std::vector<int> faces(static_cast<std::size_t>(sides));
  std::iota(faces.begin(), faces.end(), 1);
  return distribution<int>(detail::equally_likely(std::move(faces)));
}

} // namespace exodds
