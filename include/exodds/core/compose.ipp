#pragma once

#include <exodds/core/compose.hpp>
#include <exodds/core/detail/compile_mode.hpp>

namespace exodds {

EXODDS_LAZY distribution<bool> coin(const rational& chance) {
  detail::require_probability("the chance", chance);
  return weighted<bool>({{false, 1 - chance}, {true, chance}});
}

} // namespace exodds
