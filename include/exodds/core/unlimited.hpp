#pragma once

#include <optional>

namespace exodds {

/// In place of a number of retries: the exact limit of trying for ever.
inline constexpr std::optional<int> unlimited;

} // namespace exodds
