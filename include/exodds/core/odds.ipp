#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/odds.hpp>

namespace exodds {

EXODDS_LAZY odds to_odds(const distribution<verdict>& verdicts) {
  return {verdicts.probability(verdict::win), verdicts.probability(verdict::draw),
          verdicts.probability(verdict::lose)};
}

} // namespace exodds
