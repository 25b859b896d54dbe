#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/sutda/detail/hand_spellings.hpp>
#include <exodds/sutda/parse_hand.hpp>

#include <string_view>

namespace exodds::sutda {

EXODDS_INLINE hand parse_hand(std::string_view text) { return detail::hand_named(text); }

} // namespace exodds::sutda
