#pragma once

#include <string_view>

namespace exodds {

inline constexpr std::string_view version = "2.0.0";

} // namespace exodds
