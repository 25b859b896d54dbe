#pragma once

#include <exodds/sutda/hand.hpp>

#include <string_view>

namespace exodds::sutda {

/// Reads an id (`9-ttaeng`), Korean (`구땡`, `9땡`) or the other romanisation (`Ddaeng-9`).
hand parse_hand(std::string_view text);

} // namespace exodds::sutda

#ifndef EXODDS_COMPILED
#include <exodds/sutda/parse_hand.ipp>
#endif
